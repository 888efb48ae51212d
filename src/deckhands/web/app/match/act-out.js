// Paces the updates of a match that no table runs: a lesson, or a second try.
/** @import * as P from "../protocol.js" */
import { showingTime } from "../net/seat-state.js";

const BETWEEN_MOVES = 400;
const TO_READ_A_CLAIM = 1200;

/** Until an update has been shown and read, or the table is tapped, which gives true. @param {P.Update} update */
export function shown(update) {
  const listening = new AbortController();
  const time = (update.window ? TO_READ_A_CLAIM : BETWEEN_MOVES) + showingTime(update);
  return new Promise((done) => {
    setTimeout(() => done(false), time);
    document.querySelector(".arena")?.addEventListener("click", () => done(true), listening);
  }).finally(() => listening.abort());
}
