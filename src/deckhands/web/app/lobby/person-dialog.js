/** @import * as P from "../protocol.js" */
/** @import { Session } from "../net/table.js" */

import { button } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { Dialog } from "../components/dialog.js";
import { choices, TextForm, toggle } from "../components/forms.js";
import { GAMES } from "../games/index.js";
import { isBetween } from "../net/table.js";
import { remember } from "../storage.js";
import { capitalised, h, html, useState } from "../ui.js";
import { handingOver, MoveDialog } from "./new-device.js";

/** @param {{session: Session, person: P.Attendee, onClose: () => void}} props */
export function PersonDialog({ session, person, onClose }) {
  const { table, cards, mine, send } = session;
  const [isMoving, setMoving] = useState(false);
  const isMine = mine.includes(person);
  /** @param {Omit<P.EditPerson, "type" | "person">} changes */
  const edit = (changes) => send({ type: "edit_person", person: person.id, ...changes });
  /** @param {string} name */
  async function rename(name) {
    if (!(await edit({ name }))) return;
    if (person === mine[0]) remember((stored) => Object.assign(stored, { name }));
    onClose();
  }
  async function passHost() {
    const isSure = await confirmed({
      title: `Make ${person.name} the host?`,
      text: "They then choose the game and start the matches. Only they can give the role back.",
      action: "Yes, pass it on",
    });
    if (isSure && (await send({ type: "pass_host", person: person.id }))) onClose();
  }
  async function remove() {
    const isSeated = !isBetween(table) && table.players.some((one) => one.person === person.id);
    const isSure = await confirmed({
      title: isMine ? `Leave for good, as ${person.name}?` : `Remove ${person.name}?`,
      text: `${isSeated ? "A bot takes the seat for the rest of the match. " : ""}${person.name}'s place and wins at this table are erased.`,
      action: isMine ? "Yes, leave" : "Yes, remove them",
    });
    if (isSure) await send({ type: "remove_person", person: person.id });
  }
  const mayPassHost = session.isHost && table.absent_host === null && !isMine && !person.away;
  const automatic = html`${toggle("Pass by itself in others' challenges", person.auto_pass, (auto_pass) => edit({ auto_pass }))}
    ${toggle("End the turn by itself when nothing is left", person.auto_end, (auto_end) => edit({ auto_end }))}`;
  const sheet = h(Dialog, {
    title: person.name,
    onClose,
    body: html`<div class="stack">
      ${isBetween(table) && table.settings.roles === "chosen" && roles(session, person, (role) => edit({ role }))}
      ${h(TextForm, { label: "Name", action: "Change", value: person.name, onSubmit: rename })}
      ${toggle("Play the next match", person.plays, (plays) => edit({ plays }))}
      ${isMine && cards.options.includes("auto_pass") && automatic}
      ${isMine && button("Move to another device", () => setMoving(true), { kind: "quiet" })}
      ${mayPassHost && button("Make them the host", passHost, { kind: "quiet" })}
      ${session.isHost && handingOver(session, person, onClose)}
      ${button(isMine ? "Leave for good" : "Remove from the table", remove, { kind: "quiet" })}
    </div>`,
  });
  return html`${sheet}${isMoving && isMine && h(MoveDialog, { session, person, onClose: () => setMoving(false) })}`;
}

/** @param {Session} session @param {P.Attendee} person @param {(role: string | null) => unknown} choose */
function roles({ cards, table }, person, choose) {
  const taken = table.people.filter((other) => other !== person).map(({ role }) => role);
  const free = cards.faces.filter(({ id }) => cards.roles.includes(id) && !taken.includes(id));
  const face = free.find(({ id }) => id === person.role);
  /** @type {[string | null, string][]} */
  const options = free.map(({ id, name }) => [id, name]);
  return html`${choices(capitalised(cards.role_word), [[null, "Deal me one"], ...options], person.role, choose)}
    ${face && html`<div class="gallery">${GAMES[cards.game].card(face, true)}</div>`}`;
}
