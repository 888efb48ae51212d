// What this browser remembers. Where storage is barred, it lasts as long as the page.

const KEY = "deckhands";
const FORMAT = 1;

/**
 * @typedef {object} Place A table that this browser has a token for.
 * @property {string} token
 * @property {number} seen When it was last there, in milliseconds.
 * @property {string} [title] The game's, once known.
 * @property {string[]} [others] The other people's names.
 * @property {string} [phase]
 * @property {number} [counted] The last match that went into the record against bots.
 *
 * @typedef {object} Memory
 * @property {number} format
 * @property {string} name
 * @property {boolean} muted
 * @property {string} level Of the bots at a new table.
 * @property {Record<string, Place>} places By code.
 * @property {Record<string, string>} screens The tokens of big screens, by code.
 * @property {Record<string, {played: number, won: number}>} againstBots By game.
 */

/** @type {Memory} */
let latest = {
  format: FORMAT,
  name: "",
  muted: false,
  level: "normal",
  places: {},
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

/** @param {(memory: Memory) => void} change */
export function remember(change) {
  change(recall());
  try {
    if (isStored) localStorage.setItem(KEY, JSON.stringify(latest));
  } catch {
    isStored = false;
  }
}

/** @param {import("./protocol.js").Ticket} ticket */
export function keepTicket({ code, token }) {
  remember((memory) => {
    memory.places[code] = { token, seen: Date.now() };
  });
}

/** @param {string} code */
export function forgetPlace(code) {
  remember((memory) => delete memory.places[code]);
}

/** @param {string} code @param {import("./protocol.js").TableState} table @param {string} title */
export function notePlace(code, table, title) {
  const others = table.people.filter(({ id }) => !table.you.includes(id)).map(({ name }) => name);
  remember(({ places }) => {
    if (places[code])
      Object.assign(places[code], { title, others, phase: table.phase, seen: Date.now() });
  });
}

/** @param {string} code @param {number} match @param {string} game @param {boolean} won */
export function countAgainstBots(code, match, game, won) {
  remember(({ places, againstBots }) => {
    if (!places[code] || (places[code].counted ?? 0) >= match) return;
    places[code].counted = match;
    const before = againstBots[game] ?? { played: 0, won: 0 };
    againstBots[game] = { played: before.played + 1, won: before.won + Number(won) };
  });
}
