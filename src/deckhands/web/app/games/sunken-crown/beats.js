// What each event of The Sunken Crown looks like on the table.
/** @import * as P from "../../protocol.js" */
/** @import { Beat, Change, Flight } from "../../match/beats.js" */
/** @import { CrownScene } from "./cards.js" */

import { LANDS_AT } from "../../match/beats.js";
import { nameOf } from "../../match/scene.js";
import { cardBack, tile } from "./cards.js";
import { duelAfter } from "./duel.js";
import { isEffect, resultOf } from "./results.js";

/**
 * @typedef {object} Extras
 * @property {import("./duel.js").Duel} [duel]
 * @property {P.CrownFlipped | P.CrownBoonPlayed | P.CrownPowerUsed} [shows] A card, large.
 * @property {string[]} [touches] Anchors that change, besides those at the ends of its flights.
 *
 * @typedef {Beat & Extras} CrownBeat
 *
 * @typedef {object} Action One action or boon, and all that is known to have come of it.
 * @property {number} episode
 * @property {number} island The one that it is at.
 * @property {string[]} cards Found, stowed or taken so far.
 * @property {string} foe The yikes, if any.
 * @property {string | null} carry The carried card that a robber is after.
 * @property {Set<string>} equipped Each seat and card that has ever been.
 */

const BEGINS_AN_ACTION =
  /\.(Explored|LairEntered|RobberyBegan|Hired|Equipped|SunSet|LairsWashedAway)$/;

/** @param {P.Event[]} events @param {Record<string, P.Face>} faces @returns {CrownBeat[]} */
export function beatsOf(events, faces) {
  /** @type {Action} */
  const action = {
    episode: -1,
    island: 0,
    cards: [],
    foe: "",
    carry: null,
    equipped: new Set(),
  };
  /** @type {Extras["duel"]} */
  let duel;
  return events.map((event, number) => {
    const isStow = (/** @type {P.Event} */ one) => one?.type === "sunken-crown.Stowed";
    const isPlay = isEffect(event) && (!duel || duel.winner);
    if (
      BEGINS_AN_ACTION.test(event.type) ||
      isPlay ||
      (isStow(event) && !isStow(events[number - 1]))
    )
      Object.assign(action, { episode: number, cards: [], carry: null });
    if (event.type === "sunken-crown.Explored" || event.type === "sunken-crown.LairEntered")
      action.island = event.island;
    // An explore goes on after a boon.
    if (event.type === "sunken-crown.Flipped" && isEffect(events[action.episode]))
      Object.assign(action, { episode: number, cards: [] });
    duel = duelAfter(duel, events, number);
    const beat = beatOf(event, action, faces);
    const result = resultOf(events, number, action, faces);
    return { episode: action.episode, duel, result, ...beat };
  });
}

