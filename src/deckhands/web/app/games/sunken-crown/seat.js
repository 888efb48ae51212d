/** @import * as P from "../../protocol.js" */
/** @import { CrownScene } from "./cards.js" */
import { icon } from "../../components/icon.js";
import { counted, html } from "../../ui.js";
import { someTiles, spread, wholeCard } from "./cards.js";

/** @param {P.Platoon} platoon */
export const scoreInWords = ({ stowed, carried, bonus }) =>
  `${stowed} in the boat, ${carried} carried${bonus ? `, ${bonus} for most yikes` : ""}`;

/** @param {CrownScene} scene @param {number} number */
export function seat(scene, number) {
  const { score, worth, hand, members, bonus } = scene.view.platoons[number];
  return html`<span class="haul">
      <span class="safe">${icon("sailboat")}<strong>${score}</strong><span class="unseen"> points.</span></span>
      <span class=${worth ? "at-risk" : "hint"}>${icon("hand")}<span class="unseen">Hand worth </span>${worth}</span>
    </span>
    <span class="plaque-more">
      ${members.map(({ draw, skill }, place) => html`<span class="figures">${place ? `and ${draw}, ${skill}` : `Draw ${draw}, Skill ${skill}`}</span>`)}
      ${hand.length > 0 && someTiles(scene, hand, 5)}
    </span>
    ${bonus > 0 && html`<span class="held"><span class="seal yikes">${icon("fangs")}</span><span class="unseen">Has most yikes.</span></span>`}`;
}

/** @param {CrownScene} scene @param {number} number */
export function seatDetails(scene, number) {
  const platoon = scene.view.platoons[number];
  const { faces } = scene;
  return html`<p><strong>${counted(platoon.score, "point")}</strong>: ${scoreInWords(platoon)}.</p>
    ${platoon.members.map(
      ({
        card,
        carry,
        draw,
        skill,
      }) => html`<h3>${`${faces[card].name}: Draw ${draw}, Skill ${skill}`}</h3>
        <div class="gallery">${wholeCard(faces[card])}${carry && wholeCard(faces[carry])}</div>`,
    )}
    <h3>In the hand: worth ${platoon.worth}, at risk, and scoring nothing</h3>${spread(scene, platoon.hand)}
    <h3>In the boat: safe for good</h3>${spread(scene, platoon.boat)}`;
}
