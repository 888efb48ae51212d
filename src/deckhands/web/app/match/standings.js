/** @import { Scene } from "./scene.js" */
import { avatar, seatColour } from "../components/seats.js";
import { TABLES } from "../games/tables.js";
import { html } from "../ui.js";
import { nameOf } from "./scene.js";

/** The seats from the first to the last. @param {Scene} scene */
export function standings(scene) {
  const { view, cards, players } = scene;
  const results = players
    .map((_, seat) => ({
      seat,
      won: view.winners.includes(seat),
      ...TABLES[cards.game].result(view, seat),
    }))
    .sort((one, other) => Number(other.won) - Number(one.won) || other.score - one.score);
  return html`<ol class="standings">
    ${results.map(
      ({ seat, won, score, unit, how }) => html`<li style=${seatColour(seat)} key=${seat}>
        ${avatar(scene, seat, won ? "glad" : view.winners.length ? "cross" : "calm")}
        <span><strong>${nameOf(scene, seat)}</strong><small>${how}</small></span>
        <span class="score">${score}<small> ${unit}</small></span>
      </li>`,
    )}
  </ol>`;
}
