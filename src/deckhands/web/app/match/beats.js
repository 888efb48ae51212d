// What the table shows for each event, and what stays on it afterwards.
/** @import { Content } from "../ui.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {import("../components/art.js").Mood} Mood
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
 * @property {Map<number, {episode: number, sums: Map<string, number>}>} changes Each seat's latest, by place.
 * @property {number} episode The latest.
 */

/** What these beats leave on the table. @param {Beat[]} beats @returns {Marks} */
export function marksAfter(beats) {
  /** @type {Marks} */
  const marks = { result: undefined, moods: {}, changes: new Map(), episode: -1 };
  for (const { episode, moods, result, changes = [] } of beats) {
    marks.moods = Object.assign(episode === marks.episode ? marks.moods : {}, moods);
    marks.episode = episode;
    marks.result = result ?? marks.result;
    for (const { seat, amount, place = "" } of changes) {
      const last = marks.changes.get(seat);
      const sums = last?.episode === episode ? last.sums : new Map();
      const before = sums.get(place) ?? 0;
      // A find must not hide a loss from the same place.
      sums.set(place, place && before * amount < 0 ? amount : before + amount);
      marks.changes.set(seat, { episode, sums });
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
