/** @import * as P from "../protocol.js" */

/**
 * What one seat has been told of a match: the latest update, and the story so far.
 * @typedef {object} SeatState
 * @property {P.Update} update
 * @property {P.Event[]} events All of them.
 * @property {Record<number, number>} durations The seconds for which each is shown, by its number.
 * @property {P.StoryLine[]} lines
 * @property {number} at When the update came, by `performance.now`.
 * @property {SeatState} [before] As it was before this update.
 * @property {boolean} isCatchingUp Its events are old news, and are not acted out.
 */

/** @param {P.Update} update */
export const durationsOf = ({ first, durations }) =>
  Object.fromEntries(durations.map((seconds, at) => [first + at, seconds]));

/** How long the table takes to show an update, in milliseconds. @param {P.Update} update */
export const showingTime = (update) => 1000 * update.durations.reduce((sum, one) => sum + one, 0);

/** @param {SeatState | undefined} seatState @param {P.Update} update @returns {SeatState} */
export function extended(seatState, update) {
  const known = seatState?.events.length ?? 0;
  const isNews = update.first + update.events.length > known;
  return {
    update,
    events: [...(seatState?.events.slice(0, update.first) ?? []), ...update.events],
    durations: { ...seatState?.durations, ...durationsOf(update) },
    lines: [...(seatState?.lines ?? []), ...(isNews ? update.lines : [])],
    at: performance.now(),
    before: seatState && { ...seatState, before: undefined },
    isCatchingUp: !seatState,
  };
}
