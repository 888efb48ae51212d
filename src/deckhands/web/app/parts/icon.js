import { urlOf } from "../routing.js";
import { html } from "../ui.js";

/** An icon in the colour of the text. `or` stands in for a missing or unknown one. @param {string} name */
export function icon(name, or = "") {
  const tidy = /^[a-z0-9-]+$/.test(name) ? name : or;
  const url = urlOf(`icons/${tidy}.svg${or && tidy !== or ? `?or=${or}` : ""}`);
  return html`<span class="icon" aria-hidden="true" style=${{ "--icon": `url("${url}")` }} />`;
}
