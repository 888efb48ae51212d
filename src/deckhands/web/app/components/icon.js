import { urlOf } from "../routing.js";
import { html } from "../ui.js";

// The icon set has no plain ones for these, so the style sheet draws them.
const STROKES = ["close", "back"];

/** An icon in the colour of the text. `or` stands in for a missing or unknown one. @param {string} name */
export function icon(name, or = "") {
  if (!or && STROKES.includes(name))
    return html`<span class="icon stroke-${name}" aria-hidden="true" />`;
  const tidy = /^[a-z0-9-]+$/.test(name) ? name : or;
  const url = urlOf(`icons/${tidy}.svg${or && tidy !== or ? `?or=${or}` : ""}`);
  return html`<span class="icon" aria-hidden="true" style=${{ "--icon": `url("${url}")` }} />`;
}
