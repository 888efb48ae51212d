// The middle of the table: the claim, its reveal, the Main Deck and the discards.
/** @import * as P from "../../protocol.js" */
/** @import { LiesScene } from "./cards.js" */

import { icon } from "../../components/icon.js";
import { listed, t, withElements } from "../../language.js";
import { latestLines, useRoomForLines } from "../../match/log.js";
import { nameOf } from "../../match/scene.js";
import { classes, html, range } from "../../ui.js";
import {
  cardBack,
  effectOf,
  ICONS,
  KINDS,
  kindName,
  kindSeal,
  shortName,
  taleCard,
  victims,
} from "./cards.js";
import { crew } from "./seat.js";

const MOST_PIPS = 12;
const ROOM_FOR_EFFECT = 120; // letters

/** @param {{scene: LiesScene}} props */
export function Stage({ scene }) {
  const { view, drama, events } = scene;
  const room = useRoomForLines();
  const revealed = (drama ?? events).findLast((event) => event.type === "sea-of-lies.Revealed");
  const middle =
    drama && revealed
      ? reveal(scene, revealed)
      : view.phase === "contest"
        ? claim(scene)
        : view.by_hand
          ? byHand(scene, view.by_hand)
          : lull(scene, revealed);
  return html`<section class="stage" aria-label=${t("web-lies-stage")}>
    <div class="spotlight" data-anchor="stock" ref=${room}><div class="tableau">${middle}</div></div>
    <div class="piles">
      <div class="pot" data-anchor="main-deck"><span class="pile-name">${t("web-lies-main-deck")}</span>${crew(view.main_deck)}</div>
      ${KINDS.map((kind) => pile(view, kind))}
    </div>
    <p class="counts">${t("web-lies-counts", { copies: view.copies, pile: view.draw_pile, excluded: view.excluded, goal: view.goal })}</p>
  </section>`;
}

/** @param {P.LiesView} view @param {string} kind */
function pile({ discards, copies, tale, phase }, kind) {
  const pips =
    copies > MOST_PIPS
      ? []
      : range(copies).map((place) => html`<i class=${place < discards[kind] ? "on" : ""} />`);
  return html`<div class=${classes("pile", kind, phase === "contest" && kind === tale && "claimed")}>
    <span class="pile-name">${shortName(kind)}</span>
    <span class="pile-count">${icon(ICONS[kind])}<strong>${discards[kind]}</strong>/${copies}<span class="unseen"> ${t("web-lies-discarded")}</span></span>
    <span class="pips">${pips}</span>
  </div>`;
}

/** @param {LiesScene} scene @param {number} teller @param {string} kind */
function claimed(scene, teller, kind) {
  const name = kindName(kind);
  const tale = html`<span class="claimed-tale" style=${{ "--letters": name.length }}>${kindSeal(kind)}${name}</span>`;
  const facts = { who: nameOf(scene, teller), you: teller === scene.me, kind };
  return html`<p class="claimer">${withElements("web-lies-claims", { tale }, facts)}</p>`;
}

/** @param {LiesScene} scene */
function claim(scene) {
  const { view, update } = scene;
  const tale = view.tale ?? "feat";
  const targets = victims(view).map((seat) =>
    seat === scene.me ? t("web-match-you") : nameOf(scene, seat),
  );
  const own = effectOf(scene, view.turn, tale, view.choices[0]);
  const { copied, choices } = view;
  const theirs =
    copied !== null &&
    t("web-lies-copied", {
      who: scene.players[copied].name,
      effect: effectOf(scene, copied, "secret", choices.at(-1)),
    });
  const effect = theirs ? `${own} ${theirs}` : own;
  return html`<span class="laid">${view.face_down ? taleCard(view.face_down) : cardBack()}</span>
    <div class=${classes("claim", effect.length > ROOM_FOR_EFFECT && "wordy")}>
      ${claimed(scene, view.turn, tale)}
      <p>${effect}${targets.length > 0 && html` <strong>${t("web-lies-chosen", { targets: listed(targets) })}</strong>`}</p>
      ${update.story && html`<p class="story">“<bdi>${update.story}</bdi>”</p>`}
    </div>`;
}

/** @param {P.LiesRevealed} revealed @param {boolean} isTurning */
function stamped({ card, tale }, isTurning) {
  const verdict = t(card === tale ? "web-lies-stamp-true" : "web-lies-stamp-lie");
  return html`<span class=${classes("laid", isTurning && "turning-over")} key=${isTurning}>
    ${isTurning && cardBack()}${taleCard(card)}
    <span class=${classes("stamp", card === tale ? "true" : "lie")} style=${{ "--letters": verdict.length }}>${verdict}</span>
  </span>`;
}

/** @param {LiesScene} scene @param {P.LiesRevealed} revealed */
function reveal(scene, revealed) {
  const contest = scene.drama?.find((event) => event.type === "sea-of-lies.Contested");
  const cry = contest
    ? t("web-lies-cry", { who: nameOf(scene, contest.seat) })
    : t("web-lies-undoubted");
  return html`${stamped(revealed, true)}
    <div class="claim">${claimed(scene, revealed.seat, revealed.tale)}<p class=${contest ? "cry" : ""}>${cry}</p></div>`;
}

/** @param {LiesScene} scene @param {string} words */
function byHand(scene, words) {
  const { view, events, lines } = scene;
  const hasMoved = events.at(-1)?.type === "sea-of-lies.CrewMoved";
  return html`<div class="claim">
    <p class="claimer">${t("web-lies-by-hand", { who: nameOf(scene, view.turn) })}</p>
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
