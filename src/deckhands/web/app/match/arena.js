/** @import { Content } from "../ui.js" */
/** @import { Scene } from "./scene.js" */

import { button } from "../components/button.js";
import { Dialog } from "../components/dialog.js";
import { TABLES } from "../games/tables.js";
import { h, html, range, useState } from "../ui.js";
import { Flights } from "./flights.js";
import { tableTaps } from "./offers.js";
import { bubble, plaque } from "./plaque.js";
import { nameOf } from "./scene.js";

/** Clockwise from the player's left. A phone lays all three out in rows. @param {number[]} seats */
function roundTheTable(seats) {
  const each = seats.length < 2 ? 0 : seats.length < 6 ? 1 : 2;
  const end = seats.length - each;
  return { left: seats.slice(0, each), top: seats.slice(each, end), right: seats.slice(end) };
}

/**
 * Rivals, the shared table, and the player's own cards.
 * @param {object} props
 * @param {Scene} props.scene
 * @param {Content} props.caption
 * @param {Content} props.cover
 * @param {Content} props.tip
 * @param {Content} props.foot
 * @param {Map<number, Content>} props.said By seat.
 */
export function Arena({ scene, caption, cover, tip, foot, said }) {
  const [inspected, inspect] = useState(/** @type {number | null} */ (null));
  const taps = tableTaps.use();
  const { cards, players, me, beats, seconds } = scene;
  const game = TABLES[cards.game];
  const first = me === null ? 0 : me + 1;
  const rivals = range(players.length - (me === null ? 0 : 1)).map(
    (step) => (first + step) % players.length,
  );
  /** @param {number} seat */
  const plaqueOf = (seat) => plaque(scene, seat, () => inspect(seat), taps.get(seat));
  /** @param {number} seat */
  const rival = (seat) =>
    html`<div class="seat" key=${seat}>${plaqueOf(seat)}${bubble(said.get(seat))}</div>`;
  const dock = cover
    ? html`<div class="dock cover">${cover}</div>`
    : me !== null && h(game.Dock, { scene, inspect, own: plaqueOf(me), key: me });
  const flights = seconds > 0 && beats.at(-1)?.flights;
  /** @param {number} seat */
  function details(seat) {
    const tap = taps.get(seat);
    function take() {
      inspect(null);
      tap?.take();
    }
    return h(Dialog, {
      title: nameOf(scene, seat),
      kind: "reading",
      onClose: () => inspect(null),
      body: game.seatDetails(scene, seat),
      foot: tap?.label && button(tap.label, take),
    });
  }
  return html`<main class="arena rivals-${rivals.length}" style=${{ "--beat": `${seconds}s` }}>
    <div class="felt">${game.scenery(scene.view)}</div>
    <div class="rivals">
      ${Object.entries(roundTheTable(rivals)).map(([edge, seats]) => html`<div class="edge ${edge}">${seats.map(rival)}</div>`)}
    </div>
    ${h(game.Stage, { scene })}
    <div class="telling">${caption}${tip}</div>
    <div class="near">${dock}${foot}${me !== null && bubble(said.get(me))}</div>
    ${flights && h(Flights, { scene, flights, key: beats.length })}
    ${inspected !== null && details(inspected)}
  </main>`;
}
