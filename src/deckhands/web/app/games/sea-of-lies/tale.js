// The tale in the spotlight: the claim, the two faces, the card, and what came of it.
/** @import * as P from "../../protocol.js" */
/** @import { Content } from "../../ui.js" */
/** @import { LiesScene } from "./cards.js" */

import { drawing } from "../../components/art.js";
import { avatar } from "../../components/seats.js";
import { listed, signed, t, withElements } from "../../language.js";
import { nameOf } from "../../match/scene.js";
import { classes, html } from "../../ui.js";
import { cardBack, effectOf, isTruth, kindName, kindSeal, shortName, taleCard } from "./cards.js";

const ROOM_FOR_EFFECT = 110; // letters
const MOST_OUTCOMES = 4;

/** @param {LiesScene} scene @param {P.LiesTold} told @param {P.Event[]} since Those that have begun. */
export function tale(scene, told, since) {
  const doubter = since.find((event) => event.type === "sea-of-lies.Contested")?.seat;
  const revealed = since.find((event) => event.type === "sea-of-lies.Revealed");
  /** @param {unknown} event */
  const isPlaying = (event) => scene.seconds > 0 && event === since.at(-1);
  const name = kindName(told.tale);
  const claimed = html`<span class="claimed-tale" style=${{ "--letters": name.length }}>${kindSeal(told.tale)}${name}</span>`;
  const facts = {
    who: nameOf(scene, told.seat),
    you: told.seat === scene.me,
    kind: told.tale,
    past: Boolean(revealed),
  };
  const claim = withElements("web-lies-claims", { tale: claimed }, facts);
  const facing =
    doubter !== undefined
      ? figure(scene, doubter, t("web-lies-cry"))
      : revealed
        ? html`<p class="aside">${t("web-lies-undoubted")}</p>`
        : scene.story && html`<p class="aside story"><span>“<bdi>${scene.story}</bdi>”</span></p>`;
  return html`<div class="tale" key=${scene.events.length - since.length}>
    <p class="claimer">${claim.map((part) => (part && part !== claimed ? html`<span class="claimer-words">${part}</span>` : part))}</p>
    <div class="showdown">
      ${figure(scene, told.seat)}
      ${revealed ? stamped(revealed, isPlaying(revealed)) : html`<span class="laid" data-anchor="stock">${cardBack()}${told.card && html`<span class="peek">${kindSeal(told.card)}<span class="unseen">${kindName(told.card)}</span></span>`}</span>`}
      ${facing}
    </div>
    ${scene.view.by_hand ? byHand(scene, since) : revealed ? outcomes(scene, told, revealed, since) : promise(scene, told)}
  </div>`;
}

/** @param {LiesScene} scene @param {number} seat @param {string} [cry] */
const figure = (scene, seat, cry) => html`<span class=${classes("figure", cry && "accuser")}>
  ${avatar(scene, seat, scene.marks.moods[seat])}
  <span class="figure-name">${nameOf(scene, seat)}</span>${cry && html`<span class="cry">“${cry}”</span>`}
</span>`;

/** @param {P.LiesRevealed} revealed @param {boolean} isTurning */
function stamped(revealed, isTurning) {
  const verdict = t(isTruth(revealed) ? "web-lies-stamp-true" : "web-lies-stamp-lie");
  return html`<span class=${classes("laid", "turned", isTurning && "turning-over")} data-anchor="stock" key="turned">
    ${isTurning && cardBack()}${taleCard(revealed.card)}
    <span class=${classes("stamp", isTruth(revealed) ? "true" : "lie")} style=${{ "--letters": verdict.length }}>${verdict}</span>
  </span>`;
}

