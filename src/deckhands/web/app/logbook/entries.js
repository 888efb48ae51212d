// What the logbook holds of a match, and the totals that it keeps up as matches are added.
/** @import * as P from "../protocol.js" */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} at When it began, in milliseconds.
 * @property {string} game
 * @property {number} seat
 * @property {P.LoggedPlayer[]} players
 * @property {Record<string, P.HabitCount>} habits
 * @property {P.Daily | null} daily
 * @property {boolean} wasCounted It is also in the count of wins that version 1.0.0 kept.
 * @property {Slip[]} [slips] Once the coach has been through it.
 *
 * @typedef {{step: number, turn: number, cost: number, isMended: boolean}} Slip
 * @typedef {Entry & {record: string}} Logged
 * @typedef {{played: number, won: number}} Count
 *
 * @typedef {object} Totals Of one game.
 * @property {Count} all
 * @property {Count} counted Those that `wasCounted`.
 * @property {Map<string, Count>} levels As `levelOf` gives them.
 * @property {Map<string, Count>} roles Ours only.
 * @property {Map<string, {times: number, occasions: number, sound: number}>} habits With `sound` as a number of times.
 */

export const [PEOPLE, MIXED] = ["people", "mixed"];

/** @returns {Totals} */
export const noTotals = () => ({
  all: { played: 0, won: 0 },
  counted: { played: 0, won: 0 },
  levels: new Map(),
  roles: new Map(),
  habits: new Map(),
});

/** @param {Entry} entry */
export const rivalsIn = ({ players, seat }) => players.filter((_, other) => other !== seat);

/** The rivals' level, if they are all bots of one. @param {Entry} entry */
export function levelOf(entry) {
  const [first, ...others] = new Set(rivalsIn(entry).map(({ bot }) => bot));
  return first === null || others.includes(null) ? PEOPLE : others.length ? MIXED : first;
}

/** From 1. Those with the same score share a place. @param {Entry} entry */
export function placeIn(entry) {
  const own = entry.players[entry.seat];
  return own.won
    ? 1
    : 1 + rivalsIn(entry).filter(({ won, score }) => won || score > own.score).length;
}

/** @param {Count[]} counts @returns {Count} */
export const sumOf = (...counts) => ({
  played: counts.reduce((sum, { played }) => sum + played, 0),
  won: counts.reduce((sum, { won }) => sum + won, 0),
});

/** @param {Totals} totals @param {Entry} entry */
export function addTo(totals, entry) {
  const own = entry.players[entry.seat];
  const one = { played: 1, won: Number(own.won) };
  /** @param {Map<string, Count>} counts @param {string} key */
  const count = (counts, key) => counts.set(key, sumOf(counts.get(key) ?? sumOf(), one));
  totals.all = sumOf(totals.all, one);
  if (entry.wasCounted) totals.counted = sumOf(totals.counted, one);
  count(totals.levels, levelOf(entry));
  if (own.house_role) count(totals.roles, own.role);
  for (const [habit, { times, occasions, sound }] of Object.entries(entry.habits)) {
    const before = totals.habits.get(habit) ?? { times: 0, occasions: 0, sound: 0 };
    totals.habits.set(habit, {
      times: before.times + times,
      occasions: before.occasions + occasions,
      sound: before.sound + sound * occasions,
    });
  }
}

/** Version 1.0.0's count, without the matches that are in the logbook too. @param {Totals} totals @param {Count} [kept] */
export function countedEarlier({ counted }, kept = sumOf()) {
  const played = Math.max(0, kept.played - counted.played);
  return { played, won: Math.min(played, Math.max(0, kept.won - counted.won)) };
}

/** @param {Totals} totals @param {Count} [kept] Version 1.0.0's count. */
export function againstBots(totals, kept) {
  const bots = [...totals.levels].filter(([level]) => level !== PEOPLE).map(([, count]) => count);
  return sumOf(...bots, countedEarlier(totals, kept));
}
