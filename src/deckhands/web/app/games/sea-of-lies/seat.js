/** @import { LiesScene } from "./cards.js" */

import { drawing } from "../../components/art.js";
import { icon } from "../../components/icon.js";
import { t } from "../../language.js";
import { html } from "../../ui.js";
import { characterCard, isTruth, kindName, kindSeal, shortName } from "./cards.js";

const TALES_AT_SEAT = 4;
const TALES_IN_DETAIL = 8;

/** A seat's tales that have been turned over, with the latest last. @param {LiesScene} scene @param {number} number */
function recordOf({ events, hasLanded }, number) {
  return (hasLanded ? events : events.slice(0, -1)).flatMap((event) =>
    event.type === "sea-of-lies.Revealed" && event.seat === number
      ? [{ ...event, isTrue: isTruth(event) }]
      : [],
  );
}

/** @param {boolean} isTrue */
function tick(isTrue) {
  const word = t(isTrue ? "web-lies-truth" : "web-lies-lie");
  return html`<span class=${isTrue ? "tick true" : "tick lie"}><span aria-hidden="true">${t("web-lies-initial", { true: isTrue })}</span><span class="unseen">${word}. </span></span>`;
}

/** @param {LiesScene} scene @param {number} number */
export function seat(scene, number) {
  const { view, faces, players, me, update, seconds } = scene;
  const { targets, could_win } = update.outlook;
  const [crew, known, role] = [
    view.crew[number],
    view.known[number],
    faces[view.seats[number]].name,
  ];
  const { name, person, bot } = players[number];
  // A bot goes by its character's name. A replay does not say which seats were bots.
  const isNamedForIt = number === me || (person === null && (bot !== null || name === role));
  const flag =
    (could_win.includes(number) &&
      html`<span class="flag could-win">${icon("laurel-crown")}${t("web-lies-could-win")}</span>`) ||
    (targets.includes(number) &&
      html`<span class="flag danger">${icon("eye-target")}${t("web-lies-target")}</span>`) ||
    (view.extra_turns.includes(number) &&
      html`<span class="flag">${t("web-lies-extra-turn")}</span>`);
  return html`<span class="tally">
      ${drawing("crew")}<strong>${crew}</strong><small aria-hidden="true">/${view.goal}</small>
      <span class="unseen"> ${t("web-lies-crew", { crew })}.</span>
    </span>
    <span class="record">${recordOf(scene, number)
      .slice(-TALES_AT_SEAT)
      .map(({ isTrue }) => tick(isTrue))}</span>
    <span class="progress" style=${{ "--share": Math.min(1, crew / view.goal) }} />
    ${!isNamedForIt && html`<span class="plaque-more">${role}</span>`}
    ${view.hands && html`<span class="shown-hand">${view.hands[number].map((kind) => html`<span class=${kind}>${shortName(kind)}</span>`)}</span>`}
    ${known && html`<span class="held">${kindSeal(known)}<span class="unseen">${t("web-lies-holds", { card: aKind(known) })}</span></span>`}
    ${!seconds && flag}`;
}

/** @param {string} kind */
const aKind = (kind) => t("web-lies-a-kind", { kind });

/** @param {LiesScene} scene @param {number} number */
export function seatDetails(scene, number) {
  const { view, faces } = scene;
  const [record, known] = [recordOf(scene, number), view.known[number]];
  const lies = record.filter(({ isTrue }) => !isTrue).length;
  return html`<p class="centred">
      <strong>${t("web-lies-record", { lies, tales: record.length })}</strong>
      ${` ${t("web-lies-progress", { crew: view.crew[number], goal: view.goal })}`}
      ${known && ` ${t("web-lies-known", { card: aKind(known) })}`}
    </p>
    <ul class="past-tales">
      ${record.slice(-TALES_IN_DETAIL).map(({ tale, isTrue }) => html`<li>${tick(isTrue)}${kindName(tale)}</li>`)}
    </ul>
    <div class="gallery">${characterCard(faces[view.seats[number]], true)}</div>`;
}
