import { Signal } from "../signal.js";
import { html, useLayoutEffect, useRef } from "../ui.js";
import { openDialogs } from "./dialog.js";

const SHOWN_FOR = 4000;
const MOST = 2;

const toasts = new Signal(/** @type {{text: string}[]} */ ([]));

/** A notice that stays until its cause has gone. */
export const banner = new Signal(/** @type {string | null} */ (null));

/** @param {string} text */
export function toast(text) {
  const added = { text };
  toasts.set([...toasts.value.filter((old) => old.text !== text), added].slice(-MOST));
  setTimeout(() => toasts.set(toasts.value.filter((old) => old !== added)), SHOWN_FOR);
}

export const clearToasts = () => toasts.set([]);

export function Toasts() {
  const shown = toasts.use();
  const [trouble, dialogs] = [banner.use(), openDialogs.use()];
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  // As a popover it can lie over an open dialog, provided that it was shown last.
  useLayoutEffect(() => {
    box.current?.togglePopover?.(false);
    box.current?.togglePopover?.(true);
  }, [shown, trouble, dialogs]);
  return html`<div class="toasts" popover="manual" ref=${box} aria-hidden="true">
      <p class="trouble">${trouble}</p>
      ${shown.map(({ text }) => html`<p key=${text}>${text}</p>`)}
    </div>
    <div class="unseen" role="status">${trouble ?? shown.at(-1)?.text}</div>`;
}
