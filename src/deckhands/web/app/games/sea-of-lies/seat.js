/** @import { LiesScene } from "./cards.js" */

import { icon } from "../../components/icon.js";
import { t } from "../../language.js";
import { html, range } from "../../ui.js";
import { characterCard, kindSeal, shortName, victims } from "./cards.js";

const MOST_DRAWN = 24;

/** Crew as a number, and as tokens in fives and ones. @param {number} count */
export function crew(count) {
  const drawn = count > MOST_DRAWN ? 20 : count;
  return html`<span class="crew"><strong>${count}</strong><span class="unseen"> ${t("web-lies-crew", { crew: count })}.</span>
    <span class="tokens">
      ${range(Math.floor(drawn / 5)).map(() => html`<i class="token five" />`)}
      <span class="ones">${range(drawn % 5).map(() => html`<i class="token" />`)}</span>
    </span>
  </span>`;
}

/** @param {LiesScene} scene @param {number} number */
function cardsKnown({ view }, number) {
  const known = view.known[number];
  return known ? [{ kind: known, card: t("web-lies-a-kind", { kind: known }) }] : [];
}

/** @param {LiesScene} scene @param {number} number */
export function seat(scene, number) {
  const { view, faces, players, me } = scene;
  const isTarget = victims(view).includes(number) && view.phase === "contest";
  const role = faces[view.seats[number]].name;
  const { name, person, bot } = players[number];
  // A bot goes by its character's name. A replay does not say which seats were bots.
  const isNamedForIt = number !== me && person === null && (bot !== null || name === role);
  return html`${crew(view.crew[number])}
    ${!isNamedForIt && html`<span class="plaque-more">${role}</span>`}
    ${view.hands && html`<span class="shown-hand">${view.hands[number].map((kind) => html`<span class=${kind}>${shortName(kind)}</span>`)}</span>`}
    <span class="held">
      ${cardsKnown(scene, number).map(({ kind, card }) => html`${kindSeal(kind)}<span class="unseen">${t("web-lies-holds", { card })}</span>`)}
    </span>
    ${isTarget && html`<span class="flag danger">${icon("eye-target")}${t("web-lies-target")}</span>`}
    ${!isTarget && view.extra_turns.includes(number) && html`<span class="flag">${t("web-lies-extra-turn")}</span>`}`;
}

/** @param {LiesScene} scene @param {number} number */
export function seatDetails(scene, number) {
  const { view, faces } = scene;
  return html`<div class="gallery">${characterCard(faces[view.seats[number]], true)}</div>
    <p class="centred">${t("web-lies-progress", { crew: view.crew[number], goal: view.goal })}
      ${cardsKnown(scene, number).map(({ card }) => ` ${t("web-lies-known", { card })}`)}</p>`;
}
