// Files that come from the user's device, and go to it.
/** @import { Look } from "./button.js" */
import { html, useRef } from "../ui.js";
import { button } from "./button.js";

const KEPT_FOR = 60_000;

/** @param {{label: string, onFile: (file: File) => unknown, look?: Look}} props */
export function FileButton({ label, onFile, look }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{target: HTMLInputElement}} event */
  function take({ target }) {
    const file = target.files?.[0];
    target.value = ""; // so that the same file, once mended, can be chosen again
    if (file) onFile(file);
  }
  return html`<input type="file" hidden ref=${input} onChange=${take} />
    ${button(label, () => input.current?.click(), look)}`;
}

/** @param {Blob} file @param {string} name */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}
