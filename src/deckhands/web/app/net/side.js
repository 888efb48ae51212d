/** @import * as P from "../protocol.js" */

/**
 * One seat's side of a match: the latest update, and the story so far.
 * @typedef {object} Side
 * @property {P.Update} update
 * @property {P.Event[]} events All of them.
 * @property {P.Line[]} lines
 * @property {number} at When the update came, by `performance.now`.
 * @property {Side} [before] As it was before this update.
 * @property {boolean} isCatchingUp Its events are old news, and are not acted out.
 */

/** @param {Side | undefined} side @param {P.Update} update @returns {Side} */
export function extended(side, update) {
  const known = side?.events.length ?? 0;
  const isNews = update.first + update.events.length > known;
  return {
    update,
    events: [...(side?.events.slice(0, update.first) ?? []), ...update.events],
    lines: [...(side?.lines ?? []), ...(isNews ? update.lines : [])],
    at: performance.now(),
    before: side && { ...side, before: undefined },
    isCatchingUp: !side,
  };
}
