// The middle of the table: the claim, its reveal, the Main Deck and the discards.
/** @import * as P from "../../protocol.js" */
/** @import { LiesScene } from "./cards.js" */

import { icon } from "../../components/icon.js";
import { latestLines } from "../../match/log.js";
import { nameOf } from "../../match/scene.js";
import { classes, html, listed, range } from "../../ui.js";
import { cardBack, effectOf, KINDS, kindSeal, taleCard, victims } from "./cards.js";
import { crew } from "./seat.js";

const MOST_PIPS = 12;

/** @param {{scene: LiesScene}} props */
export function Stage({ scene }) {
  const { view, drama, events } = scene;
  const revealed = (drama ?? events).findLast((event) => event.type === "sea-of-lies.Revealed");
  const middle =
    drama && revealed
      ? reveal(scene, revealed)
      : view.phase === "contest"
        ? claim(scene)
        : view.by_hand
          ? byHand(scene, view.by_hand)
          : lull(scene, revealed);
  return html`<section class="stage" aria-label="The table">
    <div class="spotlight" data-anchor="stock"><div class="tableau">${middle}</div></div>
    <div class="piles">
      <div class="pot" data-anchor="main-deck"><span class="pile-name">Main Deck</span>${crew(view.main_deck)}</div>
      ${Object.keys(KINDS).map((kind) => pile(view, kind))}
    </div>
    <p class="counts">${`Discards, of ${view.copies} each. Draw pile ${view.draw_pile}, excluded ${view.excluded}. First to ${view.goal} crew wins.`}</p>
  </section>`;
}

/** @param {P.LiesView} view @param {string} kind */
function pile({ discards, copies, tale, phase }, kind) {
  const pips =
    copies > MOST_PIPS
      ? []
      : range(copies).map((place) => html`<i class=${place < discards[kind] ? "on" : ""} />`);
  return html`<div class=${classes("pile", kind, phase === "contest" && kind === tale && "claimed")}>
    <span class="pile-name">${KINDS[kind].short}</span>
    <span class="pile-count">${icon(KINDS[kind].icon)}<strong>${discards[kind]}</strong>/${copies}<span class="unseen"> discarded</span></span>
    <span class="pips">${pips}</span>
  </div>`;
}

/** @param {LiesScene} scene @param {number} teller @param {string} tale */
const claimed = (
  scene,
  teller,
  tale,
) => html`<p class="claimer">${nameOf(scene, teller)} ${teller === scene.me ? "claim" : "claims"}\u00a0a</p>
  <p class="claimed-tale">${kindSeal(tale)}${KINDS[tale].title}</p>`;

/** @param {LiesScene} scene */
function claim(scene) {
  const { view, update } = scene;
  const tale = view.tale ?? "feat";
  const targets = victims(view).map((seat) => (seat === scene.me ? "you" : nameOf(scene, seat)));
  const own = effectOf(scene, view.turn, tale, view.choices[0]);
  const { copied, choices } = view;
  const theirs =
    copied !== null &&
    `Copied from ${scene.players[copied].name}: ${effectOf(scene, copied, "secret", choices.at(-1))}`;
  const effect = theirs ? `${own.includes(", then ") ? `${own} ` : ""}${theirs}` : own;
  return html`<span class="laid">${view.face_down ? taleCard(view.face_down) : cardBack()}</span>
    <div class="claim">
      ${claimed(scene, view.turn, tale)}
      <p>${effect}${targets.length > 0 && html` <strong>Chosen: ${listed(targets)}.</strong>`}</p>
      ${update.story && html`<p class="story">“<bdi>${update.story}</bdi>”</p>`}
    </div>`;
}

/** @param {P.LiesRevealed} revealed @param {boolean} isTurning */
function stamped({ card, tale }, isTurning) {
  return html`<span class=${classes("laid", isTurning && "turning-over")} key=${isTurning}>
    ${isTurning && cardBack()}${taleCard(card)}
    <span class=${classes("stamp", card === tale ? "true" : "lie")}>${card === tale ? "True" : "A lie"}</span>
  </span>`;
}

/** @param {LiesScene} scene @param {P.LiesRevealed} revealed */
function reveal(scene, revealed) {
  const contest = scene.drama?.find((event) => event.type === "sea-of-lies.Contested");
  const cry = contest ? `${nameOf(scene, contest.seat)}: “Liar!”` : "Nobody doubts it.";
  return html`${stamped(revealed, true)}
    <div class="claim">${claimed(scene, revealed.seat, revealed.tale)}<p class=${contest ? "cry" : ""}>${cry}</p></div>`;
}

/** @param {LiesScene} scene @param {string} words */
function byHand(scene, words) {
  const { view, events, lines } = scene;
  const hasMoved = events.at(-1)?.type === "sea-of-lies.CrewMoved";
  return html`<div class="claim">
    <p class="claimer">${nameOf(scene, view.turn)}, by hand:</p>
    <p class="story">“<bdi>${words}</bdi>”</p>
    ${hasMoved && latestLines(lines, 1)}
  </div>`;
}

/** Between tales: the last card, and what came of it. @param {LiesScene} scene @param {P.LiesRevealed} [revealed] */
function lull(scene, revealed) {
  if (!revealed)
    return html`<span class="laid deck">${cardBack()}</span><p class="goal">${scene.cards.goal}</p>`;
  return html`${stamped(revealed, false)}${latestLines(scene.lines, 4)}`;
}