/** What the tale will do if it stands. @param {LiesScene} scene @param {P.LiesTold} told */
function promise(scene, { seat, tale, choices }) {
  const { copied } = scene.view;
  const targets = scene.update.outlook.targets.map((one) =>
    one === scene.me ? t("web-match-you") : nameOf(scene, one),
  );
  const own = effectOf(scene, seat, tale, choices[0]);
  const theirs =
    copied !== null &&
    t("web-lies-copied", {
      who: scene.players[copied].name,
      effect: effectOf(scene, copied, "secret", choices.at(-1)),
    });
  const effect = theirs ? `${own} ${theirs}` : own;
  return html`<p class=${classes("claim", effect.length > ROOM_FOR_EFFECT && "wordy")}>
    ${effect}${targets.length > 0 && html` <strong>${t("web-lies-chosen", { targets: listed(targets) })}</strong>`}
  </p>`;
}

/** @param {LiesScene} scene @param {P.Event[]} since */
function byHand(scene, since) {
  const last = since.at(-1);
  return html`<p class="claim wordy">
    ${t("web-lies-by-hand", { who: nameOf(scene, scene.view.turn) })} “<bdi>${scene.view.by_hand}</bdi>”
    ${last?.type === "sea-of-lies.CrewMoved" && html` <span class="outcome-sum">${transfer(scene, last)}</span>`}
  </p>`;
}

/** Each in pictures, over its reason. @param {LiesScene} scene @param {P.LiesTold} told @param {P.LiesRevealed} revealed @param {P.Event[]} since */
function outcomes(scene, told, revealed, since) {
  /** @param {number} seat */
  const face = (seat) =>
    html`${avatar(scene, seat)}<span class="unseen">${nameOf(scene, seat)} </span>`;
  /** @param {P.Event} event @returns {[Content, string] | null} */
  function outcome(event) {
    switch (event.type) {
      case "sea-of-lies.CrewMoved": {
        const isTrue = isTruth(revealed);
        const reason = t("web-lies-reason", {
          cause: event.cause,
          true: isTrue,
          tale: shortName(told.tale),
        });
        return event.amount ? [transfer(scene, event), reason] : null;
      }
      case "sea-of-lies.Looked":
        return [
          html`${face(event.seat)}${arrow()}${face(event.target)}${event.card && kindSeal(event.card)}`,
          t("web-lies-outcome-look"),
        ];
      case "sea-of-lies.Swapped":
        return [
          html`${face(event.seat)}${arrow("both")}${face(event.target)}`,
          t("web-lies-outcome-swap"),
        ];
      case "sea-of-lies.HogwashHanded":
        return [
          html`${kindSeal("hogwash")}${arrow()}${face(event.target)}`,
          t("web-lies-outcome-hogwash"),
        ];
      case "sea-of-lies.ExtraTurnGranted":
        return [face(event.seat), t("web-lies-extra-turn")];
      case "sea-of-lies.Flipped":
      case "sea-of-lies.ExcludedRevealed":
        return [html`${kindSeal(event.card)}${shortName(event.card)}`, t("web-lies-outcome-flip")];
      default:
        return null;
    }
  }
  const all = since.map(outcome).filter((one) => one !== null);
  // The first is the contest's stake, if there was one.
  const shown = all.length > MOST_OUTCOMES ? [all[0], ...all.slice(1 - MOST_OUTCOMES)] : all;
  return html`<ul class="outcomes">
    ${shown.map((one) => html`<li key=${all.indexOf(one)}><span class="outcome-sum">${one[0]}</span><small>${one[1]}</small></li>`)}
  </ul>`;
}

const arrow = (kind = "") => html`<span class="arrow ${kind}" />`;

/** @param {LiesScene} scene @param {P.LiesCrewMoved} event */
function transfer(scene, { source, to, amount }) {
  /** @param {P.LiesCrewMoved["to"]} holder @param {number} change */
  function end(holder, change) {
    if (holder === "stock") return null;
    const sum = html`<b class=${change < 0 ? "loss" : ""}>${signed(change)}</b>`;
    if (holder === "main-deck")
      return html`${drawing("ship")}<span class="unseen">${t("web-lies-main-deck")} </span>${sum}`;
    return html`${avatar(scene, holder)}<span class="unseen">${nameOf(scene, holder)} </span>${sum}`;
  }
  return html`${end(source, -amount)}${source !== "stock" && to !== "stock" && arrow()}${end(to, amount)}`;
}
