// What this browser remembers. If storage is blocked, it lasts as long as the page.

const KEY = "deckhands";
const FORMAT = 1;

/**
 * @typedef {object} Place A table that this browser has a token for.
 * @property {string} token
 * @property {number} seen When it was last there, in milliseconds.
 * @property {string} [game] Once known.
 * @property {string[]} [others] The other people's names.
 * @property {string} [phase]
 * @property {string} [role] The name of one's character or captain.
 * @property {string} [houseRole] Its id, if it is a card of ours, whose name each language has.
 * @property {number} [turn]
 * @property {(string | null)[]} [winners] Their names, with null for oneself.
 * @property {string} [title] The game's, in English, as version 1.0.0 kept it.
 * @property {string} [standing] The same, for the turn or the winners.
 * @property {(number | "bots")[]} [muted] Whose table talk is hidden, by the id of each person.
 * @property {number} [match] The number of its latest.
 * @property {number} [logged] The last match that the logbook has asked about.
 * @property {number} [counted] The last match that version 1.0.0 put into `againstBots`.
 * @property {boolean} [isGone] The server did not know it, so the logbook has stopped asking.
 * @property {boolean} [isDaily] Its first match is a daily deal.
 *
 * @typedef {object} Stored
 * @property {number} format
 * @property {string} name
 * @property {boolean} muted
 * @property {string} language Empty while it follows the browser.
 * @property {string} screenLanguage The same, for a big screen.
 * @property {string} launch The secret with which `deckhands` opened this browser.
 * @property {string} tunnel The last link of a tunnel that this browser's host was shown.
 * @property {("wifi" | "tunnel")[]} waysIn Those that the host opened and has not closed. A restart closes them.
 * @property {string} level Of the bots at a new table.
 * @property {Record<string, {seats?: number, role?: string}>} solo By game, the choices for playing the bots.
 * @property {Record<string, Place>} places By code.
 * @property {Record<string, string>} joinKeys By code, while a join is under way.
 * @property {Record<string, string>} screens The tokens of big screens, by code.
 * @property {Record<string, {played: number, won: number}>} againstBots By game, as version 1.0.0 counted them.
 */

/** @type {Stored} */
let latest = {
  format: FORMAT,
  name: "",
  muted: false,
  language: "",
  screenLanguage: "",
  launch: "",
  tunnel: "",
  waysIn: [],
  level: "normal",
  solo: {},
  places: {},
  joinKeys: {},
  screens: {},
  againstBots: {},
};
let isStored = true;

/** It is read afresh each time, since another tab may have written it. */
export function recall() {
  try {
    const stored = isStored ? JSON.parse(localStorage.getItem(KEY) ?? "{}") : {};
    if (stored.format > FORMAT) isStored = false;
    else latest = { ...latest, ...stored };
  } catch {
    // Barred or damaged: what the page has will do.
  }
  return latest;
}

/** @param {(stored: Stored) => void} change */
export function remember(change) {
  change(recall());
  try {
    if (isStored) localStorage.setItem(KEY, JSON.stringify(latest));
  } catch {
    isStored = false;
  }
}

/** With one key, two tabs, or a second try after a lost reply, join as one person. @param {string} code */
export function joinKey(code) {
  const fresh = [...crypto.getRandomValues(new Uint32Array(5))].join("-").padEnd(22, "-");
  remember(({ joinKeys }) => {
    joinKeys[code] ??= fresh;
  });
  return recall().joinKeys[code];
}

/** @param {import("./protocol.js").Ticket} ticket */
export function keepTicket({ code, token }) {
  remember(({ places, joinKeys }) => {
    places[code] = { ...places[code], token, seen: Date.now() };
    delete joinKeys[code];
  });
}

/** Only if it still has this token: another tab may have joined again. @param {string} code @param {string} token */
export function forgetPlace(code, token) {
  remember(({ places }) => places[code]?.token === token && delete places[code]);
}

/** @param {string} code @param {Partial<Place>} notes */
export function notePlace(code, notes) {
  remember(({ places }) => places[code] && Object.assign(places[code], notes));
}

/** The latest first. */
export const placesByAge = () =>
  Object.entries(recall().places).sort(([, one], [, other]) => other.seen - one.seen);
