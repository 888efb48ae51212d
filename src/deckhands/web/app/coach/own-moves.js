// The coach's words on the player's own moves: the best, and the costliest.
/** @import * as P from "../protocol.js" */
/** @import { Content } from "../ui.js" */
import { button, linkButton } from "../components/button.js";
import { folded } from "../components/forms.js";
import { t } from "../language.js";
import { html } from "../ui.js";
import { retryPath } from "./reports.js";

/** A chance of winning, in points. @param {number} chance */
export const points = (chance) => Math.round(100 * chance);

/** @param {{value?: unknown, error?: string, retry: () => void}} report @returns {Content} Nothing, once it has come. */
export function pending({ value, error, retry }) {
  if (error)
    return html`<p class="problem">${error}</p>${button(t("web-try-again"), retry, { kind: "quiet" })}`;
  return !value && html`<p role="status">${t("web-learn-analysing")}</p>`;
}

/** @param {string} id The match's, in the logbook. @param {P.Analysis} report @param {(step: number) => void} [show] In a replay. */
export function ownMoves(id, { best, slips }, show) {
  /** @param {{step: number, turn: number}} move */
  const showButton = ({ step, turn }) =>
    show && button(t("web-learn-show-turn", { turn }), () => show(step), { kind: "quiet" });
  /** @param {P.GoodMove} move */
  const good = (move) => html`<div class="coached good">
    <h3>${t("web-coach-best", { turn: move.turn })}</h3>
    ${move.situation && html`<p class="hint">${move.situation}</p>`}
    <p>${t("web-coach-you-chose", { move: move.played })} ${move.reason}</p>
    <p>${t("web-coach-gain", { gain: points(move.gain), move: move.other })}</p>
    ${showButton(move)}
  </div>`;
  /** @param {P.Mistake} slip */
  const costly = (slip) => html`<div class="coached costly">
    <h3>${t(slip === slips[0] ? "web-coach-costliest" : "web-coach-slip", { turn: slip.turn })}</h3>
    ${slip.situation && html`<p class="hint">${slip.situation}</p>`}
    <p>${t("web-coach-you-chose", { move: slip.played })} ${t("web-coach-cost", { cost: points(slip.cost) })}</p>
    <p>${t("web-coach-better", { move: slip.better })} ${slip.reason}</p>
    <div class="row">
      ${linkButton(t("web-coach-try-again"), retryPath(id, slip.seat, slip.step), { kind: "", icon: "anticlockwise-rotation" })}
      ${showButton(slip)}
    </div>
  </div>`;
  const [worst, ...others] = slips;
  return html`${best && good(best)}
    ${worst ? costly(worst) : html`<p>${t("web-coach-no-slips")}</p>`}
    ${others.length > 0 && (show ? others.map(costly) : folded(t("web-coach-more", { count: others.length }), others.map(costly)))}
    <p class="hint">${t("web-coach-how-judged")}</p>`;
}
