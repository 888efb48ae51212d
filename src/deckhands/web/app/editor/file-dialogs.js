// The dialogs that download a draft, and start, open or delete one.
/** @import * as P from "../protocol.js" */
/** @import { Copy } from "../draft-storage.js" */

import { iconButton } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { Dialog } from "../components/dialog.js";
import { download } from "../components/files.js";
import { folded, TextForm } from "../components/forms.js";
import { toast } from "../components/toasts.js";
import { copyChanges, listCopies, nameOf, startFrom } from "../draft-storage.js";
import { exportPack } from "../net/packs.js";
import { counted, h, html } from "../ui.js";
import { goInEditor, openCopy, tokenIn } from "./address.js";
import { discard } from "./sync.js";

const KINDS = [
  [
    "xlsx",
    "xlsx",
    "Spreadsheet",
    "An xlsx file, for Excel, LibreOffice, Numbers or Google Sheets.",
  ],
  ["csv", "csv", "CSV", "A spreadsheet as plain text, with commas."],
  ["tsv", "tsv", "TSV", "The same, with tabs."],
  ["toml", "toml", "TOML", "For a text editor."],
  ["a4", "html", "Print and play, A4", "Open it, and print the cards at their real size."],
  ["letter", "html", "Print and play, US Letter", "The same, for American paper."],
];

/** @param {string} label @param {string} detail @param {() => unknown} choose */
const option = (label, detail, choose) =>
  html`<button type="button" class="option" onClick=${choose}><span><strong>${label}</strong><small>${detail}</small></span></button>`;

/** @param {{draft: P.Draft, isSound: boolean, onClose: () => void}} props */
export function DownloadDialog({ draft, isSound, onClose }) {
  /** @param {string} kind @param {string} ending */
  async function save(kind, ending) {
    if (ending === "html" && !isSound) return toast("Mend the mistakes before you print.");
    try {
      const stem = draft.name
        .replace(/[^\p{L}\p{N}]+/gu, "-")
        .replace(/^-|-$/g, "")
        .slice(0, 60);
      download(await exportPack(draft, kind), `${stem || draft.game}.${ending}`);
      onClose();
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  }
  const options = KINDS.map(([kind, ending, label, detail]) =>
    option(label, detail, () => save(kind, ending)),
  );
  return h(Dialog, { title: "Download", onClose, body: html`<div class="stack">${options}</div>` });
}

/** @param {number} moment */
export const dated = (moment) =>
  new Date(moment).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {Copy} copy */
function about({ draft: { cards }, changedAt }) {
  const names = cards.slice(0, 3).map(({ name }) => name);
  const when = changedAt ? `Changed ${dated(changedAt)}` : "From before drafts had dates";
  return `${when}. ${counted(cards.length, "card")}${names.length ? `: ${names.join(", ")}` : ""}`;
}

/** @param {{house: P.Draft, id: string, onClose: () => void}} props With the id of the draft that is open. */
export function StartAgainDialog({ house, id, onClose }) {
  copyChanges.use();
  /** @param {Copy} copy */
  function choose(copy) {
    if (copy.id !== id) openCopy(copy);
    onClose();
  }
  /** @param {Copy} copy */
  async function remove(copy) {
    const question = {
      title: `Delete “${nameOf(copy.draft)}” for good?`,
      text: `Its ${counted(copy.draft.cards.length, "card")} will go from this browser and from the server, and its links will stop working.`,
      action: "Yes, delete the draft",
    };
    if (!(await confirmed(question))) return;
    try {
      await discard(copy.id);
      if (copy.id === id) choose(listCopies(house.game)[0] ?? startFrom(house));
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  }
  /** Only its secret is used, so a link from the server's old address works too. @param {string} link */
  function follow(link) {
    if (!tokenIn(link)) throw new Error("That is not the whole of a link to a draft.");
    goInEditor(`cards/${house.game}${link.slice(link.indexOf("#"))}`);
    onClose();
  }
  /** @param {Copy} copy */
  const row = (copy) => html`<div class="draft-row" key=${copy.id}>
    ${option(`${copy.id === id ? "Go on with" : "Back to"} “${nameOf(copy.draft)}”`, about(copy), () => choose(copy))}
    ${iconButton(`Delete “${nameOf(copy.draft)}”`, "trash-can", () => remove(copy))}
  </div>`;
  const copies = listCopies(house.game);
  const body = html`<div class="stack">
    ${option("From the house pack", "Change our cards into yours.", () => choose(startFrom(house)))}
    ${option("From nothing", "Add each card yourself.", () => choose(startFrom({ ...house, cards: [] })))}
    ${copies.length > 0 && html`<h3>Your drafts</h3><p class="hint">Starting again replaces none of them.</p>`}
    ${copies.map(row)}
    ${folded("Open a draft by its link", h(TextForm, { label: "The link", action: "Open", onSubmit: follow }))}
  </div>`;
  return h(Dialog, { title: "Start again", onClose, body });
}
