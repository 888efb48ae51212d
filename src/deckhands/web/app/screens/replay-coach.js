// The coach's analysis of a replay.
/** @import * as P from "../protocol.js" */
/** @import { Scene } from "../match/scene.js" */

import { button } from "../components/button.js";
import { avatar } from "../components/seats.js";
import { chart } from "../match/chart.js";
import { nameOf } from "../match/scene.js";
import { html } from "../ui.js";

/** @param {number} chance */
const percent = (chance) => Math.round(100 * chance);

/** @param {Scene} scene @param {P.Analysis} analysis @param {number} step */
export function chances(scene, { moments, slips }, step) {
  const series = moments.map((moment) => moment.chances.map(percent));
  const turnOf = (/** @type {number} */ one) => moments.findLastIndex(({ step }) => step <= one);
  const marks = slips.map((slip) => ({ seat: slip.seat, turn: turnOf(slip.step) }));
  const now = turnOf(step);
  return chart(scene, "Chance of winning", series, {
    unit: "%",
    now,
    marks,
    last: moments.at(-1)?.turn,
  });
}

/**
 * @param {Scene} scene
 * @param {{value?: P.Analysis, error?: string, retry: () => void}} analysis
 * @param {number} step @param {(step: number) => void} goTo
 */
export function coachsReport(scene, { value, error, retry }, step, goTo) {
  if (error) return html`<p class="problem">${error}</p>${button("Try again", retry)}`;
  if (!value) return html`<p role="status">The coach is going through the match...</p>`;
  /** @param {P.Mistake} slip */
  const row = (slip) => html`<li>${avatar(scene, slip.seat)}
    <div>
      <strong>${`${nameOf(scene, slip.seat)}, turn ${slip.turn}: cost about ${percent(slip.cost)} points, against the best move`}</strong>
      ${slip.situation && html`<p>${slip.situation}</p>`}
      <p>${`Chose: ${slip.played}`}</p>
      <p>${`Better: ${slip.better}`}</p>
      <p class="hint">${`Coach: “${slip.reason}”`}</p>
      ${button(`Show turn ${slip.turn}`, () => goTo(slip.step), { kind: "quiet" })}
    </div>
  </li>`;
  return html`<div class="stack">
    ${chances(scene, value, step)}
    <ul class="legend">${value.moments[0].chances.map((_, seat) => html`<li>${avatar(scene, seat)}${nameOf(scene, seat)}</li>`)}</ul>
    <h2>The moves that cost most</h2>
    <p class="hint">${value.slips.length ? "Each is a dot on the chart. Its cost is in points of the chance of winning, judged from what that player could know at the time, so the line may still rise there." : "The coach finds none."}</p>
    <ol class="slips">${value.slips.toSorted((one, other) => one.seat - other.seat).map(row)}</ol>
  </div>`;
}
