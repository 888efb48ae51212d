/** @import { Content } from "../ui.js" */

import { t } from "../language.js";
import { catchBack } from "../routing.js";
import { Signal } from "../signal.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../ui.js";
import { iconButton } from "./button.js";

export const openDialogs = new Signal(0);

/** What a dialog must not hide: a clock, or that the table is waiting. */
export const reminder = new Signal(/** @type {Content} */ (null));

/** The open dialogs, with the top one last. @type {{element: HTMLDialogElement, close: () => void}[]} */
let stack = [];

const closeTop = () => stack.at(-1)?.close();

/** @param {typeof stack} dialogs */
function setStack(dialogs) {
  stack = dialogs;
  openDialogs.set(stack.length);
  catchBack("sheet", stack.length ? closeTop : null);
}

/** A browser may close a dialog whatever we say, as Android does at a second Back. */
function reopen() {
  const first = stack.findIndex(({ element }) => !element.open);
  for (const { element } of first < 0 ? [] : stack.slice(first)) {
    element.close();
    element.showModal();
    element.querySelector("h2")?.focus();
  }
}

// On the window, since the focus is in no dialog once the button that had it has gone.
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !stack.length || event.defaultPrevented) return;
  event.preventDefault();
  // Safari ends a composition before it reports the key, and only the key's code tells.
  const isComposing = event.isComposing || event.keyCode === 229;
  if (!isComposing && !event.repeat) closeTop();
});

/**
 * The dialog that a screen has open, if any. What draws it is kept, so that it follows the language.
 * @returns {[Content, (draw: (() => Content) | null) => void]}
 */
export function useDialog() {
  const [{ draw }, set] = useState({ draw: /** @type {(() => Content) | null} */ (null) });
  return [draw?.(), (next) => set({ draw: next })];
}

/**
 * A sheet on a phone, and a panel on a larger screen. Back, Escape and its own button close it. So
 * does a tap outside, unless something was typed in it, or a part of it is `aria-busy`.
 * @param {object} props
 * @param {string} props.title
 * @param {(() => void) | null} props.onClose Null if it has to be answered.
 * @param {Content} props.body
 * @param {Content} [props.foot] It stays in sight while the body scrolls.
 * @param {string} [props.kind]
 * @param {boolean} [props.ignoresTapOutside]
 */
export function Dialog({ title, onClose, body, foot, kind, ignoresTapOutside = false }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const state = useRef({ onClose, isTypedIn: false, isPressOutside: false }).current;
  state.onClose = onClose;
  useLayoutEffect(() => {
    const element = /** @type {HTMLDialogElement} */ (dialog.current);
    const opener = document.activeElement;
    element.showModal();
    setStack([...stack, { element, close: () => state.onClose?.() }]);
    return () => {
      setStack(stack.filter((other) => other.element !== element));
      element.close();
      if (opener instanceof HTMLElement && opener.isConnected) opener.focus();
    };
  }, []);
  // A new question starts from its heading, where a stray Enter does nothing.
  useLayoutEffect(() => {
    const isOnlyTranslated = dialog.current?.querySelector(".language-picker:focus-within");
    if (!isOnlyTranslated) dialog.current?.querySelector("h2")?.focus();
  }, [title]);

  /** Android's Back. A file input inside sends the same event. @param {Event} event */
  function onCancel(event) {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    closeTop();
  }
  /** A drag across the edge, either way, ends in a click outside too. @param {PointerEvent} event */
  function notePress({ type, target }) {
    state.isPressOutside =
      target === dialog.current && (type === "pointerdown" || state.isPressOutside);
  }
  /** @param {MouseEvent} event */
  function onClick({ target, detail }) {
    const isDoubleTap = detail > 1; // on the button that opened it
    if (target !== dialog.current || !state.isPressOutside || isDoubleTap) return;
    const holdsWork = state.isTypedIn || dialog.current?.querySelector("[aria-busy=true]");
    if (!holdsWork && !ignoresTapOutside) onClose?.();
  }
  function onInput() {
    state.isTypedIn = true;
  }
  return html`<dialog ref=${dialog} class=${classes("dialog", kind)} aria-label=${title}
    onCancel=${onCancel} onClose=${reopen} onInput=${onInput}
    onPointerDown=${notePress} onPointerUp=${notePress} onClick=${onClick}>
    <div class="dialog-inside">
      <div class="dialog-head">
        <h2 tabindex="-1">${title}</h2>
        ${onClose && iconButton(t("web-close"), "close", onClose)}
      </div>
      ${reminder.use()}
      <div class="dialog-body" tabindex=${kind === "reading" ? 0 : undefined}>${body}</div>
      ${foot && html`<div class="dialog-foot">${foot}</div>`}
    </div>
  </dialog>`;
}
