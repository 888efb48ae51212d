import { avatar, seatColour } from "../parts/seats.js";
import { capitalised, html } from "../ui.js";
import { nameOf } from "./scene.js";

/** Each seat's score over the turns. @param {import("./scene.js").Scene} scene @param {number[][]} scores */
export function chart(scene, scores) {
  const top = Math.max(1, ...scores.flat());
  const height = (/** @type {number} */ score) => 100 - (100 * score) / top;
  const last = scores[scores.length - 1];
  const title = `${capitalised(scene.cards.score_unit)}, turn by turn`;
  const inWords = last.map(
    (score, seat) => `${nameOf(scene, seat)}: from ${scores[0][seat]} to ${score}`,
  );
  /** @param {number} seat */
  const points = (seat) =>
    scores.map((turn, number) => `${(100 * number) / (scores.length - 1)},${height(turn[seat])}`);
  /** Seats that end close together stand side by side. @param {number} seat */
  const column = (seat) =>
    last.slice(0, seat).filter((other) => Math.abs(other - last[seat]) < top / 8).length;
  return html`<figure class="chart">
    <figcaption><h2>${title}</h2></figcaption>
    <div class="plot" role="img" aria-label=${inWords.join(". ")}>
      <span class="axis top">${top}</span><span class="axis bottom">0</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        ${last.map((_, seat) => html`<polyline points=${points(seat).join(" ")} style=${seatColour(seat)} />`)}
      </svg>
      ${last.map(
        (
          score,
          seat,
        ) => html`<span class="line-end" style=${{ top: `${height(score)}%`, "--column": column(seat) }}>
          ${avatar(scene, seat)}
        </span>`,
      )}
    </div>
  </figure>`;
}
