// Where a draft comes from, and where it goes.
/** @import * as P from "../protocol.js" */
import { exportPack } from "../net/packs.js";
import { Dialog } from "../parts/dialog.js";
import { download } from "../parts/files.js";
import { toast } from "../parts/toasts.js";
import { counted, h, html } from "../ui.js";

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

/** @param {{house: P.Draft, earlier: P.Draft[], start: (draft: P.Draft) => void, onClose: () => void}} props */
export function StartAgainDialog({ house, earlier, start, onClose }) {
  /** @param {P.Draft} draft */
  function choose(draft) {
    start(draft);
    onClose();
  }
  /** @param {P.Draft} draft */
  const about = ({ cards }) =>
    `${counted(cards.length, "card")}: ${cards
      .slice(0, 3)
      .map(({ name }) => name)
      .join(", ")}`;
  const body = html`<div class="stack">
    ${option("From the house pack", "Change our cards into yours.", () => choose(house))}
    ${option("From nothing", "Add each card yourself.", () => choose({ ...house, cards: [] }))}
    ${earlier.map((draft) => option(`Back to “${draft.name}”`, about(draft), () => choose(draft)))}
    <p class="hint">What you have now is kept in this list, as are the last few drafts.</p>
  </div>`;
  return h(Dialog, { title: "Start again", onClose, body });
}
