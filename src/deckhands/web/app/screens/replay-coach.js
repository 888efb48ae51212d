// The coach's analysis of a replay.
/** @import * as P from "../protocol.js" */
/** @import { Scene } from "../match/scene.js" */

import { button } from "../components/button.js";
import { avatar } from "../components/seats.js";
import { t } from "../language.js";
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
  return chart(scene, t("web-learn-chances"), series, {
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
  if (error) return html`<p class="problem">${error}</p>${button(t("web-try-again"), retry)}`;
  if (!value) return html`<p role="status">${t("web-learn-analysing")}</p>`;
  /** @param {P.Mistake} slip */
  const row = (slip) => html`<li>${avatar(scene, slip.seat)}
    <div>
      <strong>${t("web-learn-slip", { who: nameOf(scene, slip.seat), turn: slip.turn, cost: percent(slip.cost) })}</strong>
      ${slip.situation && html`<p>${slip.situation}</p>`}
      <p>${t("web-learn-chose", { move: slip.played })}</p>
      <p>${t("web-learn-better", { move: slip.better })}</p>
      <p class="hint">${t("web-learn-reason", { reason: slip.reason })}</p>
      ${button(t("web-learn-show-turn", { turn: slip.turn }), () => goTo(slip.step), { kind: "quiet" })}
    </div>
  </li>`;
  return html`<div class="stack">
    ${chances(scene, value, step)}
    <ul class="legend">${value.moments[0].chances.map((_, seat) => html`<li>${avatar(scene, seat)}${nameOf(scene, seat)}</li>`)}</ul>
    <h2>${t("web-learn-slips")}</h2>
    <p class="hint">${value.slips.length ? t("web-learn-about-slips") : t("web-learn-no-slips")}</p>
    <ol class="slips">${value.slips.toSorted((one, other) => one.seat - other.seat).map(row)}</ol>
  </div>`;
}
