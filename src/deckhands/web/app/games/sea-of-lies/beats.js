// What each event of Sea of Lies looks like on the table.
/** @import * as P from "../../protocol.js" */
/** @import { Beat, Change, Flight, Result } from "../../match/beats.js" */

import { drawing } from "../../components/art.js";
import { t } from "../../language.js";
import { LANDS_AT, netChanges } from "../../match/beats.js";
import { changesInWords } from "../../match/caption.js";
import { nameOf } from "../../match/scene.js";
import { cardBack, isTruth, KINDS, taleCard } from "./cards.js";

const STAMPED_AT = 0.6;

/**
 * @typedef {object} Tale One claim, and all that is known to have come of it.
 * @property {P.LiesTold} told
 * @property {number | null} doubter
 * @property {boolean} isTrue
 * @property {Change[]} changes
 * @property {number[]} extraTurns
 */

/** @param {P.Event[]} events @returns {Beat[]} */
export function beatsOf(events) {
  let episode = -1;
  /** @type {Tale | undefined} */
  let tale;
  return events.map((event, number) => {
    if (event.type === "sea-of-lies.Told")
      [episode, tale] = [
        number,
        { told: event, doubter: null, isTrue: false, changes: [], extraTurns: [] },
      ];
    if (event.type === "sea-of-lies.TurnBegan") return { episode, turnOf: event.seat };
    return { episode, ...(tale && beatOf(event, tale, episode)) };
  });
}

/** @param {P.Event} event @param {Tale} tale @param {number} episode @returns {Partial<Beat>} */
function beatOf(event, tale, episode) {
  switch (event.type) {
    case "sea-of-lies.Contested":
      tale.doubter = event.seat;
      return { moods: { [event.seat]: "cross" }, sounds: ["shout"] };
    case "sea-of-lies.Revealed":
      tale.isTrue = isTruth(event);
      return {
        landsAt: STAMPED_AT,
        result: { key: episode, seat: event.seat, wordings: wordingsOf(tale) },
        moods: moodsAfter(tale),
        isNotable: !tale.isTrue || tale.doubter !== null,
        sounds: ["card", "stamp"],
      };
    case "sea-of-lies.CrewMoved":
      return event.amount ? crewMoved(event, tale) : {};
    case "sea-of-lies.ExtraTurnGranted":
      tale.extraTurns.push(event.seat);
      return {};
    case "sea-of-lies.Looked":
      return flying({ from: event.target, to: event.seat, pieces: [cardBack] });
    case "sea-of-lies.Swapped":
      return flying(
        { from: event.target, to: event.seat, pieces: [cardBack] },
        { from: event.seat, to: event.target, pieces: [cardBack] },
      );
    case "sea-of-lies.HogwashHanded":
      return flying({ from: "hogwash", to: event.target, pieces: [() => taleCard("hogwash")] });
    case "sea-of-lies.Flipped":
    case "sea-of-lies.ExcludedRevealed":
      return flying({ from: "stock", to: event.card, pieces: [() => taleCard(event.card)] });
    case "sea-of-lies.Reshuffled":
      return flying({ from: "discards", to: "stock", pieces: Array(4).fill(cardBack) });
    case "sea-of-lies.Won":
      return { moods: { [event.seat]: "glad" }, sounds: ["end"] };
    default:
      return {};
  }
}

/** @param {Flight[]} flights @returns {Partial<Beat>} */
const flying = (...flights) => ({ flights, landsAt: LANDS_AT, sounds: ["card"] });

/** @param {Tale} tale @returns {Beat["moods"]} */
function moodsAfter({ told: { seat }, doubter, isTrue }) {
  if (doubter === null) return { [seat]: isTrue ? "glad" : "smug" };
  return isTrue
    ? { [seat]: "smug", [doubter]: "shocked" }
    : { [seat]: "shocked", [doubter]: "glad" };
}

/** @param {P.LiesCrewMoved} event @param {Tale} tale @returns {Partial<Beat>} */
function crewMoved({ source, to, amount, cause }, tale) {
  const taker = typeof to === "number" ? to : tale.told.seat;
  /** @type {Change[]} */
  const changes = [];
  if (typeof to === "number") changes.push({ seat: to, amount });
  if (typeof source === "number")
    changes.push({ seat: source, amount: -amount, taker: (scene) => nameOf(scene, taker) });
  tale.changes.push(...changes);
  const pieces = Array(Math.min(amount, 9)).fill(() => drawing("crew"));
  return {
    flights: [{ from: source, to, pieces }],
    landsAt: LANDS_AT,
    changes,
    moods: typeof source === "number" && cause !== "stake" ? { [source]: "cross" } : {},
    sounds: ["", "coins"],
  };
}

/** @param {Tale} tale @returns {Result["wordings"]} */
const wordingsOf = (tale) => (scene) => {
  const verdict = t("web-lies-verdict", { true: tale.isTrue, doubted: tale.doubter !== null });
  const isTellers = (/** @type {number[]} */ [seat]) => Number(seat === tale.told.seat);
  const sums = netChanges(tale.changes, scene.me).sort(
    (one, other) => isTellers(other) - isTellers(one),
  );
  const shorter = [3, 2, 1, 0].map((most) =>
    `${verdict} ${changesInWords(scene, sums.slice(0, most))}`.trim(),
  );
  if (tale.extraTurns.length !== 1) return shorter;
  const extra = t("web-lies-extra-turn-for", { who: nameOf(scene, tale.extraTurns[0]) });
  return [`${shorter[0]}${sums.length ? "." : ""} ${extra}`, ...shorter];
};

/** @param {P.LiesView} view @param {P.Event} event @returns {P.LiesView} */
export function advance(view, event) {
  /** @param {string} kind @param {number} by */
  const discards = (kind, by = 1) => ({ ...view.discards, [kind]: view.discards[kind] + by });
  switch (event.type) {
    case "sea-of-lies.Told": {
      const at = view.hand.indexOf(event.card ?? "");
      return { ...view, hand: view.hand.filter((_, place) => place !== at) };
    }
    case "sea-of-lies.Revealed":
    case "sea-of-lies.Burned":
    case "sea-of-lies.Flipped":
    case "sea-of-lies.ExcludedRevealed":
      return { ...view, discards: discards(event.card) };
    case "sea-of-lies.HogwashHanded": {
      const given = discards("hogwash", -1);
      return { ...view, discards: { ...given, [event.discarded]: given[event.discarded] + 1 } };
    }
    case "sea-of-lies.Reshuffled":
      return {
        ...view,
        discards: Object.fromEntries(KINDS.map((kind) => [kind, 0])),
        draw_pile: event.cards,
      };
    case "sea-of-lies.CrewMoved": {
      /** @param {number | string} holder */
      const change = (holder) =>
        event.amount * (Number(holder === event.to) - Number(holder === event.source));
      const crew = view.crew.map((count, seat) => count + change(seat));
      return { ...view, crew, main_deck: view.main_deck + change("main-deck") };
    }
    default:
      return view;
  }
}
