// Moves a seat to another device, by the player's link or by the host.
/** @import * as P from "../protocol.js" */
/** @import { Session } from "../net/table.js" */

import { button } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { Dialog } from "../components/dialog.js";
import { folded } from "../components/forms.js";
import { LinkField } from "../components/link-field.js";
import { qrCode } from "../components/qr.js";
import { sentences, t } from "../language.js";
import { cancelMoveLink, getMoveLink } from "../net/api.js";
import { isBetween } from "../net/table.js";
import { h, html, useState } from "../ui.js";

/** For the page that a newcomer sees. */
export const howToMove = () =>
  folded(
    t("web-lobby-move-how"),
    html`<p>${t("web-lobby-move-how-link")}</p>
      <p>${t("web-lobby-move-how-host")}</p>`,
  );

/** For someone who came in during a match, and may have had a seat in it. @param {Session} session */
export function lostSeat({ table, mine, isHost, send }) {
  const empty = table.players.filter(({ person, bot }) => person !== null && bot);
  if (!mine.some(({ late }) => late) || !empty.length) return null;
  const host = table.people.find(({ id }) => id === table.host);
  if (host && !host.late && !isHost)
    return html`<p class="hint">${t("web-lobby-lost-ask", { host: host.name })}</p>`;
  async function startOver() {
    const isSure = await confirmed({
      title: t("web-lobby-end-title"),
      text: t("web-lobby-end-text"),
      action: t("web-lobby-end-yes"),
    });
    if (isSure) await send({ type: "abandon", match: table.match });
  }
  return html`<p class="hint">${t("web-lobby-lost-nobody")}</p>
    ${isHost && button(t("web-lobby-end"), startOver, { kind: "quiet" })}`;
}

/** @param {{session: Session, person: P.Attendee, onClose: () => void}} props */
export function MoveDialog({ session, person, onClose }) {
  const [made, setMade] = useState(/** @type {P.MoveLink | null} */ (null));
  const [error, setError] = useState("");
  const isUnused = session.table.movable.includes(person.id);
  /** @param {Promise<P.MoveLink | null>} reply */
  function show(reply) {
    setError("");
    return reply.then(setMade, (failure) => setError(failure.message));
  }
  const make = () => show(getMoveLink(session, person.id));
  const cancel = () => show(cancelMoveLink(session, person.id).then(() => null));
  const link =
    made &&
    html`<div class="sign">${qrCode(made.qr, t("web-lobby-move-qr"))}<p>${t("web-lobby-move-scan")}</p></div>
      ${h(LinkField, { link: made.link, label: t("web-lobby-move-link"), copied: t("web-private-link-copied") })}`;
  return h(Dialog, {
    title: t("web-lobby-move"),
    onClose,
    body: html`<div class="stack">
      <p>${t("web-lobby-move-text", { name: person.name })}</p>
      ${session.welcome.reach === "this-computer" && html`<p class="hint">${t("web-lobby-move-only-here")}</p>`}
      ${link || (isUnused && html`<p class="hint">${t("web-lobby-move-unused")}</p>`)}
      ${!made && button(isUnused ? t("web-lobby-move-make-new") : t("web-lobby-move-make"), make)}
      ${isUnused && button(t("web-lobby-move-cancel"), cancel, { kind: "quiet" })}
      <p class="problem" role="alert">${error}</p>
    </div>`,
  });
}

/**
 * What a host can do for someone who has no seat in the match.
 * @param {Session} session @param {P.Attendee} newcomer @param {() => void} onDone
 */
export function handingOver({ table, mine, send }, newcomer, onDone) {
  const inPlay = !isBetween(table);
  const isSeated = inPlay && table.players.some(({ person }) => person === newcomer.id);
  if (isSeated || table.people.find(({ id }) => id === table.host)?.late) return null;

  /** @param {string} name @param {P.Attendee | undefined} loser @param {import("../components/confirm.js").Question} question @param {P.Command} command */
  function order(name, loser, question, command) {
    const isHere = loser?.connected && !loser.away;
    const warning = isHere && html`<strong>${t("web-lobby-is-here", { name })} </strong>`;
    const text = html`${warning}${question.text} ${t("web-lobby-all-told")}`;
    async function ask() {
      if ((await confirmed({ ...question, text })) && (await send(command))) onDone();
    }
    return button(isHere ? html`${name}<small>${t("web-lobby-here-now")}</small>` : name, ask, {
      kind: "quiet",
    });
  }
  /** @param {P.Player} player @param {number} seat */
  function giveSeat({ name, person }, seat) {
    const holder = table.people.find(({ id }) => id === person);
    const loss =
      person === table.host
        ? t("web-lobby-hand-watches", { name })
        : person === table.absent_host
          ? t("web-lobby-hand-stays-host", { name })
          : t("web-lobby-hand-shut-out", { name });
    const text = sentences(t("web-lobby-hand-text", { newcomer: newcomer.name }), holder && loss);
    const question = {
      title: t("web-lobby-hand-title", { name, newcomer: newcomer.name }),
      text,
      action: t("web-lobby-hand-yes"),
    };
    return order(name, holder, question, { type: "hand_seat", seat, person: newcomer.id });
  }
  /** @param {P.Attendee} owner */
  function giveName(owner) {
    const names = { name: owner.name, newcomer: newcomer.name };
    const question = {
      title: t("web-lobby-same-title", names),
      text: t("web-lobby-same-text", names),
      action: t("web-lobby-same-yes"),
    };
    return order(owner.name, owner, question, {
      type: "move_person",
      person: owner.id,
      newcomer: newcomer.id,
    });
  }
  const owners = table.people.filter(
    (other) => other !== newcomer && !(mine.includes(other) && mine.includes(newcomer)),
  );
  return html`${inPlay && folded(t("web-lobby-hand"), html`<p>${t("web-lobby-whose")}</p><div class="row">${table.players.map(giveSeat)}</div>`)}
    ${owners.length > 0 && folded(t("web-lobby-same"), html`<p>${t("web-lobby-whose")}</p><div class="row">${owners.map(giveName)}</div>`)}`;
}
