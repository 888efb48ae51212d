// The cards that the next match is played with. Everyone can read them, and the host can change them.
/** @import * as P from "../protocol.js" */

import { button } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { Dialog, useDialog } from "../components/dialog.js";
import { FileButton } from "../components/files.js";
import { folded } from "../components/forms.js";
import { Reference } from "../components/reference.js";
import { Refusal } from "../components/refusal.js";
import { addCopy, listCopies, nameOf } from "../draft-storage.js";
import { GAMES } from "../games/index.js";
import { sentences, t } from "../language.js";
import { exportPack, readPack, setPack } from "../net/packs.js";
import { go } from "../routing.js";
import { h, html, useState } from "../ui.js";

const QUIET = { kind: "quiet" };

/**
 * Asks the host, if the table would change its game or lose a pack.
 * @param {{game: string, pack?: string}} table With the name of the pack that it would lose.
 * @param {{game: string, name: string}} next
 */
export async function mayChangeCards({ game, pack }, next) {
  const name = next.name
    ? t("web-lobby-pack-named", { pack: next.name })
    : t("web-lobby-pack-unnamed");
  const [now, then] = [GAMES[game].title, GAMES[next.game].title];
  if (next.game !== game)
    return confirmed({
      title: t("web-lobby-change-game-title", { game: then }),
      text: t("web-lobby-change-game-text", { next: name, game: then, old: now }),
      action: t("web-lobby-change-game-yes"),
    });
  if (pack === undefined) return true;
  return confirmed({
    title: t("web-lobby-replace-title"),
    text: t("web-lobby-replace-text", { next: name, pack }),
    action: t("web-lobby-replace-yes"),
  });
}

/** What was noticed in a file, in the same words wherever it was opened. @param {P.Problem[]} remarks */
export const fileRemarks = (remarks) =>
  html`<ul class="stack findings">
    ${remarks.map(({ place, field, text, did_you_mean: meant }) => {
      const where = [place, field].filter(Boolean).join(t("web-separator"));
      const said = { where, text: text.replace(/\.$/, "") };
      const line = where ? t("web-lobby-remark-at", said) : t("web-lobby-remark", said);
      return html`<li class="remark warning">${sentences(line, meant && t("web-lobby-remark-meant", { meant }))}</li>`;
    })}
  </ul>`;

/** @param {{session: import("../net/table.js").Session, isBig: boolean}} props */
export function PackPanel({ session, isBig }) {
  const { cards, code, isHost } = session;
  const [dialog, setDialog] = useDialog();
  const [isReading, setReading] = useState(false);
  const onClose = () => setDialog(null);
  const [latest] = isHost ? listCopies(cards.game) : [];
  const table = { game: cards.game, pack: cards.house ? undefined : cards.pack };
  /** @param {string} game @param {object} [more] */
  const edit = (game, more) => go(`cards/${game}`, { table: code, ...more });

  /** @param {unknown} error @param {() => void} [mend] */
  function refuse(error, mend) {
    const { message: text, reason } = /** @type {Error & {reason?: string}} */ (error);
    const foot = () => mend && reason === "illegal" && button(t("web-lobby-refused-mend"), mend);
    setDialog(() => h(Refusal, { title: t("web-lobby-refused"), text, onClose, foot: foot() }));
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
      setDialog(() => {
        const body = html`<p>${t("web-lobby-file-text", { file: file.name })}</p>${fileRemarks(remarks)}`;
        const foot = [
          button(t("web-lobby-file-edit"), mend, QUIET),
          button(t("web-done"), onClose),
        ];
        return h(Dialog, { title: t("web-lobby-file"), kind: "reading", onClose, body, foot });
      });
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
      title: t("web-lobby-house-title"),
      text: t("web-lobby-house-text", { pack: cards.pack }),
      action: t("web-lobby-house-yes"),
    };
    if (await confirmed(question)) await setPack(session, null).catch(refuse);
  }

  const changing = html`<div class="row">
      ${latest && button(t("web-lobby-pack-use", { pack: nameOf(latest.draft) }), chooseDraft, QUIET)}
      ${h(FileButton, { label: t("web-lobby-pack-upload"), onFile: upload, look: QUIET })}
      ${button(t("web-lobby-pack-editor"), () => edit(cards.game), QUIET)}
      ${!cards.house && button(t("web-lobby-house"), chooseHousePack, QUIET)}
    </div>
    <p class="hint">${t("web-lobby-pack-files")}</p>`;
  const read = () => setReading(true);
  if (cards.house && !isHost) return null;
  return html`<section class=${cards.house ? "panel stack folds" : "panel stack"} aria-label=${t("web-the-cards")}>
    ${
      !cards.house &&
      html`<div class="row shelf"><h2>${t("web-lobby-pack", { pack: cards.pack })}</h2>${!isBig && button(t("web-lobby-pack-read"), read, QUIET)}</div>
        ${cards.notices.length > 0 && html`<p class="hint">${cards.notices.join(" ")}</p>`}`
    }
    ${isHost && folded(cards.house ? t("web-lobby-pack-own") : t("web-lobby-pack-other"), changing)}
    ${dialog}
    ${isReading && h(Reference, { cards, onClose: () => setReading(false), opensAtCards: true })}
  </section>`;
}
