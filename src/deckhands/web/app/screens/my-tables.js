// The home page's list of the tables that this browser has a seat at.
/** @import { Place } from "../storage.js" */

import { button, iconButton } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { go } from "../routing.js";
import { forgetPlace, recall } from "../storage.js";
import { capitalised, html, listed } from "../ui.js";

/** The latest first. */
export const placesByAge = () =>
  Object.entries(recall().places).sort(([, one], [, other]) => other.seen - one.seen);

/** @param {Place} place */
function about({ others = [], phase, role, standing }) {
  const company = others.length ? `with ${listed(others)}` : phase !== "lobby" && "against bots";
  const state = phase === "lobby" ? "in the lobby" : standing;
  return capitalised([role && `as ${role}`, company, state].filter(Boolean).join(", "));
}

/** @param {[string, Place][]} places @param {() => void} onChange */
export function placeList(places, onChange) {
  /** @param {[string, Place]} entry */
  function row([code, place]) {
    const { title = "a table", phase, seen, token } = place;
    const when = new Date(seen).toLocaleString("en-GB", {
      day: "numeric",
      month: "short",
      hour: "2-digit",
      minute: "2-digit",
    });
    const label = html`<strong>${phase === "over" ? `Finished: ${title}` : `Go back to ${title}`}</strong>
      <small>${about(place)}</small><small>${when}, table <span translate="no">${code}</span></small>`;
    async function forget() {
      const isSure = await confirmed({
        title: `Forget table ${code}?`,
        text: `${about(place)}. This browser loses its seat there for good, with the match and its replay. Only a host who is at that table could hand the seat back.`,
        action: "Yes, forget it",
        cancel: "Keep it",
      });
      if (isSure) forgetPlace(code, token);
      onChange();
    }
    const icon = phase === "over" ? "laurel-crown" : "sailboat";
    return html`<div class="place" key=${code}>
      ${button(label, () => go(`t/${code}`), { kind: "quiet", icon })}
      ${iconButton(`Forget table ${code}`, "close", forget)}
    </div>`;
  }
  return html`<div class="places">${places.map(row)}</div>`;
}
