// The cards that the next match is played with. Everyone can read them, and the host can change them.
/** @import * as P from "../protocol.js" */
/** @import { Content } from "../ui.js" */

import { button } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { Dialog } from "../components/dialog.js";
import { FileButton } from "../components/files.js";
import { folded } from "../components/forms.js";
import { Reference } from "../components/reference.js";
import { Refusal } from "../components/refusal.js";
import { addCopy, listCopies, nameOf } from "../draft-storage.js";
import { GAMES } from "../games/index.js";
import { exportPack, readPack, setPack } from "../net/packs.js";
import { go } from "../routing.js";
import { capitalised, h, html, useState } from "../ui.js";

const QUIET = { kind: "quiet" };

/**
 * Asks the host, if the table would change its game or lose a pack.
 * @param {{game: string, pack?: string}} table With the name of the pack that it would lose.
 * @param {{game: string, name: string}} next
 */
export async function mayChangeCards({ game, pack }, next) {
  const name = next.name ? `“${next.name}”` : "This pack";
  const [now, then] = [GAMES[game].title, GAMES[next.game].title];
  if (next.game !== game)
    return confirmed({
      title: `Change the game to ${then}?`,
      text: `${name} is for ${then}, and would replace any pack that the table has for that game. The table keeps its cards for ${now}, in case you change back.`,
      action: "Yes, change the game",
    });
  if (pack === undefined) return true;
  return confirmed({
    title: "Replace the table's cards?",
    text: `${name} takes the place of “${pack}”. The table keeps no copy of that, but your own files and drafts stay as they are.`,
    action: "Yes, replace the cards",
  });
}

/** What was noticed in a file, in the same words wherever it was opened. @param {P.Problem[]} remarks */
export const fileRemarks = (remarks) =>
  html`<ul class="stack findings">
    ${remarks.map(({ place, field, text, did_you_mean: meant }) => {
      const where = [place, field].filter(Boolean).join(", ");
      const line = `${where && `${where}: `}${text.replace(/\.$/, "")}.`;
      return html`<li class="remark warning">${capitalised(line) + (meant && ` Did you mean “${meant}”?`)}</li>`;
    })}
  </ul>`;

/** @param {{session: import("../net/table.js").Session, isBig: boolean}} props */
export function PackPanel({ session, isBig }) {
  const { cards, code, isHost } = session;
  const [dialog, setDialog] = useState(/** @type {Content} */ (null));
  const onClose = () => setDialog(null);
  const [latest] = isHost ? listCopies(cards.game) : [];
  const table = { game: cards.game, pack: cards.house ? undefined : cards.pack };
  /** @param {string} game @param {object} [more] */
  const edit = (game, more) => go(`cards/${game}`, { table: code, ...more });

  /** @param {unknown} error @param {() => void} [mend] */
  function refuse(error, mend) {
    const { message: text, reason } = /** @type {Error & {reason?: string}} */ (error);
    const foot = mend && reason === "illegal" && button("Mend it in the editor", mend);
    setDialog(h(Refusal, { title: "These cards cannot be used", text, onClose, foot }));
  }
  /** @param {File} file */
  async function upload(file) {
    const read = await readPack(file).catch(refuse);
    if (!read || !(await mayChangeCards(table, read.draft))) return;
    const mend = () =>
      edit(read.draft.game, { draft: addCopy(read.draft).id, remarks: read.remarks });
    try {
      const remarks = await setPack(session, file);
      if (!remarks.length) return;
      const body = html`<p>${`The table now has the cards of ${file.name}. Check that they were read as you meant.`}</p>${fileRemarks(remarks)}`;
      const foot = [button("Open in the editor", mend, QUIET), button("Done", onClose)];
      setDialog(h(Dialog, { title: "About this file", kind: "reading", onClose, body, foot }));
    } catch (error) {
      refuse(error, mend);
    }
  }
  async function chooseDraft() {
    try {
      if (await mayChangeCards(table, latest.draft))
        await setPack(session, await exportPack(latest.draft, "toml"));
    } catch (error) {
      refuse(error, () => edit(cards.game, { draft: latest.id }));
    }
  }
  async function chooseHousePack() {
    const question = {
      title: "Go back to the house pack?",
      text: `The table keeps no copy of “${cards.pack}”. Your own files and drafts stay as they are.`,
      action: "Yes, use the house pack",
    };
    if (await confirmed(question)) await setPack(session, null).catch(refuse);
  }

  const changing = html`<div class="row">
      ${latest && button(`Use “${nameOf(latest.draft)}”`, chooseDraft, QUIET)}
      ${h(FileButton, { label: "Upload a pack", onFile: upload, look: QUIET })}
      ${button("Open the editor", () => edit(cards.game), QUIET)}
      ${!cards.house && button("Back to the house pack", chooseHousePack, QUIET)}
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
