/** @import * as P from "../protocol.js" */
/** @import { Mood } from "../match/beats.js" */
import { html } from "../ui.js";
import { portrait } from "./art.js";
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

/** A face on a seat's colour, or the seat's symbol. @param {number} seat @param {P.Face} [face] @param {Mood} [mood] */
export const badge = (seat, face, mood) => html`<span class="badge" style=${seatColour(seat)}>
  ${face ? portrait(face, mood) : icon(SYMBOLS[seat % SYMBOLS.length])}
</span>`;

/** @param {{cards: P.Cards, players: P.Player[]}} scene @param {number} seat @param {Mood} [mood] */
export const avatar = ({ cards, players }, seat, mood) =>
  badge(
    seat,
    cards.faces.find(({ id }) => id === players[seat].role),
    mood,
  );
