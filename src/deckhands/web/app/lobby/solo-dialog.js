// The choices for a game against bots, which this browser remembers.
/** @import * as P from "../protocol.js" */

import { button } from "../components/button.js";
import { Dialog } from "../components/dialog.js";
import { choices } from "../components/forms.js";
import { commaList, t } from "../language.js";
import { playTheBots } from "../net/open-table.js";
import { recall, remember } from "../storage.js";
import { h, html, useState } from "../ui.js";
import { levelName } from "./levels.js";
import { roleGallery } from "./role-gallery.js";

/** @param {P.Cards} cards */
export function soloInWords({ game, faces }) {
  const { seats, role } = recall().solo[game] ?? {};
  const players = seats && t("web-home-solo-seats", { seats });
  return commaList([levelName(recall().level), players, faces.find(({ id }) => id === role)?.name]);
}

/** @param {{cards: P.Cards, onClose: () => void}} props */
export function SoloDialog({ cards, onClose }) {
  const [, redraw] = useState({});
  const { level, solo } = recall();
  const { seats, role = null } = solo[cards.game] ?? {};
  /** @param {Parameters<typeof remember>[0]} change */
  function keep(change) {
    remember(change);
    redraw({});
  }
  /** @param {{seats?: number, role?: string}} wishes */
  const wish = (wishes) =>
    keep(({ solo }) => Object.assign(solo, { [cards.game]: { ...solo[cards.game], ...wishes } }));
  /** @type {[number | undefined, string][]} */
  const counts = cards.seat_counts.map((count) => [count, `${count}`]);
  /** @type {[string, string, string][]} */
  const levels = Object.entries(cards.levels).map(([id, text]) => [id, levelName(id), text]);
  const faces = cards.faces.filter(({ id }) => cards.roles.includes(id));
  return h(Dialog, {
    title: t("web-home-solo-title"),
    onClose,
    body: html`<div class="stack">
      ${choices(t("web-home-solo-players"), [[undefined, t("web-lobby-seats-auto")], ...counts], seats, (count) => wish({ seats: count }))}
      ${choices(t("web-bots"), levels, level, (chosen) => keep((stored) => Object.assign(stored, { level: chosen })))}
      ${roleGallery(cards, faces, role, (chosen) => wish({ role: chosen ?? undefined }))}
    </div>`,
    foot: button(t("web-home-play-bots"), () => playTheBots(cards.game), { kind: "big" }),
  });
}
