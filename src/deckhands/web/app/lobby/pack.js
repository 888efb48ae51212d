// The cards that the next match is played with. Everyone can read them, and the host can change them.
/** @import { Content } from "../ui.js" */
import { recallDraft, replaceDraft } from "../drafts.js";
import { exportPack, readPack, setPack } from "../net/packs.js";
import { button } from "../parts/button.js";
import { FileButton } from "../parts/files.js";
import { folded } from "../parts/forms.js";
import { Reference } from "../parts/reference.js";
import { Refusal } from "../parts/refusal.js";
import { go } from "../routing.js";
import { h, html, useState } from "../ui.js";

const QUIET = { kind: "quiet" };

/** @param {{visit: import("../net/table.js").Visit, isBig: boolean}} props */
export function PackPanel({ visit, isBig }) {
  const { cards, code, isHost } = visit;
  const [dialog, setDialog] = useState(/** @type {Content} */ (null));
  const onClose = () => setDialog(null);
  const draft = isHost ? recallDraft(cards.game)?.draft : undefined;
  /** @param {string} game @param {object} [more] */
  const edit = (game, more) => go(`cards/${game}`, { table: code, ...more });

  /** @param {unknown} error @param {() => void} [mend] */
  function refuse(error, mend) {
    const text = /** @type {Error} */ (error).message;
    const foot = mend && button("Mend it in the editor", mend);
    setDialog(h(Refusal, { title: "These cards cannot be used", text, onClose, foot }));
  }
  /** @param {File} file */
  async function upload(file) {
    try {
      await setPack(visit, file);
    } catch (error) {
      const read = await readPack(file).catch(() => null);
      if (!read) return refuse(error);
      refuse(error, () => {
        replaceDraft(read.draft);
        edit(read.draft.game, { remarks: read.remarks });
      });
    }
  }
  async function chooseDraft() {
    try {
      if (draft) await setPack(visit, await exportPack(draft, "toml"));
    } catch (error) {
      refuse(error, () => edit(cards.game));
    }
  }

  const changing = html`<div class="row">
      ${draft && button(`Use “${draft.name || "my cards"}”`, chooseDraft, QUIET)}
      ${h(FileButton, { label: "Upload a pack", onFile: upload, look: QUIET })}
      ${button("Open the editor", () => edit(cards.game), QUIET)}
      ${!cards.house && button("Back to the house pack", () => setPack(visit, null).catch(refuse), QUIET)}
    </div>
    <p class="hint">A pack is an xlsx, CSV, TSV or TOML file.</p>`;
  const read = () => setDialog(h(Reference, { cards, onClose, opensAtCards: true }));
  if (cards.house && !isHost) return null;
  return html`<section class=${cards.house ? "panel stack folds" : "panel stack"} aria-label="The cards">
    ${
      !cards.house &&
      html`<div class="row shelf"><h2>Cards: ${cards.pack}</h2>${!isBig && button("Read the cards", read, QUIET)}</div>
        ${cards.notices.length > 0 && html`<p class="hint">${cards.notices.join(" ")}</p>`}`
    }
    ${isHost && folded(cards.house ? "Use your own cards" : "Use other cards", changing)}
    ${dialog}
  </section>`;
}
