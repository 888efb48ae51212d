// File uploads and downloads.
/** @import { Look } from "./button.js" */

import { t } from "../language.js";
import { h, html, useRef, useState } from "../ui.js";
import { button } from "./button.js";
import { Refusal } from "./refusal.js";

const KEPT_FOR = 60_000;
const MOST_MEGABYTES = 100; // a film, chosen by mistake, must not fill a phone's memory

/**
 * A copy in memory. Android may refuse to send a file straight from a cloud drive.
 * @param {File} file
 */
async function read(file) {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Error(t("web-file-too-large", { megabytes: MOST_MEGABYTES }));
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(t("web-file-withheld"));
  });
  return new File([bytes], file.name, { type: file.type });
}

/** @param {{label: string, onFile: (file: File) => unknown, look?: Look}} props */
export function FileButton({ label, onFile, look }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [failure, setFailure] = useState(
    /** @type {{title: string, text: string} | null} */ (null),
  );
  /** @param {{target: HTMLInputElement}} event */
  async function take({ target }) {
    const file = target.files?.[0];
    if (!file) return;
    const copy = await read(file).catch((error) =>
      setFailure({ title: t("web-file-unreadable", { file: file.name }), text: error.message }),
    );
    target.value = ""; // so that the same file, once mended, can be chosen again
    if (copy) onFile(copy);
  }
  return html`<input type="file" hidden ref=${input} onChange=${take} />
    ${button(label, () => input.current?.click(), look)}
    ${failure && h(Refusal, { ...failure, onClose: () => setFailure(null) })}`;
}

/** @param {Blob} file @param {string} name */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}
