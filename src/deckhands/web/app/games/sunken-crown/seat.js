/** @import * as P from "../../protocol.js" */
/** @import { CrownScene } from "./cards.js" */

import { drawing } from "../../components/art.js";
import { icon } from "../../components/icon.js";
import { t } from "../../language.js";
import { classes, html } from "../../ui.js";
import { isTired, someTiles, spread, tile, wholeCard } from "./cards.js";

const ROOM_AT_SEAT = 3;

/** @param {P.Platoon} platoon */
export const scoreInWords = ({ stowed, carried, bonus }) =>
  t(bonus ? "web-crown-score-with-bonus" : "web-crown-score", { stowed, carried, bonus });

/** @param {CrownScene} scene @param {number} number */
export function seat(scene, number) {
  const { faces, view } = scene;
  const { score, worth, hand, members, bonus } = view.platoons[number];
  const dearestFirst = hand.toSorted(
    (one, other) => (faces[other].value ?? 0) - (faces[one].value ?? 0),
  );
  /** A word where there is room for it. @param {string} symbol @param {string} word */
  const label = (symbol, word) =>
    members.length > 1 ? icon(symbol) : html`<small>${t(word)}\u00a0</small>`;
  /** @param {P.Member} member */
  const member = ({ card, carry, draw, skill }) => html`<span class="crewman">
    ${faces[card].kind === "crew" && tile({ ...faces[card], value: null })}
    <span class="figures" aria-hidden="true"><span class="draw">${label("card-pickup", "web-crown-short-draw")}${draw}</span><span>${label("broadsword", "web-crown-short-skill")}${skill}</span></span>
    <span class="unseen">${t("web-crown-figures", { draw, skill })}. </span>${carry && tile({ ...faces[carry], value: null })}
  </span>`;
  return html`<span class="safe" data-anchor=${`${number}-boat`}>
      ${drawing("boat")}<strong>${score}</strong><span class="unseen"> ${t("web-crown-points", { score })}.</span>
    </span>
    <span class="crewmen" data-anchor=${`${number}-members`}>${members.map(member)}</span>
    <span class=${classes("at-risk", hand.length > 0 && "laden")} data-anchor=${`${number}-hand`}>
      ${drawing("sack")}<small aria-hidden="true">${t("web-crown-hand")}</small><span class="unseen">${t("web-crown-hand-worth")} </span><strong>${worth}</strong>${someTiles(scene, dearestFirst, ROOM_AT_SEAT)}
    </span>
    ${bonus > 0 && html`<span class="held"><span class="bonus">${icon("fangs")}+${bonus}</span><span class="unseen">${t("web-crown-has-bonus")}</span></span>`}`;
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
