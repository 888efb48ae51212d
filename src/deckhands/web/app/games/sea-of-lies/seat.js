/** @import { LiesScene } from "./cards.js" */
import { icon } from "../../components/icon.js";
import { html, range } from "../../ui.js";
import { characterCard, KINDS, kindSeal, victims } from "./cards.js";

const MOST_DRAWN = 24;

/** Crew as a number, and as tokens in fives and ones. @param {number} count */
export function crew(count) {
  const drawn = count > MOST_DRAWN ? 20 : count;
  return html`<span class="crew"><strong>${count}</strong><span class="unseen"> crew.</span>
    <span class="tokens">
      ${range(Math.floor(drawn / 5)).map(() => html`<i class="token five" />`)}
      <span class="ones">${range(drawn % 5).map(() => html`<i class="token" />`)}</span>
    </span>
  </span>`;
}

/** @param {LiesScene} scene @param {number} number */
function cardsKnown({ view }, number) {
  const known = view.known[number];
  return known ? [known] : [];
}

/** @param {LiesScene} scene @param {number} number */
export function seat(scene, number) {
  const { view, faces, players, me } = scene;
  const isTarget = victims(view).includes(number) && view.phase === "contest";
  const role = faces[view.seats[number]].name;
  const isNamedForIt =
    number !== me && !players[number].person && role.includes(players[number].name.slice(1));
  return html`${crew(view.crew[number])}
    ${!isNamedForIt && html`<span class="plaque-more">${role}</span>`}
    ${view.hands && html`<span class="shown-hand">${view.hands[number].map((kind) => html`<span class=${kind}>${KINDS[kind].short}</span>`)}</span>`}
    <span class="held">
      ${cardsKnown(scene, number).map((kind) => html`${kindSeal(kind)}<span class="unseen">Holds a ${KINDS[kind].title}.</span>`)}
    </span>
    ${isTarget && html`<span class="flag danger">${icon("eye-target")}Target</span>`}
    ${!isTarget && view.extra_turns.includes(number) && html`<span class="flag">Extra turn</span>`}`;
}

/** @param {LiesScene} scene @param {number} number */
export function seatDetails(scene, number) {
  const { view, faces } = scene;
  return html`<div class="gallery">${characterCard(faces[view.seats[number]], true)}</div>
    <p class="centred">${`${view.crew[number]} crew, of the ${view.goal} that win.`}
      ${cardsKnown(scene, number).map((kind) => ` Known to hold a ${KINDS[kind].title}.`)}</p>`;
}
