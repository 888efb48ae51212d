import { avatar, seatColour } from "../components/seats.js";
import { t } from "../language.js";
import { html } from "../ui.js";
import { nameOf } from "./scene.js";

/**
 * A number for each seat over the turns. `now` marks a turn, at which the seats' badges then stand.
 * @param {import("./scene.js").Scene} scene @param {string} title @param {number[][]} turns
 * @param {{unit?: string, now?: number, marks?: {seat: number, turn: number}[], last?: number}} [options]
 * `marks` are dots on the lines, and `last` is the number of the last turn, for the axis.
 */
export function chart(scene, title, turns, { unit = "", now, marks = [], last } = {}) {
  const top = turns.reduce((most, turn) => Math.max(most, ...turn), 1);
  const height = (/** @type {number} */ value) => 100 - (100 * value) / top;
  const along = (/** @type {number} */ turn) => (100 * turn) / Math.max(1, turns.length - 1);
  const marked = turns[now ?? turns.length - 1];
  const inWords = marked.map((value, seat) =>
    t("web-match-trend", {
      name: nameOf(scene, seat),
      first: `${turns[0][seat]}${unit}`,
      last: `${value}${unit}`,
    }),
  );
  /** @param {number} seat */
  const points = (seat) => turns.map((turn, number) => `${along(number)},${height(turn[seat])}`);
  /** Seats that are close together stand side by side. @param {number} seat */
  const column = (seat) =>
    marked.slice(0, seat).filter((other) => Math.abs(other - marked[seat]) < top / 8).length;
  const at = along(now ?? turns.length - 1);
  return html`<figure class="chart">
    <figcaption><h2>${title}</h2></figcaption>
    <div class="plot" role="img" aria-label=${inWords.join(". ")} style=${{ "--now": `${at}%` }}>
      <span class="axis top">${top}${unit}</span><span class="axis bottom">0</span>
      ${last && html`<span class="axis first">${t("web-match-first-turn")}</span><span class="axis last">${last}</span>`}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        ${now !== undefined && html`<line x1=${at} x2=${at} y1="0" y2="100" />`}
        ${marked.map((_, seat) => html`<polyline points=${points(seat).join(" ")} style=${seatColour(seat)} />`)}
      </svg>
      ${marks.map(({ seat, turn }) => html`<span class="dot" style=${{ ...seatColour(seat), left: `${along(turn)}%`, top: `${height(turns[turn][seat])}%` }} />`)}
      ${marked.map(
        (
          value,
          seat,
        ) => html`<span class="line-end" style=${{ top: `${height(value)}%`, "--column": column(seat) }}>
          ${avatar(scene, seat)}
        </span>`,
      )}
    </div>
  </figure>`;
}
