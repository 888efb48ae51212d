// The caption for each thing that happens in The Sunken Crown.
/** @import * as P from "../../protocol.js" */
/** @import { Result } from "../../match/beats.js" */
/** @import { CrownScene } from "./cards.js" */

import { t } from "../../language.js";
import { nameOf } from "../../match/scene.js";
import { islandName, lootInWords, someTiles } from "./cards.js";

const AFTERMATH = /\.(Taken|Plundered|BonusMoved|LairMade|LairTaken)$/;
const ROOM_FOR_TILES = 3;

/** Whether it plays a boon or a power. @param {P.Event} [event] */
export const isEffect = (event) => /\.(BoonPlayed|PowerUsed)$/.test(event?.type ?? "");

/**
 * @param {P.Event[]} events @param {number} number @param {import("./beats.js").Action} action
 * @param {Record<string, P.Face>} faces
 * @returns {Result | undefined}
 */
export function resultOf(events, number, action, faces) {
  const event = events[number];
  /**
   * @param {string} id @param {number | null} seat
   * @param {{card?: string, victim?: number, loot?: string[], tiles?: string[], island?: number}} [facts]
   * @returns {Result}
   */
  function result(id, seat, { card, victim, loot = [], tiles = loot, island = 0 } = {}) {
    /** @param {CrownScene} scene @param {boolean} isBrief */
    const wording = (scene, isBrief) =>
      t(`web-crown-result-${id}`, {
        who: seat === null ? "" : nameOf(scene, seat),
        victim: victim === undefined ? "" : nameOf(scene, victim),
        you:
          scene.me === null
            ? "no"
            : scene.me === seat
              ? "who"
              : scene.me === victim
                ? "victim"
                : "no",
        card: card ? faces[card].name : "",
        loot: lootInWords(scene, loot, isBrief),
        island: islandName(island),
      });
    return {
      key: number,
      seat,
      wordings: (scene) => [wording(scene, false), wording(scene, true)],
      pictures: (scene) => tiles.length > 0 && someTiles(scene, tiles, ROOM_FOR_TILES),
    };
  }
  switch (event.type) {
    case "sunken-crown.Explored":
      return result("explores", event.seat, event);
    case "sunken-crown.Flipped":
      return {
        ...result("explores", event.seat, { island: action.island, tiles: action.cards }),
        key: action.episode,
      };
    case "sunken-crown.CalledOff":
      return result("called-off", null);
    case "sunken-crown.RobberyBegan":
      return result("raids", event.seat, { victim: event.victim });
    case "sunken-crown.LairEntered":
      return result("enters-lair", event.seat, { card: event.card });
    case "sunken-crown.Stowed":
      return { ...result("stows", event.seat, { tiles: action.cards }), key: action.episode };
    case "sunken-crown.Equipped":
      return result(event.returned ? "swaps" : "equips", event.seat, {
        card: event.card,
        loot: event.returned ? [event.returned] : [],
        tiles: [event.card],
      });
    case "sunken-crown.Joined":
      return result("hires", event.seat, { card: event.card, tiles: [event.card] });
    case "sunken-crown.BoonPlayed":
      return result("plays", event.seat, { card: event.card, tiles: [event.card] });
    case "sunken-crown.PowerUsed":
      return result("uses", event.seat, { card: event.card, tiles: [event.card] });
    case "sunken-crown.Settled": {
      const { attacker: card, attacking_seat: robber, defending_seat: victim } = event;
      const loot = lootAfter(events, number);
      if (robber !== null && !event.attacker_won)
        return result("repels", victim, { victim: robber });
      if (robber !== null)
        return result(loot.length ? "robs" : "robs-nothing", robber, { victim, loot });
      if (event.attacker_won)
        return result(loot.length ? "mauled" : "beaten", victim, { card, loot });
      return result(loot.length ? "slays-for-hoard" : "slays", victim, {
        card,
        tiles: [card, ...loot],
      });
    }
    case "sunken-crown.Taken": {
      if (!isEffect(events[action.episode]) || !event.card || event.seat === null) return;
      return result("robs", event.seat, { victim: event.victim, loot: [event.card] });
    }
    case "sunken-crown.BonusMoved":
      return result(
        event.seats.length === 1 ? "bonus" : "bonus-shared",
        event.seats.length === 1 ? event.seats[0] : null,
      );
    case "sunken-crown.SunSet":
      return result(
        events[number + 1]?.type === "sunken-crown.Ended" ? "nightfall" : "sunset",
        null,
      );
    case "sunken-crown.LairsWashedAway":
      return result("tide", null);
    case "sunken-crown.Tired":
      return result("tired", event.seat, { card: event.member, tiles: [event.member] });
    case "sunken-crown.Discarded":
      return result("discards", event.seat, { card: event.card, tiles: [event.card] });
  }
}

/** The cards that change hands because of a settled challenge. @param {P.Event[]} events @param {number} number */
function lootAfter(events, number) {
  const loot = [];
  for (let at = number + 1; at < events.length && AFTERMATH.test(events[at].type); at++) {
    const event = events[at];
    if (event.type === "sunken-crown.Taken" && event.card) loot.push(event.card);
    if (event.type === "sunken-crown.Plundered") loot.push(...event.cards);
    if (event.type === "sunken-crown.LairTaken") loot.push(...event.hoard);
  }
  return loot;
}
