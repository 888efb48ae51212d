// Shows whether the draft is saved, and any conflict or dead link.
/** @import { Copy } from "../draft-storage.js" */

import { button } from "../components/button.js";
import { toast } from "../components/toasts.js";
import { addCopy, changeCopy, forgetCopy, outlastsPage, recallCopy } from "../draft-storage.js";
import { sentences, t } from "../language.js";
import { transport } from "../net/transport.js";
import { html } from "../ui.js";
import { openCopy } from "./address.js";
import { failures, isUnsent, tokenOf } from "./sync.js";

const NOTICES = {
  arrived: "editor-arrived",
  split: "editor-split",
  unlinked: "editor-unlinked",
};

/** Where it is kept, in a line; and any `trouble` that its owner must not miss. @param {Copy} copy */
export function useSaveStatus(copy) {
  const failure = failures.use()[copy.id];
  if (transport.device) return statusOnDevice(copy, failure);
  const isHere = outlastsPage(copy.id);
  const isStuck = failure && isUnsent(copy);
  let [state, trouble] = [t("editor-saved"), ""];
  if (copy.isUntouched) state = t("editor-untouched");
  else if (isStuck || copy.notice === "unlinked") state = t("editor-unsaved");
  else if (isUnsent(copy)) state = t("editor-saving");
  if (isStuck) {
    const here = isHere ? t("editor-kept-here") : t("editor-kept-nowhere");
    trouble = sentences(failure.reason ? failure.message : t("editor-no-server"), here);
  } else if (!isHere && !copy.isUntouched) trouble = t("editor-kept-by-link");
  return {
    state,
    trouble,
    news: copy.notice && copy.notice !== "arrived" && t(NOTICES[copy.notice]),
  };
}

/** @param {Copy} copy @param {Error} [failure] */
function statusOnDevice(copy, failure) {
  const unsent = failure ? "failed" : "saving";
  const state = copy.isUntouched ? "untouched" : isUnsent(copy) ? unsent : "saved";
  return {
    state: t("editor-device-state", { state }),
    trouble: state === "failed" ? `${failure?.message}` : "",
    news: copy.notice === "split" && t(NOTICES.split),
  };
}

/** It stays until it is answered. @param {Copy} copy */
export function notice({ id, draft, notice: kind, other }) {
  if (!kind) return null;
  const dismiss = () => changeCopy(id, { notice: undefined, other: undefined });
  function openOther() {
    const copy = recallCopy(other ?? "");
    dismiss();
    if (copy) openCopy(copy);
  }
  function workOnCopy() {
    forgetCopy(id);
    openCopy(addCopy(draft));
  }
  const relink = () => tokenOf(id).catch((error) => toast(error.message));
  /** @type {Record<string, [string, () => unknown][]>} */
  const answers = {
    arrived: [
      [t("editor-arrived-mine"), dismiss],
      [t("editor-arrived-copy"), workOnCopy],
    ],
    split: [
      [t("editor-split-this"), dismiss],
      [t("editor-split-other"), openOther],
    ],
    unlinked: [[t("editor-unlinked-save"), relink]],
  };
  return html`<div class="remark warning notice" role="status">
    <p>${t(NOTICES[kind])}</p>
    ${answers[kind].map(([label, deed]) => button(label, deed, { kind: "quiet" }))}
  </div>`;
}
