// Moves a seat to another device, by the player's link or by the host.
/** @import * as P from "../protocol.js" */
/** @import { Session } from "../net/table.js" */

import { button } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { Dialog } from "../components/dialog.js";
import { folded } from "../components/forms.js";
import { LinkField } from "../components/link-field.js";
import { qrCode } from "../components/qr.js";
import { cancelMoveLink, getMoveLink } from "../net/api.js";
import { isBetween } from "../net/table.js";
import { h, html, useState } from "../ui.js";

/** For the page that a newcomer sees. */
export const howToMove = () =>
  folded(
    "Already at this table on another device?",
    html`<p>On that device, tap your own name (in a match: Menu, then People), choose “Move to another device”, and open its link or QR code here.</p>
      <p>Without that device, join under your name, and ask whoever is hosting to hand you your seat. A name alone never opens a hand.</p>`,
  );

/** For someone who came in during a match, and may have had a seat in it. @param {Session} session */
export function lostSeat({ table, mine, isHost, send }) {
  const empty = table.players.filter(({ person, bot }) => person !== null && bot);
  if (!mine.some(({ late }) => late) || !empty.length) return null;
  const host = table.people.find(({ id }) => id === table.host);
  if (host && !host.late && !isHost)
    return html`<p class="hint">Is one of the empty seats yours? Ask ${host.name} to hand it to you.</p>`;
  async function startOver() {
    const isSure = await confirmed({
      title: "End this match?",
      text: "It ends for all its players, with no winner, and the table goes back to its lobby for a new one.",
      action: "Yes, end it",
    });
    if (isSure) await send({ type: "abandon", match: table.match });
  }
  return html`<p class="hint">Is one of the empty seats yours? Nobody from this match is here to hand it over, so it opens only by a link from your old device.</p>
    ${isHost && button("Start a new match instead", startOver, { kind: "quiet" })}`;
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
    html`<div class="sign">${qrCode(made.qr, "QR code of your private link")}<p>Scan this with the new device, or send the link to yourself.</p></div>
      ${h(LinkField, { link: made.link, label: "Your private link", isPrivate: true })}`;
  return h(Dialog, {
    title: "Move to another device",
    onClose,
    body: html`<div class="stack">
      <p>A private link takes ${person.name}'s seat, cards and wins to the device that opens it. It works once, so you can also keep it in case this device dies. Show it to nobody else.</p>
      ${session.welcome.reach === "this-computer" && html`<p class="hint">Only this computer can reach the table, so the link works only in another browser here.</p>`}
      ${link || (isUnused && html`<p class="hint">You have an unused link. A new one takes its place.</p>`)}
      ${!made && button(isUnused ? "Make a new link" : "Make my link", make)}
      ${isUnused && button("Cancel the link", cancel, { kind: "quiet" })}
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
    const warning = isHere && html`<strong>${name} is at the table right now. </strong>`;
    const text = html`${warning}${question.text} Everyone is told.`;
    async function ask() {
      if ((await confirmed({ ...question, text })) && (await send(command))) onDone();
    }
    return button(isHere ? html`${name}<small>here now</small>` : name, ask, { kind: "quiet" });
  }
  /** @param {P.Player} player @param {number} seat */
  function giveSeat({ name, person }, seat) {
    const holder = table.people.find(({ id }) => id === person);
    const loss =
      person === table.host
        ? `${name} stays, and watches.`
        : person === table.absent_host
          ? `${name} stays the host, and keeps their wins.`
          : `${name}'s device is shut out, and their wins are kept.`;
    const text = `${newcomer.name} sees that seat's cards, and plays on with them. ${holder ? loss : ""}`;
    const question = {
      title: `Give ${name}'s seat to ${newcomer.name}?`,
      text,
      action: "Yes, hand it over",
    };
    return order(name, holder, question, { type: "hand_seat", seat, person: newcomer.id });
  }
  /** @param {P.Attendee} owner */
  function giveName(owner) {
    const text = `${newcomer.name}'s device gets ${owner.name}'s seat, cards and wins, and the old device is shut out.`;
    const question = {
      title: `Is ${newcomer.name} really ${owner.name}?`,
      text,
      action: "Yes, move the seat",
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
  return html`${inPlay && folded("Hand them a seat", html`<p>Whose?</p><div class="row">${table.players.map(giveSeat)}</div>`)}
    ${owners.length > 0 && folded("This is someone's new device", html`<p>Whose?</p><div class="row">${owners.map(giveName)}</div>`)}`;
}
