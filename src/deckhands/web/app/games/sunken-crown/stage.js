// The middle of the table: the islands round the crew for hire, under the day's sky.
/** @import { CrownScene } from "./cards.js" */

import { Dialog } from "../../components/dialog.js";
import { icon } from "../../components/icon.js";
import { t } from "../../language.js";
import { latestLines } from "../../match/log.js";
import { Signal } from "../../signal.js";
import { classes, h, html, range, useState } from "../../ui.js";
import { art, someTiles, spread, tile, wholeCard } from "./cards.js";
import { challenge } from "./challenge.js";

const LARGEST_RING = 8;
const MOST_SUNS = 5;
// The card last flipped stays in the middle until one of these happens.
const ENDS_A_FIND = /Flipped|TurnBegan|Robbery|Lair|Stowed|Joined|Equipped|LeftInCentre/;

/** @param {CrownScene["view"]} view */
export const light = (view) => ({ "--dusk": view.sunsets / view.last_sunset });

/** What a tap on an island does, by its number from 1. The dock sets it, as it holds the choices. */
export const explorable = new Signal(
  /** @type {Map<number, {explore: () => void, glows: boolean}>} */ (new Map()),
);

/** @param {{scene: CrownScene}} props */
export function Stage({ scene }) {
  const [isBrowsing, setBrowsing] = useState(false);
  const taps = explorable.use();
  const { view, events, faces } = scene;
  const forHire = [...view.centre, ...view.newcomers];
  const fight = challenge(scene, taps.size === 0);
  const last = events.findLastIndex(({ type }) => ENDS_A_FIND.test(type));
  const latest = events[last];
  const flipped = latest?.type === "sunken-crown.Flipped" ? faces[latest.card] : null;
  const centre = html`<button type="button" class="for-hire" data-anchor="centre" onClick=${() => setBrowsing(true)}>
    <span class="pile-name">${forHire.length ? t("web-crown-for-hire") : t("web-crown-none-for-hire")}</span>
    ${someTiles(scene, forHire, flipped ? 2 : 4)}
  </button>`;
  const browsing = h(Dialog, {
    title: t("web-crown-crew-for-hire"),
    kind: "reading",
    onClose: () => setBrowsing(false),
    body: html`${spread(scene, view.centre)}
      ${view.newcomers.length > 0 && html`<h3>${t("web-crown-newcomers")}</h3>${spread(scene, view.newcomers)}`}
      ${view.islands.map(({ lair }, at) => lair.length > 0 && html`<h3>${t("web-crown-lair", { number: at + 1 })}</h3>${spread(scene, lair)}`)}
      <h3>${t("web-crown-discards")}</h3>${spread(scene, view.discards)}`,
  });
  return html`<section class="stage sky" aria-label=${t("web-crown-stage")} style=${light(view)}>
    <div class=${classes("ring", view.islands.length > LARGEST_RING && "archipelago")} inert=${Boolean(fight)}>
      ${view.islands.map((_, place) => island(scene, place, taps.get(place + 1)))}
      <div class="centre">${flipped && html`<span class="found" key=${last}>${wholeCard(flipped)}</span>`}${centre}</div>
    </div>
    ${fight}
    <div class="shore">${day(view)}${latestLines(scene.lines, 2)}</div>
    ${isBrowsing && browsing}
  </section>`;
}

/** @param {CrownScene["view"]} view */
function day({ sunsets, last_sunset }) {
  const suns = last_sunset > MOST_SUNS ? [] : range(last_sunset);
  const text =
    sunsets === last_sunset
      ? t("web-crown-nightfall")
      : sunsets + 1 === last_sunset
        ? t("web-crown-last-day")
        : t("web-crown-day", { day: sunsets + 1, days: last_sunset });
  return html`<p class="day">
    <span>${suns.map((number) => html`<span class=${number < sunsets ? "set" : ""}>${icon(number < sunsets ? "sunset" : "sun")}</span>`)}</span>${text}
  </p>`;
}

/** @param {CrownScene} scene @param {number} place @param {{explore: () => void, glows: boolean}} [tap] */
function island({ view, faces, cards }, place, tap) {
  const { cards: left, top, lair } = view.islands[place];
  const deck = cards.faces.reduce(
    (sum, face) => sum + (face.kind === "captain" ? 0 : face.numbers.copies),
    0,
  );
  const angle = (2 * Math.PI * (place - (view.islands.length % 2 ? 0 : 0.5))) / view.islands.length;
  const style = {
    "--x": Math.sin(angle),
    "--y": -Math.cos(angle),
    "--fullness": Math.min(1, (left * view.islands.length) / deck),
  };
  const name = t("web-crown-island", { number: place + 1, cards: left });
  const seen = top ? t("web-crown-on-top", { island: name, card: faces[top].name }) : name;
  const [yikes, ...hoard] = lair.map((id) => faces[id]);
  const worth = hoard.reduce((sum, { value }) => sum + (value ?? 0), 0);
  const label = yikes ? t("web-crown-with-lair", { island: seen, card: yikes.name, worth }) : seen;
  const land = yikes ? art(yikes) : icon(left ? "island" : "waves");
  const inside = html`<span class="land">${land}</span>
    ${yikes && html`<span class="lair-numbers" aria-hidden="true">${icon("crossed-swords")}${yikes.numbers.skill}${worth > 0 && html`${icon("open-treasure-chest")}${worth}`}</span>`}
    <span class="island-number" aria-hidden="true">${place + 1}</span>
    <span class="island-count" aria-hidden="true">${icon("card-random")}${left}</span>${top && tile(faces[top])}`;
  const kind = classes(
    "island",
    yikes && "lair",
    place === view.island && "explored",
    tap?.glows && "glow",
  );
  return tap
    ? html`<button type="button" class=${kind} style=${style} aria-label=${label} onClick=${tap.explore} data-island=${place + 1}>${inside}</button>`
    : html`<div class=${kind} style=${style} role="img" aria-label=${label}>${inside}</div>`;
}
