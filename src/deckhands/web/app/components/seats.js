/** @import * as P from "../protocol.js" */
import { html } from "../ui.js";
import { icon } from "./icon.js";

const SYMBOLS = [
  "anchor",
  "ship-wheel",
  "sea-star",
  "compass",
  "spiral-shell",
  "lighthouse",
  "pirate-skull",
];

/** @param {number} seat */
export const seatColour = (seat) => ({ "--seat": `var(--seat-${seat % SYMBOLS.length})` });

/** @param {number} seat @param {string} [name] An icon, in place of the seat's own symbol. */
export function badge(seat, name = "") {
  const symbol = icon(name, SYMBOLS[seat % SYMBOLS.length]);
  return html`<span class="badge" style=${seatColour(seat)}>${symbol}</span>`;
}

/**
 * A seat shows its character's icon, unless another seat has the same one.
 * @param {{cards: P.Cards, players: P.Player[]}} scene @param {number} seat
 */
export function avatar({ cards, players }, seat) {
  const icons = players.map(({ role }) => cards.faces.find(({ id }) => id === role)?.icon);
  return badge(seat, icons.filter((name) => name === icons[seat]).length > 1 ? "" : icons[seat]);
}
