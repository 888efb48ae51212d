/** @import * as P from "../../protocol.js" */
/** @import { CrownScene } from "./cards.js" */

import { icon } from "../../components/icon.js";
import { t } from "../../language.js";
import { html } from "../../ui.js";
import { isTired, someTiles, spread, wholeCard } from "./cards.js";

/** @param {P.Platoon} platoon */
export const scoreInWords = ({ stowed, carried, bonus }) =>
  t(bonus ? "web-crown-score-with-bonus" : "web-crown-score", { stowed, carried, bonus });

/** @param {CrownScene} scene @param {number} number */
export function seat(scene, number) {
  const { score, worth, hand, members, bonus } = scene.view.platoons[number];
  return html`<span class="haul">
      <span class="safe">${icon("sailboat")}<strong>${score}</strong><span class="unseen"> ${t("web-crown-points", { score })}.</span></span>
      <span class=${worth ? "at-risk" : "hint"}>${icon("hand")}<span class="unseen">${t("web-crown-hand-worth")} </span>${worth}</span>
    </span>
    <span class="plaque-more">
      ${members.map(({ draw, skill }, place) => html`<span class="figures">${t(place ? "web-crown-next-figures" : "web-crown-short-figures", { draw, skill })}</span>`)}
      ${hand.length > 0 && someTiles(scene, hand, 5)}
    </span>
    ${bonus > 0 && html`<span class="held"><span class="seal yikes">${icon("fangs")}</span><span class="unseen">${t("web-crown-has-bonus")}</span></span>`}`;
}

/** @param {CrownScene} scene @param {number} number */
export function seatDetails(scene, number) {
  const platoon = scene.view.platoons[number];
  const { faces } = scene;
  return html`<p><strong>${`${platoon.score} ${t("web-crown-points", { score: platoon.score })}`}</strong>: ${scoreInWords(platoon)}.</p>
    ${platoon.members.map(
      (
        { card, carry, draw, skill },
        place,
      ) => html`<h3>${`${faces[card].name}: ${t("web-crown-figures", { draw, skill })}`}</h3>
        ${isTired(scene.view, number, place) && html`<p class="hint">${t("web-crown-tired")}</p>`}
        <div class="gallery">${wholeCard(faces[card])}${carry && wholeCard(faces[carry])}</div>`,
    )}
    <h3>${t("web-crown-in-hand", { worth: platoon.worth })}</h3>${spread(scene, platoon.hand)}
    <h3>${t("web-crown-in-boat")}</h3>${spread(scene, platoon.boat)}`;
}
