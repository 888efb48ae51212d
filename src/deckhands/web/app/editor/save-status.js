// Shows whether the draft is saved, and any conflict or dead link.
/** @import { Copy } from "../draft-storage.js" */

import { button } from "../components/button.js";
import { toast } from "../components/toasts.js";
import { addCopy, changeCopy, forgetCopy, outlastsPage, recallCopy } from "../draft-storage.js";
import { html } from "../ui.js";
import { openCopy } from "./address.js";
import { failures, isUnsent, tokenOf } from "./sync.js";

const NOTICES = {
  arrived:
    "This is a draft's private link, so what you change here changes on all its devices. If the draft is a friend's, work on a copy.",
  split:
    "This draft was also changed somewhere else, and the two versions differ. Both are kept, as two drafts. This is the one from this page.",
  unlinked:
    "This draft's link no longer works: it was replaced, or the server no longer has the draft. This is the browser's own copy.",
};

/** Where it is kept, in a line; and any `trouble` that its owner must not miss. @param {Copy} copy */
export function useSaveStatus(copy) {
  const failure = failures.use()[copy.id];
  const isHere = outlastsPage(copy.id);
  const isStuck = failure && isUnsent(copy);
  let [state, trouble] = ["Saved. Bookmark this page, but keep it private.", ""];
  if (copy.isUntouched) state = "Your first change saves it, with a private link.";
  else if (isStuck || copy.notice === "unlinked") state = "Not saved on the server.";
  else if (isUnsent(copy)) state = "Saving.";
  if (isStuck) {
    const here = isHere
      ? "Your changes are kept in this browser, and are sent as soon as they can be."
      : "This browser cannot keep your changes either, so do not leave this page.";
    trouble = `${failure.reason ? failure.message : "The server cannot be reached."} ${here}`;
  } else if (!isHere && !copy.isUntouched)
    trouble = "This browser cannot keep your draft, so only its private link leads back to it.";
  return { state, trouble, news: copy.notice && copy.notice !== "arrived" && NOTICES[copy.notice] };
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
      ["It is mine", dismiss],
      ["Work on a copy", workOnCopy],
    ],
    split: [
      ["Go on with this one", dismiss],
      ["Open the other", openOther],
    ],
    unlinked: [["Save it under a new link", relink]],
  };
  return html`<div class="remark warning notice" role="status">
    <p>${NOTICES[kind]}</p>
    ${answers[kind].map(([label, deed]) => button(label, deed, { kind: "quiet" }))}
  </div>`;
}
