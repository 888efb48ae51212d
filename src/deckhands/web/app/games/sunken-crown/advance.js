// Moves the drawn view of The Sunken Crown on, as each beat lands.
/** @import * as P from "../../protocol.js" */
/** @import { CrownBeat } from "./beats.js" */

/** @param {CrownBeat} beat */
const placesOf = ({ flights = [], touches = [] }) => [
  ...flights.flatMap(({ from, to }) => [from, to]),
  ...touches,
];

/**
 * Each place takes its look in the next view as the last piece lands there, and a score is only
 * the sum of the parts that have landed.
 * @param {P.CrownView} view @param {P.Event} event @param {CrownBeat[]} beats @param {P.CrownView} next
 * @returns {P.CrownView}
 */
export function advance(view, event, [beat, ...later], next) {
  const busy = later.flatMap(placesOf);
  const lands = (/** @type {string} */ place) =>
    placesOf(beat).includes(place) && !busy.includes(place);
  const platoons = view.platoons.map((old, seat) => {
    const { hand, worth, members, boat, stowed, carried, bonus } = next.platoons[seat];
    const now = {
      ...old,
      ...(lands(`${seat}-hand`) && { hand, worth }),
      ...(lands(`${seat}-members`) && { members }),
      ...(lands(`${seat}-boat`) && { boat, stowed, carried }),
      ...(lands("bonus") && { bonus }),
    };
    return { ...now, score: now.stowed + now.carried + now.bonus };
  });
  const isEntering =
    event.type === "sunken-crown.Explored" || event.type === "sunken-crown.LairEntered";
  return {
    ...view,
    platoons,
    islands: view.islands.map((old, at) => {
      if (lands(`island-${at}`) || lands("lairs")) return next.islands[at];
      const isNewLair = event.type === "sunken-crown.LairMade" && event.island === at;
      return isNewLair ? { ...old, lair: [event.card] } : old;
    }),
    ...(isEntering && { island: event.island }),
    ...(lands("centre") && { centre: next.centre, newcomers: next.newcomers }),
    ...(lands("sky") && { sunsets: next.sunsets }),
    ...(beat.turnOf !== undefined && { turn: beat.turnOf }),
  };
}
