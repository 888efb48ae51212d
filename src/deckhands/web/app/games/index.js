// How each game looks on any page. A new game adds its folder, and a line here and in `tables`.
import { drawing } from "../components/art.js";
import { t } from "../language.js";
import { characterCard } from "./sea-of-lies/cards.js";
import { wholeCard } from "./sunken-crown/cards.js";

/**
 * @typedef {object} GameLook
 * @property {string} title
 * @property {() => import("../ui.js").Content} art
 * @property {(face: import("../protocol.js").Face, marksSource: boolean) => import("../ui.js").Content} card
 */

/** @param {string} title A message's id. @param {string} art @param {GameLook["card"]} card @returns {GameLook} */
const look = (title, art, card) => ({
  get title() {
    return t(title);
  },
  art: () => drawing(art),
  card,
});

/** @type {Record<string, GameLook>} */
export const GAMES = {
  "sea-of-lies": look("web-lies-title", "ship", characterCard),
  "sunken-crown": look("web-crown-title", "island-1", wholeCard),
};
