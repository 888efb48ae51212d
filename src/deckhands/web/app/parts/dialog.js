/** @import { Content } from "../ui.js" */
import { Signal } from "../signal.js";
import { classes, html, useLayoutEffect, useRef } from "../ui.js";
import { iconButton } from "./button.js";

export const openDialogs = new Signal(0);

/** What a dialog must not hide: a clock, or that the table is waiting. */
export const reminder = new Signal(/** @type {Content} */ (null));

/**
 * A sheet on a phone, and a panel on a larger screen.
 * @param {object} props
 * @param {string} props.title
 * @param {(() => void) | null} props.onClose Null if it has to be answered.
 * @param {Content} props.body
 * @param {Content} [props.foot] It stays in sight while the body scrolls.
 * @param {string} [props.kind]
 */
export function Dialog({ title, onClose, body, foot, kind }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    openDialogs.set(openDialogs.value + 1);
    return () => {
      element?.close();
      if (opener instanceof HTMLElement && opener.isConnected) opener.focus();
      openDialogs.set(openDialogs.value - 1);
    };
  }, []);
  // A new question starts from its heading, where a stray Enter does nothing.
  useLayoutEffect(() => dialog.current?.querySelector("h2")?.focus(), [title]);

  /** @param {Event} event */
  function dismiss(event) {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose?.();
  }
  /** @param {KeyboardEvent} event */
  function keepOpen(event) {
    if (event.key !== "Escape") return;
    event.preventDefault(); // or a second press would close it, whatever we say
    event.stopPropagation();
    onClose?.();
  }
  return html`<dialog ref=${dialog} class=${classes("dialog", kind)} aria-label=${title}
    onCancel=${dismiss} onClick=${dismiss} onKeyDown=${keepOpen}>
    <div class="dialog-inside">
      <div class="dialog-head">
        <h2 tabindex="-1">${title}</h2>
        ${onClose && iconButton("Close", "close", onClose)}
      </div>
      ${reminder.use()}
      <div class="dialog-body" tabindex=${kind === "reading" ? 0 : undefined}>${body}</div>
      ${foot && html`<div class="dialog-foot">${foot}</div>`}
    </div>
  </dialog>`;
}
