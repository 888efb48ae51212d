// What the table shows for each event, and what stays on it afterwards.
/** @import { Content } from "../ui.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {"calm" | "smug" | "shocked" | "cross" | "glad"} Mood
 *
 * @typedef {object} Flight Pieces that go between two elements with a `data-anchor`.
 * @property {string | number} from
 * @property {string | number} to
 * @property {((scene: Scene<any>) => Content)[]} pieces
 * @property {[number, number]} [span] When they leave and land, as shares of the beat.
 *
 * @typedef {object} Result What the caption says.
 * @property {number} key The same for as long as it is one result.
 * @property {number | null} seat Whose face stands beside it.
 * @property {(scene: Scene<any>) => string[]} wordings From the fullest to the shortest.
 * @property {(scene: Scene<any>) => Content} [pictures]
 *
 * @typedef {object} Change A gain or a loss, which stays by its seat.
 * @property {number} seat
 * @property {number} amount
 * @property {string} [place] The name of a drawing, if the seat has several places.
 * @property {(scene: Scene<any>) => string} [taker] Whom it was lost to.
 * @property {string[]} [cards]
 *
 * @typedef {object} Beat One event on the table. It is made from public facts alone.
 * @property {number} episode The number of the event that began its tale or action.
 * @property {number} [turnOf] The seat whose turn it begins.
 * @property {Flight[]} [flights]
 * @property {number} [landsAt] The share of the beat after which all that follows takes effect.
 * @property {Result} [result]
 * @property {Change[]} [changes]
 * @property {Record<number, Mood>} [moods]
 * @property {boolean} [isNotable] A bot may remark on it.
 * @property {[string, string?]} [sounds] As it begins, and as it lands.
 */

export const LANDS_AT = 0.75;

/**
 * @typedef {object} Marks
 * @property {Result | undefined} result
 * @property {Record<number, Mood>} moods
 * @property {Map<number, Map<string, number>>} changes Each seat's latest, by place.
 */

/** What these beats leave on the table. @param {Beat[]} beats @returns {Marks} */
export function marksAfter(beats) {
  /** @type {Marks} */
  const marks = { result: undefined, moods: {}, changes: new Map() };
  const changedIn = new Map();
  let episode = -1;
  for (const beat of beats) {
    marks.moods =
      beat.episode === episode ? Object.assign(marks.moods, beat.moods) : { ...beat.moods };
    episode = beat.episode;
    marks.result = beat.result ?? marks.result;
    for (const { seat, amount, place = "" } of beat.changes ?? []) {
      const sums = (changedIn.get(seat) === episode && marks.changes.get(seat)) || new Map();
      if (amount < 0 && !sums.has(place)) sums.clear(); // what was gained elsewhere has gone
      marks.changes.set(seat, sums.set(place, (sums.get(place) ?? 0) + amount));
      changedIn.set(seat, episode);
    }
  }
  return marks;
}

/** Between the end of a seat's last turn and the start of this one. @param {Beat[]} beats @param {number} seat */
export function changesWhileAway(beats, seat) {
  const now = beats.findLastIndex(({ turnOf }) => turnOf === seat);
  const last = beats.findLastIndex(({ turnOf }, at) => at < now && turnOf === seat);
  const next = beats.findIndex(({ turnOf }, at) => at > last && turnOf !== undefined);
  return beats.slice(next, Math.max(0, now)).flatMap(({ changes = [] }) => changes);
}

/** Each seat's sum, with the reader's first and then the largest. @param {Change[]} changes @param {number | null} me */
export function netChanges(changes, me) {
  /** @type {Map<number, number>} */
  const sums = new Map();
  for (const { seat, amount } of changes) sums.set(seat, (sums.get(seat) ?? 0) + amount);
  const weight = (/** @type {[number, number]} */ [seat, sum]) =>
    seat === me ? Number.MAX_SAFE_INTEGER : Math.abs(sum) + Number(sum > 0) / 2;
  return [...sums].filter(([, sum]) => sum).sort((one, other) => weight(other) - weight(one));
}
