/** @import * as P from "../protocol.js" */
/** @import { Session } from "../net/table.js" */

import { button } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { Dialog } from "../components/dialog.js";
import { TextForm, toggle } from "../components/forms.js";
import { sentences, t } from "../language.js";
import { isBetween } from "../net/table.js";
import { transport } from "../net/transport.js";
import { remember } from "../storage.js";
import { h, html, useState } from "../ui.js";
import { handingOver, MoveDialog } from "./new-device.js";
import { roleGallery } from "./role-gallery.js";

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
      title: t("web-lobby-pass-host-title", { name: person.name }),
      text: t("web-lobby-pass-host-text"),
      action: t("web-lobby-pass-host-yes"),
    });
    if (isSure && (await send({ type: "pass_host", person: person.id }))) onClose();
  }
  async function remove() {
    const { name } = person;
    const isSeated = !isBetween(table) && table.players.some((one) => one.person === person.id);
    const isSure = await confirmed({
      title: isMine ? t("web-lobby-leave-title", { name }) : t("web-lobby-remove-title", { name }),
      text: sentences(
        isSeated && t("web-lobby-remove-bot-plays"),
        t("web-lobby-remove-text", { name }),
      ),
      action: isMine ? t("web-lobby-leave-yes") : t("web-lobby-remove-yes"),
    });
    if (isSure) await send({ type: "remove_person", person: person.id });
  }
  const mayPassHost = session.isHost && table.absent_host === null && !isMine && !person.away;
  const automatic = html`${toggle(t("web-lobby-auto-pass"), person.auto_pass, (auto_pass) => edit({ auto_pass }))}
    ${toggle(t("web-lobby-auto-end"), person.auto_end, (auto_end) => edit({ auto_end }))}`;
  const sheet = h(Dialog, {
    title: person.name,
    onClose,
    body: html`<div class="stack">
      ${isBetween(table) && table.settings.roles === "chosen" && roles(session, person, (role) => edit({ role }))}
      ${h(TextForm, { label: t("web-lobby-name"), action: t("web-lobby-rename"), value: person.name, onSubmit: rename })}
      ${toggle(t("web-lobby-plays"), person.plays, (plays) => edit({ plays }))}
      ${isMine && cards.options.includes("auto_pass") && automatic}
      ${isMine && !transport.device && !table.daily && button(t("web-lobby-move"), () => setMoving(true), { kind: "quiet" })}
      ${mayPassHost && button(t("web-lobby-pass-host"), passHost, { kind: "quiet" })}
      ${session.isHost && handingOver(session, person, onClose)}
      ${button(isMine ? t("web-lobby-leave") : t("web-lobby-remove"), remove, { kind: "quiet" })}
    </div>`,
  });
  return html`${sheet}${isMoving && isMine && h(MoveDialog, { session, person, onClose: () => setMoving(false) })}`;
}

/** @param {Session} session @param {P.Attendee} person @param {(role: string | null) => unknown} choose */
function roles({ cards, table }, person, choose) {
  const taken = table.people.filter((other) => other !== person).map(({ role }) => role);
  const free = cards.faces.filter(({ id }) => cards.roles.includes(id) && !taken.includes(id));
  return roleGallery(cards, free, person.role, choose);
}
