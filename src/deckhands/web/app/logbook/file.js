// The logbook as a file: export, and an import that adds all of a file or none of it.
/** @import { Count, Logged } from "./entries.js" */
/** @import { FirstTry } from "./store.js" */
import { GAMES } from "../games/index.js";
import { t } from "../language.js";
import { recall, remember } from "../storage.js";
import { addImported, getEverything } from "./store.js";

const KIND = "deckhands logbook";
const FORMAT = 1;
const LARGEST_PART = 40e6; // in characters, so that every file is one that can be imported

/**
 * @template T @typedef {T & {check: number}} Checked
 */
/**
 * @typedef {{kind: string, format: number, earlier: Record<string, Count>, tries: Checked<FirstTry>[], matches: Checked<Logged>[]}} LogbookFile
 */

/** FNV-1a of its JSON with the keys in order, so that the file's layout does not matter. @param {object} item */
function checksum(item) {
  const text = JSON.stringify(item, (_, value) =>
    value?.constructor === Object
      ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
      : value,
  );
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** @template {object} T @param {T} item @returns {Checked<T>} */
const checked = (item) => ({ ...item, check: checksum(item) });

/** One, unless the logbook is very large. @returns {Promise<LogbookFile[]>} */
export async function logbookInParts() {
  const { matches, tries } = await getEverything();
  const head = {
    kind: KIND,
    format: FORMAT,
    earlier: recall().againstBots,
    tries: tries.map(checked),
  };
  /** @type {Logged[][]} */
  const parts = [[]];
  let size = 0;
  for (const match of matches) {
    const part = Math.floor(size / LARGEST_PART);
    parts[part] ??= [];
    parts[part].push(match);
    size += match.record.length;
  }
  return parts.map((part) => ({ ...head, matches: part.map(checked) }));
}

/** @param {unknown[]} values */
const areText = (...values) => values.every((one) => typeof one === "string");
/** @param {unknown[]} values */
const areCounts = (...values) =>
  values.every((one) => Number.isSafeInteger(one) && Number(one) >= 0);
/** @param {unknown} value */
const isShare = (value) => typeof value === "number" && value >= 0 && value <= 1;
/** @param {number} value */
const isMoment = (value) => new Date(value).getTime() === value;
/** @param {string} date */
const isDate = (date) => new Date(date).toISOString().slice(0, 10) === date;

/** @param {Count} count */
const isCount = ({ played, won }) => areCounts(played, won) && won <= played;

/** @param {FirstTry} one */
const isTry = ({ game, date, code, at, result }) =>
  Object.hasOwn(GAMES, game) &&
  isDate(date) &&
  areText(code) &&
  isMoment(at) &&
  (!result ||
    (areText(result.id) &&
      areCounts(result.place, result.players) &&
      Number.isInteger(result.score)));

/** @param {Logged} match */
const isMatch = ({ id, at, game, seat, players, habits, daily, slips = [], record }) =>
  areText(id, record) &&
  /^[\w-]+$/.test(id) &&
  isMoment(at) &&
  Object.hasOwn(GAMES, game) &&
  areCounts(seat) &&
  players.length > Math.max(1, seat) &&
  players.every(
    ({ name, role, role_name, bot, score }) =>
      areText(name, role, role_name) && (bot === null || areText(bot)) && Number.isInteger(score),
  ) &&
  Object.values(habits).every(
    ({ times, occasions, sound }) => isCount({ played: occasions, won: times }) && isShare(sound),
  ) &&
  (daily === null || isDate(daily.date)) &&
  slips.every(({ step, turn, cost }) => areCounts(step, turn) && isShare(cost));

/** A test that trips over what it is given has failed. @param {() => boolean} test */
function passes(test) {
  try {
    return test();
  } catch {
    return false;
  }
}

/**
 * Throws at the first that is damaged.
 * @template {object} T @param {Checked<T>[]} items @param {(item: T) => boolean} isWhole @param {string} complaint
 */
const unpacked = (items, isWhole, complaint) =>
  items.map((item, at) => {
    const { check, ...rest } = Object(item);
    if (passes(() => isWhole(rest) && check === checksum(rest))) return /** @type {T} */ (rest);
    throw new Error(t(complaint, { number: at + 1, count: items.length }));
  });

/** Checks all of it, and gives the function that adds it. @param {LogbookFile} file */
export function prepareImport(file) {
  if (file?.kind !== KIND) throw new Error(t("web-logbook-not-one"));
  if (file.format > FORMAT) throw new Error(t("web-logbook-later"));
  const isWhole = () =>
    file.format === FORMAT &&
    [file.tries, file.matches].every(Array.isArray) &&
    Object.values(file.earlier).every(isCount);
  if (!passes(isWhole)) throw new Error(t("web-logbook-damaged"));
  const matches = unpacked(file.matches, isMatch, "web-logbook-damaged-match");
  const tries = unpacked(file.tries, isTry, "web-logbook-damaged-try");
  return async () => {
    const added = await addImported(matches, tries);
    addEarlier(file.earlier);
    return { added, known: matches.length - added };
  };
}

/** Version 1.0.0's counts have nothing to tell two devices' apart by, so the larger stands. @param {Record<string, Count>} counts */
export const addEarlier = (counts) =>
  remember(({ againstBots }) => {
    for (const game of Object.keys(GAMES))
      if (counts[game]?.played > (againstBots[game]?.played ?? 0)) againstBots[game] = counts[game];
  });

/** It also takes the logbook out of the static site's backup. @param {File} file */
export async function importLogbook(file) {
  const text = await file.text();
  /** @type {any} */
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Error(t(text.includes(`"${KIND}"`) ? "web-logbook-damaged" : "web-logbook-not-one"));
  }
  return prepareImport(data?.logbook ?? data)();
}
