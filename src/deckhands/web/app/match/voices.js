// What the bots say. It follows from the public beats alone, so every device hears the same.
/** @import * as P from "../protocol.js" */
/** @import { Beat } from "./beats.js" */
import { hasMessage } from "../language.js";

const OWN_LINES = 2;
const SHARED_LINES = 8;
/** Notable beats that pass in silence after a remark. */
const QUIET_FOR = 1;

/**
 * Each bot uses up its own lines, and then the table's shared ones, before any comes again.
 * @param {Beat[]} beats @param {P.Player[]} players
 * @returns {Map<number, {seat: number, line: string}>} A message's id, by the number of its beat.
 */
export function remarksOn(beats, players) {
  const remarks = new Map();
  // Another cast begins elsewhere in each list.
  const shift = players.reduce((sum, { role }, seat) => sum + (seat + 1) * role.length, 0);
  /** @type {Record<string, number>} */
  const used = {};
  /** @param {string} list */
  function next(list) {
    used[list] = (used[list] ?? 0) + 1;
    return used[list] - 1;
  }
  let quiet = 0;
  for (const [number, { isNotable, moods = {} }] of beats.entries()) {
    if (!isNotable || quiet-- > 0) continue;
    const [seat] = Object.keys(moods)
      .map(Number)
      .filter((one) => players[one].person === null && players[one].bot !== null)
      .sort((one, other) => (used[one] ?? 0) - (used[other] ?? 0));
    if (seat === undefined) continue;
    next(`${seat}`);
    const spirits = moods[seat] === "smug" || moods[seat] === "glad" ? "up" : "down";
    const own = `${players[seat].role}-${spirits}`;
    const isOwn = (used[own] ?? 0) < OWN_LINES && hasMessage(`web-voice-${own}-1`);
    const [list, length] = isOwn ? [own, OWN_LINES] : [spirits, SHARED_LINES];
    const line = 1 + ((next(list) + shift) % length);
    remarks.set(number, { seat, line: `web-voice-${list}-${line}` });
    quiet = QUIET_FOR;
  }
  return remarks;
}