/** @param {P.Event} event @param {Action} action @param {Record<string, P.Face>} faces @returns {Partial<CrownBeat>} */
function beatOf(event, action, faces) {
  const island = `island-${action.island}`;
  /** @param {string[]} cards */
  const worth = (cards) => cards.reduce((sum, card) => sum + (faces[card].value ?? 0), 0);
  /** @param {number} seat @param {string} place @param {string[]} cards @returns {Change} */
  const gain = (seat, place, cards) => ({ seat, place, amount: worth(cards) });
  /** @param {number} seat @param {string[]} cards @param {Change["taker"]} [taker] @returns {Change} */
  const loss = (seat, cards, taker, place = "sack") => ({
    seat,
    place,
    amount: -worth(cards),
    cards,
    taker,
  });
  /** A carried card counts with the boat. @param {number} seat @param {string[]} cards @param {Change["taker"]} taker */
  function robbed(seat, cards, taker) {
    const at = cards.indexOf(action.carry ?? "");
    const fromHand = loss(
      seat,
      cards.filter((_, place) => place !== at),
      taker,
    );
    return at < 0 ? [fromHand] : [loss(seat, [cards[at]], taker, "boat"), fromHand];
  }
  /** @param {string} from @param {string} to @param {string[]} cards @param {Change[]} changes @returns {Partial<CrownBeat>} */
  function move(from, to, cards, ...changes) {
    const flights = [{ from, to, pieces: cards.map((card) => () => tile(faces[card])) }];
    return {
      flights,
      landsAt: LANDS_AT,
      changes,
      sounds: ["card", to.endsWith("boat") ? "coins" : ""],
    };
  }
  switch (event.type) {
    case "sunken-crown.TurnBegan":
      return { turnOf: event.seat };
    case "sunken-crown.Flipped": {
      const { seat, card } = event;
      const { kind } = faces[card];
      /** @type {Flight} */
      const rises = { from: island, to: "shown", pieces: [cardBack], span: [0, 0.25] };
      const shown = { shows: event, flights: [rises], landsAt: 0.3 };
      if (kind === "yikes")
        return { ...shown, moods: { [seat]: "shocked" }, sounds: ["card", "growl"] };
      if (kind !== "carry" && kind !== "boon") return { ...shown, sounds: ["card"] };
      action.cards = [...action.cards, card];
      /** @type {Flight} */
      const goes = {
        from: "shown",
        to: `${seat}-hand`,
        pieces: [() => tile(faces[card])],
        span: [0.55, 0.9],
      };
      return {
        ...shown,
        flights: [rises, goes],
        landsAt: 0.9,
        changes: [gain(seat, "sack", [card])],
        sounds: ["card"],
      };
    }
    case "sunken-crown.LairsWashedAway":
      return { touches: ["lairs"], sounds: ["card"] };
    case "sunken-crown.SunSet":
      return { touches: ["sky"], sounds: ["bell"] };
    case "sunken-crown.LeftInCentre":
      return move(island, "centre", [event.card]);
    case "sunken-crown.Paid":
      return move(`${event.seat}-hand`, "centre", [event.card], loss(event.seat, [event.card]));
    case "sunken-crown.Joined":
      return {
        ...move("centre", `${event.seat}-members`, [event.card]),
        touches: [`${event.seat}-boat`],
        moods: { [event.seat]: "glad" },
      };
    case "sunken-crown.Stowed":
      action.cards = [...action.cards, event.card];
      return {
        ...move(
          `${event.seat}-hand`,
          `${event.seat}-boat`,
          [event.card],
          gain(event.seat, "boat", [event.card]),
        ),
        moods: { [event.seat]: "glad" },
      };
    case "sunken-crown.Equipped": {
      action.equipped.add(`${event.seat} ${event.card}`);
      const amount = worth([event.card]) - worth(event.returned ? [event.returned] : []);
      return {
        ...move(`${event.seat}-hand`, `${event.seat}-members`, [event.card], {
          seat: event.seat,
          place: "boat",
          amount,
        }),
        touches: [`${event.seat}-boat`],
      };
    }
    case "sunken-crown.RobberyBegan":
      action.carry = event.carry;
      return { moods: { [event.seat]: "smug", [event.victim]: "shocked" }, sounds: ["swords"] };
    case "sunken-crown.LairEntered":
      return { sounds: ["growl"] };
    case "sunken-crown.Rolled":
      return { sounds: ["dice"] };
    case "sunken-crown.BoonPlayed":
    case "sunken-crown.PowerUsed":
      return {
        shows: event,
        touches: [`${event.seat}-hand`, `${event.seat}-members`],
        moods: { [event.seat]: "smug" },
        sounds: ["card"],
      };
    case "sunken-crown.Settled": {
      const { attacker, attacking_seat: robber, defending_seat: seat, attacker_won } = event;
      action.foe = attacker;
      /** @type {Partial<CrownBeat>} */
      const settled = {
        moods: { [seat]: attacker_won ? "cross" : "glad" },
        isNotable: true,
        sounds: ["swords"],
      };
      if (robber !== null)
        return {
          ...settled,
          moods: { ...settled.moods, [robber]: attacker_won ? "smug" : "cross" },
        };
      if (attacker_won) return settled;
      return {
        ...move("attacker", `${seat}-boat`, [attacker], gain(seat, "boat", [attacker])),
        ...settled,
      };
    }
    case "sunken-crown.BonusMoved":
      return { touches: ["bonus"], sounds: ["coins"] };
    case "sunken-crown.Taken": {
      const { seat, victim, card } = event;
      if (!card) return {};
      const { foe } = action;
      /** @param {CrownScene} scene */
      const taker = (scene) => (seat === null ? scene.faces[foe].name : nameOf(scene, seat));
      // The event does not say whether a yikes took it from the hand or from a member.
      const place = action.equipped.has(`${victim} ${card}`) ? "" : "sack";
      const changes =
        seat === null
          ? [loss(victim, [card], taker, place)]
          : [...robbed(victim, [card], taker), gain(seat, "sack", [card])];
      const touches = [`${victim}-members`, `${victim}-boat`];
      return {
        ...move(`${victim}-hand`, seat === null ? island : `${seat}-hand`, [card], ...changes),
        touches,
        moods: { [victim]: "cross" },
      };
    }
    case "sunken-crown.Plundered": {
      const { seat, victim, cards } = event;
      if (!cards.length) return {};
      const lost = robbed(victim, cards, (scene) => nameOf(scene, seat));
      return {
        ...move(`${victim}-hand`, `${seat}-boat`, cards, ...lost, gain(seat, "boat", cards)),
        touches: [`${victim}-members`, `${victim}-boat`],
      };
    }
    case "sunken-crown.LairMade":
      return move("shown", island, [event.card]);
    case "sunken-crown.LairTaken":
      return move(island, `${event.seat}-hand`, event.hoard, gain(event.seat, "sack", event.hoard));
    case "sunken-crown.Discarded":
      return move(`${event.seat}-hand`, "centre", [event.card], loss(event.seat, [event.card]));
    case "sunken-crown.TopsSwapped": {
      const [one, other] = event.islands.map((at) => `island-${at}`);
      const flights = [
        [one, other],
        [other, one],
      ].map(([from, to]) => ({ from, to, pieces: [cardBack] }));
      return { flights, landsAt: LANDS_AT, sounds: ["card"] };
    }
    case "sunken-crown.MovedByHand":
      return move(anchorOf(event.source), anchorOf(event.to), [event.card]);
    case "sunken-crown.TurnedUp":
      return move(`island-${event.island}`, "centre", [event.card]);
    case "sunken-crown.Ended":
      return {
        moods: Object.fromEntries(event.winners.map((seat) => [seat, "glad"])),
        sounds: ["end"],
      };
    default:
      return {};
  }
}

/** @param {P.Pile} pile */
const anchorOf = ({ kind, seat, at }) =>
  ({
    boat: `${seat}-boat`,
    hand: `${seat}-hand`,
    member: `${seat}-members`,
    lair: `island-${at}`,
    centre: "centre",
    discards: "centre",
  })[kind];
