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
import { dated, sentences, t } from "../language.js";
import { exportPack } from "../net/packs.js";
import { transport } from "../net/transport.js";
import { h, html } from "../ui.js";
import { goInEditor, openCopy, tokenIn } from "./address.js";
import { discard } from "./sync.js";

/** Each one's name for the server, its file's ending, its label and its explanation. */
const kinds = () => [
  ["xlsx", "xlsx", t("editor-xlsx"), t("editor-xlsx-hint")],
  ["csv", "csv", t("editor-csv"), t("editor-csv-hint")],
  ["tsv", "tsv", t("editor-tsv"), t("editor-tsv-hint")],
  ["toml", "toml", t("editor-toml"), t("editor-toml-hint")],
  ["a4", "html", t("editor-print"), t("editor-print-hint")],
  ["letter", "html", t("editor-print-letter"), t("editor-print-letter-hint")],
];

/** @param {string} label @param {string} detail @param {() => unknown} choose */
const option = (label, detail, choose) =>
  html`<button type="button" class="option" onClick=${choose}><span><strong>${label}</strong><small>${detail}</small></span></button>`;

/** @param {{draft: P.Draft, isSound: boolean, onClose: () => void}} props */
export function DownloadDialog({ draft, isSound, onClose }) {
  /** @param {string} kind @param {string} ending */
  async function save(kind, ending) {
    if (ending === "html" && !isSound) return toast(t("editor-mend-to-print"));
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
  const options = kinds().map(([kind, ending, label, detail]) =>
    option(label, detail, () => save(kind, ending)),
  );
  return h(Dialog, {
    title: t("editor-download"),
    onClose,
    body: html`<div class="stack">${options}</div>`,
  });
}

/** @param {Copy} copy */
function about({ draft: { cards }, changedAt }) {
  const count = cards.length;
  const names = cards
    .slice(0, 3)
    .map(({ name }) => name)
    .join(t("web-separator"));
  return sentences(
    changedAt ? t("editor-draft-changed", { date: dated(changedAt) }) : t("editor-draft-undated"),
    count ? t("editor-draft-cards", { count, names }) : t("editor-cards", { count }),
  );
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
      title: t("editor-delete-title", { pack: nameOf(copy.draft) }),
      text: t(transport.device ? "editor-device-delete-text" : "editor-delete-text", {
        count: copy.draft.cards.length,
      }),
      action: t("editor-delete-yes"),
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
    if (!tokenIn(link)) throw new Error(t("editor-by-link-broken"));
    goInEditor(`cards/${house.game}${link.slice(link.indexOf("#"))}`);
    onClose();
  }
  /** @param {Copy} copy */
  const row = (copy) => html`<div class="draft-row" key=${copy.id}>
    ${option(t(copy.id === id ? "editor-draft-go-on" : "editor-draft-back", { pack: nameOf(copy.draft) }), about(copy), () => choose(copy))}
    ${iconButton(t("editor-delete", { pack: nameOf(copy.draft) }), "trash-can", () => remove(copy))}
  </div>`;
  const copies = listCopies(house.game);
  const body = html`<div class="stack">
    ${option(t("editor-from-house"), t("editor-from-house-hint"), () => choose(startFrom(house)))}
    ${option(t("editor-from-nothing"), t("editor-from-nothing-hint"), () => choose(startFrom({ ...house, cards: [] })))}
    ${copies.length > 0 && html`<h3>${t("editor-drafts")}</h3><p class="hint">${t("editor-drafts-hint")}</p>`}
    ${copies.map(row)}
    ${!transport.device && folded(t("editor-by-link"), h(TextForm, { label: t("editor-by-link-label"), action: t("editor-by-link-open"), onSubmit: follow }))}
  </div>`;
  return h(Dialog, { title: t("editor-again"), onClose, body });
}
