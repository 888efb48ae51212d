import { html } from "../ui.js";

const MARGIN = 4; // in squares; a scanner needs it

/** Drawn in the page, so that its link is in no picture's address. @param {string[]} rows With "1" for dark. @param {string} label */
export function qrCode(rows, label) {
  const size = rows.length + 2 * MARGIN;
  const squares = rows.flatMap((row, y) =>
    [...row].map((square, x) => (square === "1" ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")),
  );
  return html`<svg class="qr" role="img" aria-label=${label} viewBox=${`0 0 ${size} ${size}`} shape-rendering="crispEdges">
    <rect width=${size} height=${size} fill="#fff" /><path d=${squares.join("")} fill="#000" />
  </svg>`;
}
