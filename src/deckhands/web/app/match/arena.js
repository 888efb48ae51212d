/** @import { Content } from "../ui.js" */
/** @import { Scene } from "./scene.js" */

import { Dialog } from "../components/dialog.js";
import { icon } from "../components/icon.js";
import { avatar, seatColour } from "../components/seats.js";
import { GAMES } from "../games/index.js";
import { t } from "../language.js";
import { classes, h, html, range, useState } from "../ui.js";
import { nameOf } from "./scene.js";

/**
 * A seat at a glance. A tap shows all of it.
 * @param {Scene<any>} scene @param {number} seat @param {(seat: number) => void} inspect
 */
function plaque(scene, seat, inspect) {
  const { view, players, cards } = scene;
  const isCovered = players[seat].person !== null && players[seat].bot !== null;
  const hasTurn = seat === view.turn && !view.winners.length;
  return html`<button type="button" class=${classes("plaque", hasTurn && "has-turn")} key=${seat}
    style=${seatColour(seat)} data-anchor=${seat} onClick=${() => inspect(seat)}>
    ${avatar(scene, seat)}
    <span class="plaque-name">${nameOf(scene, seat)}</span>
    ${GAMES[cards.game].seat(scene, seat)}
    ${hasTurn && html`<span class="unseen">${t("web-match-has-turn")}</span>`}
    ${isCovered && html`<span class="flag away">${icon("robot-golem")}${t("web-match-away")}</span>`}
    ${view.winners.includes(seat) && html`<span class="flag">${icon("laurel-crown")}${t("web-match-wins")}</span>`}
  </button>`;
}

/** Clockwise from the player's left. A phone lays all three out in rows. @param {number[]} seats */
function roundTheTable(seats) {
  const each = seats.length < 2 ? 0 : seats.length < 6 ? 1 : 2;
  const end = seats.length - each;
  return { left: seats.slice(0, each), top: seats.slice(each, end), right: seats.slice(end) };
}

/**
 * Rivals, the shared table, and the player's own cards.
 * @param {{scene: Scene, cover: Content, tip: Content, foot: Content}} props
 */
export function Arena({ scene, cover, tip, foot }) {
  const [inspected, inspect] = useState(/** @type {number | null} */ (null));
  const { cards, players, me } = scene;
  const game = GAMES[cards.game];
  const first = me === null ? 0 : me + 1;
  const rivals = range(players.length - (me === null ? 0 : 1)).map(
    (step) => (first + step) % players.length,
  );
  const dock = cover
    ? html`<div class="dock cover">${cover}</div>`
    : me !== null && h(game.Dock, { scene, inspect, own: plaque(scene, me, inspect), key: me });
  return html`<main class=${classes("arena", `rivals-${rivals.length}`, scene.isGuided && "guided")}>
    <div class="felt" style=${game.light?.(scene.view)} />
    <div class="rivals">
      ${Object.entries(roundTheTable(rivals)).map(
        ([edge, seats]) =>
          html`<div class="edge ${edge}">${seats.map((seat) => plaque(scene, seat, inspect))}</div>`,
      )}
    </div>
    ${h(game.Stage, { scene })}
    <div class="near">${tip}${dock}${foot}</div>
    ${
      inspected !== null &&
      h(Dialog, {
        title: nameOf(scene, inspected),
        kind: "reading",
        onClose: () => inspect(null),
        body: game.seatDetails(scene, inspected),
      })
    }
  </main>`;
}
