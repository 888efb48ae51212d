/** @import * as P from "../protocol.js" */
/** @import { Visit } from "../net/table.js" */
import { GAMES } from "../games/index.js";
import { remember } from "../memory.js";
import { button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { Confirmed, choices, folded, TextForm, toggle } from "../parts/forms.js";
import { capitalised, h, html } from "../ui.js";

/** @param {{visit: Visit, person: P.Attendee, onClose: () => void}} props */
export function PersonDialog({ visit, person, onClose }) {
  const { table, cards, mine, send } = visit;
  const isMine = mine.includes(person);
  /** @param {Omit<P.EditPerson, "type" | "person">} changes */
  const edit = (changes) => send({ type: "edit_person", person: person.id, ...changes });
  /** @param {string} name */
  async function rename(name) {
    if (!(await edit({ name }))) return;
    if (person === mine[0]) remember((memory) => Object.assign(memory, { name }));
    onClose();
  }
  const isBetween = table.phase === "lobby" || table.phase === "over";
  const automatic = html`${toggle("Pass by itself in others' challenges", person.auto_pass, (auto_pass) => edit({ auto_pass }))}
    ${toggle("End the turn by itself when nothing is left", person.auto_end, (auto_end) => edit({ auto_end }))}`;
  return h(Dialog, {
    title: person.name,
    onClose,
    body: html`<div class="stack">
      ${isBetween && table.settings.roles === "chosen" && roles(visit, person, (role) => edit({ role }))}
      ${h(TextForm, { label: "Name", action: "Change", value: person.name, onSubmit: rename })}
      ${toggle("Play the next match", person.plays, (plays) => edit({ plays }))}
      ${isMine && cards.options.includes("auto_pass") && automatic}
      ${visit.isHost && handingOver(visit, person, onClose)}
      ${h(Confirmed, {
        label: isMine ? "Leave for good" : "Remove from the table",
        onConfirm: () => send({ type: "remove_person", person: person.id }),
      })}
    </div>`,
  });
}

/** @param {Visit} visit @param {P.Attendee} person @param {(role: string | null) => unknown} choose */
function roles({ cards, table }, person, choose) {
  const taken = table.people.filter((other) => other !== person).map(({ role }) => role);
  const free = cards.faces.filter(({ id }) => cards.roles.includes(id) && !taken.includes(id));
  const face = free.find(({ id }) => id === person.role);
  /** @type {[string | null, string][]} */
  const options = free.map(({ id, name }) => [id, name]);
  return html`${choices(capitalised(cards.role_word), [[null, "Deal me one"], ...options], person.role, choose)}
    ${face && html`<div class="gallery">${GAMES[cards.game].card(face, true)}</div>`}`;
}

/** For someone with no seat in the match. @param {Visit} visit @param {P.Attendee} person @param {() => void} onClose */
function handingOver({ table, send }, person, onClose) {
  const inPlay = table.phase === "playing" || table.phase === "paused";
  if (person.id === table.host || (inPlay && table.players.some((one) => one.person === person.id)))
    return null;
  /** @param {string} label @param {P.Command} command */
  const order = (label, command) =>
    button(label, async () => (await send(command)) && onClose(), { kind: "quiet" });
  const seats = table.players.map(({ name }, seat) =>
    order(name, { type: "hand_seat", seat, person: person.id }),
  );
  const owners = table.people
    .filter((other) => other !== person)
    .map(({ id, name }) => order(name, { type: "move_person", person: id, newcomer: person.id }));
  return html`${inPlay && folded("Hand them a seat", html`<p>Whose? A person who has it leaves the table.</p><div class="row">${seats}</div>`)}
    ${folded("This is someone's new device", html`<p>Whose? They go on from here, and their old device is shut out.</p><div class="row">${owners}</div>`)}`;
}
