/** @import * as P from "../protocol.js" */
/** @import { Session } from "../net/table.js" */

import { button } from "../components/button.js";
import { Dialog } from "../components/dialog.js";
import { TextForm } from "../components/forms.js";
import { icon } from "../components/icon.js";
import { badge } from "../components/seats.js";
import { commaList, t } from "../language.js";
import { isBetween } from "../net/table.js";
import { h, html, range, useState } from "../ui.js";
import { PersonDialog } from "./person-dialog.js";

/** @param {Session} session @param {P.Attendee} person */
function notesOn({ table, cards, mine }, person) {
  const notes = [
    mine.includes(person) &&
      (mine.length > 1 ? t("web-lobby-note-device") : t("web-lobby-note-you")),
    person.id === (table.absent_host ?? table.host) && t("web-lobby-note-host"),
    person.id === table.host && table.absent_host !== null && t("web-lobby-note-stand-in"),
    !person.plays && t("web-lobby-note-watching"),
    person.sits_out && t("web-lobby-note-sits-out"),
    person.away &&
      (isBetween(table) && person.dealt_in
        ? t("web-lobby-note-dealt-in")
        : t("web-lobby-note-away")),
    cards.faces.find(({ id }) => id === person.role)?.name,
    person.matches > 0 && t("web-lobby-note-wins", { count: person.wins }),
  ];
  return commaList(notes);
}

/** The seats as they fill. A tap opens what this device may do about someone. @param {{session: Session, isBig?: boolean}} props */
export function People({ session, isBig }) {
  const [open, setOpen] = useState(/** @type {number | "new" | null} */ (null));
  const { table, cards, mine, isHost, send } = session;
  const onClose = () => setOpen(null);
  const chosen = table.people.find(({ id }) => id === open);
  const bots = isBetween(table)
    ? table.next_seats - table.people.filter((one) => one.dealt_in).length
    : 0;
  const mayChoose = isBetween(table) && table.settings.roles === "chosen" && mine.length > 0;

  /** @param {P.Attendee} person @param {number} place */
  function row(person, place) {
    const inside = html`${badge(
      place,
      session.cards.faces.find(({ id }) => id === person.role),
    )}<span><strong>${person.name}</strong><small>${notesOn(session, person)}</small></span>`;
    return html`<li key=${person.id}>${
      isHost || mine.includes(person)
        ? html`<button type="button" class="person" onClick=${() => setOpen(person.id)}>${inside}${icon("cog")}</button>`
        : html`<div class="person">${inside}</div>`
    }</li>`;
  }
  /** The table still grows for whoever comes, once they have replaced the bots. @param {number} by */
  function resize(by) {
    const seats = table.next_seats + by;
    if (!isHost || !isBetween(table) || !cards.seat_counts.includes(seats)) return null;
    return () => send({ type: "configure", settings: { seats: null, min_seats: seats } });
  }
  const [addBot, removeBot] = [resize(1), bots > 0 && resize(-1)];
  /** @param {number} number */
  const bot = (number) => html`<li><div class="person empty">
    <span class="badge">${icon("robot-golem")}</span>
    <span><strong>${t("web-lobby-bot", { level: table.settings.bots[number % table.settings.bots.length] })}</strong></span>
  </div></li>`;
  /** @param {string} name */
  const add = async (name) => (await send({ type: "add_person", name })) && onClose();
  const adding = mine.length ? t("web-lobby-add-player") : t("web-home-take-seat");
  return html`<h2>${t("web-lobby-at-table")}</h2>
    <ul class="people">${table.people.map(row)}${range(bots).map(bot)}</ul>
    ${table.onlookers > 0 && !isBig && html`<p class="hint">${t("web-lobby-onlookers", { count: table.onlookers })}</p>`}
    ${mayChoose && button(t("web-lobby-choose-role", { game: cards.game }), () => setOpen(mine[0].id))}
    ${
      (addBot || removeBot) &&
      html`<div class="row">
      ${addBot && button(t("web-lobby-add-bot"), addBot, { kind: "quiet", icon: "robot-golem" })}
      ${removeBot && button(t("web-lobby-remove-bot"), removeBot, { kind: "quiet" })}
    </div>`
    }
    ${!isBig && !table.daily && button(adding, () => setOpen("new"), { kind: "quiet", icon: "three-friends" })}
    ${open === "new" && h(Dialog, { title: adding, onClose, body: h(TextForm, { label: t("web-lobby-name"), action: t("web-lobby-add"), onSubmit: add }) })}
    ${chosen && h(PersonDialog, { session, person: chosen, onClose })}`;
}
