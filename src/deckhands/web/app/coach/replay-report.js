// The coach's analysis of a replay.
/** @import * as P from "../protocol.js" */
/** @import { Scene } from "../match/scene.js" */

import { button } from "../components/button.js";
import { avatar } from "../components/seats.js";
import { language, t } from "../language.js";
import { chart } from "../match/chart.js";
import { nameOf } from "../match/scene.js";
import { getAnalysis } from "../net/api.js";
import { useLoaded } from "../net/use-loaded.js";
import { html, useState } from "../ui.js";
import { ownMoves, pending, points } from "./own-moves.js";
import { ownReport } from "./reports.js";

/** @typedef {{match: import("../logbook/entries.js").Logged, seat: number}} OwnSeat */

/** @param {Scene} scene @param {P.Analysis} analysis @param {number} step */
export function chances(scene, { moments, slips }, step) {
  const series = moments.map((moment) => moment.chances.map(points));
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

/** A report takes seconds, so it waits until it is asked for. @param {() => Promise<P.Analysis>} make */
function useWhenAsked(make) {
  const [isAsked, setAsked] = useState(false);
  const tag = language.value;
  const loaded = useLoaded(
    async () => ({ tag, made: isAsked ? await make() : undefined }),
    [isAsked],
  );
  const value = loaded.value?.tag === tag ? loaded.value.made : undefined;
  return { ...loaded, value, isAsked, ask: () => setAsked(true) };
}

/** Of one's own match, it leads with one's own moves. @param {File} file @param {OwnSeat} [own] */
export function useReport(file, own) {
  const all = useWhenAsked(() => getAnalysis(file));
  const mine = useWhenAsked(() => (own ? ownReport(own.match, own.seat) : getAnalysis(file)));
  /** @param {Scene} scene @param {number} step @param {(step: number) => void} show */
  function draw(scene, step, show) {
    const lead = own ? mine : all;
    if (!lead.value) return pending(lead);
    const others = all.value?.slips.filter(({ seat }) => seat !== own?.seat) ?? [];
    const slips = [...(mine.value?.slips ?? []), ...others];
    return html`<div class="stack">
      ${own && ownMoves(own.match.id, lead.value, show)}
      ${chances(scene, { ...lead.value, slips }, step)}
      <ul class="legend">${scene.players.map((_, seat) => html`<li>${avatar(scene, seat)}${nameOf({ ...scene, me: own?.seat ?? scene.me }, seat)}</li>`)}</ul>
      <h2>${t(own ? "web-coach-others" : "web-learn-slips")}</h2>
      ${all.isAsked ? pending(all) || slipList(scene, others, show) : button(t("web-coach-show-others"), all.ask, { kind: "quiet" })}
    </div>`;
  }
  return { ask: own ? mine.ask : all.ask, draw };
}

/** @param {Scene} scene @param {P.Mistake[]} slips @param {(step: number) => void} show */
function slipList(scene, slips, show) {
  /** @param {P.Mistake} slip */
  const row = (slip) => html`<li>${avatar(scene, slip.seat)}
    <div>
      <strong>${t("web-learn-slip", { who: nameOf(scene, slip.seat), turn: slip.turn, cost: points(slip.cost) })}</strong>
      ${slip.situation && html`<p>${slip.situation}</p>`}
      <p>${t("web-learn-chose", { move: slip.played })}</p>
      <p>${t("web-learn-better", { move: slip.better })}</p>
      <p class="hint">${t("web-learn-reason", { reason: slip.reason })}</p>
      ${button(t("web-learn-show-turn", { turn: slip.turn }), () => show(slip.step), { kind: "quiet" })}
    </div>
  </li>`;
  return html`<p class="hint">${slips.length ? t("web-learn-about-slips") : t("web-learn-no-slips")}</p>
    <ol class="slips">${slips.toSorted((one, other) => one.seat - other.seat).map(row)}</ol>`;
}
