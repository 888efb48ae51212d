// The middle of the table: the islands under the day's sky, and the crew for hire.
/** @import { TableTap } from "../../match/offers.js" */
/** @import { CrownScene } from "./cards.js" */

import { drawing, picture } from "../../components/art.js";
import { Dialog } from "../../components/dialog.js";
import { icon } from "../../components/icon.js";
import { avatar } from "../../components/seats.js";
import { t } from "../../language.js";
import { tableTaps } from "../../match/offers.js";
import { nameOf } from "../../match/scene.js";
import { classes, h, html, useState } from "../../ui.js";
import { islandName, NAMED_ISLANDS, someTiles, spread, tile, wholeCard } from "./cards.js";
import { duelling, duelOnShow } from "./duel.js";

/** The last day is a late evening, and night falls as the game ends. @param {CrownScene["view"]} view */
const duskOf = ({ sunsets, last_sunset }) =>
  sunsets === last_sunset ? 1 : (0.8 * sunsets) / Math.max(1, last_sunset - 1);

/** @param {CrownScene["view"]} view */
export const scenery = (view) => html`<div class="open-sky" style=${{ "--dusk": duskOf(view) }} />`;

/** @param {{scene: CrownScene}} props */
export function Stage({ scene }) {
  const [isBrowsing, setBrowsing] = useState(false);
  const taps = tableTaps.use();
  const { view } = scene;
  const forHire = [...view.centre, ...view.newcomers];
  const duel = duelOnShow(scene, !view.islands.some((_, at) => taps.has(`island-${at}`)));
  const shown = shownCard(scene);
  const browsing = h(Dialog, {
    title: t("web-crown-crew-for-hire"),
    kind: "reading",
    onClose: () => setBrowsing(false),
    body: html`${spread(scene, view.centre)}
      ${view.newcomers.length > 0 && html`<h3>${t("web-crown-newcomers")}</h3>${spread(scene, view.newcomers)}`}
      ${view.islands.map(({ lair }, at) => lair.length > 0 && html`<h3>${t("web-crown-lair", { number: at + 1 })}</h3>${spread(scene, lair)}`)}
      <h3>${t("web-crown-discards")}</h3>${spread(scene, view.discards)}`,
  });
  const dusk = duskOf(view);
  return html`<section class="stage" aria-label=${t("web-crown-stage")} style=${{ "--dusk": dusk }}>
    <div class="seascape" inert=${Boolean(duel || shown)}>
      <div class="sky">
        <span class="sun">${drawing(dusk > 0.7 ? "moon" : "sun")}</span>
        <p class="day">${dayInWords(view)}</p>
        <button type="button" class="for-hire" data-anchor="centre" onClick=${() => setBrowsing(true)}>
          <span class="pile-name">${forHire.length ? t("web-crown-for-hire") : t("web-crown-none-for-hire")}</span>
          ${forHire.length > 0 && someTiles(scene, forHire, 4)}
        </button>
      </div>
      <div class=${classes("isles", view.islands.length > NAMED_ISLANDS && "archipelago")}>
        ${view.islands.map((_, at) => island(scene, at, taps.get(`island-${at}`)))}
      </div>
    </div>
    ${duel && duelling(scene, duel)}
    <div class=${classes("showing", duel ? "in-duel" : clearOf(view.island ?? 0))} data-anchor="shown">${shown}</div>
    ${isBrowsing && browsing}
  </section>`;
}

/** The shown card keeps clear of its island, be they in two rows or one. @param {number} island */
const clearOf = (island) =>
  classes(island % 3 === 2 && "left-of-two", island >= 3 && "left-of-one");

/** A card that is found or played. A find stays for as long as the explore goes on. @param {CrownScene} scene */
function shownCard(scene) {
  const { beats, seconds, view, faces } = scene;
  const at = beats.findLastIndex(({ shows }) => shows);
  const event = beats[at]?.shows;
  const isPlaying = seconds > 0 && at === beats.length - 1;
  const isFind = event?.type === "sunken-crown.Flipped";
  const stays = isFind && !seconds && ["explore", "offer"].includes(view.phase);
  if (!event || !(isPlaying || stays)) return null;
  const words = t(isFind ? "web-crown-finds" : "web-crown-plays", {
    who: nameOf(scene, event.seat),
    kind: faces[event.card].kind,
    you: event.seat === scene.me,
  });
  return html`<span class=${classes("found", isPlaying && "rising")} key=${at}>
    <span class="finder">${words}</span>${wholeCard(faces[event.card])}
  </span>`;
}

/** @param {CrownScene["view"]} view */
function dayInWords({ sunsets, last_sunset }) {
  if (sunsets === last_sunset) return t("web-crown-nightfall");
  if (sunsets + 1 === last_sunset) return t("web-crown-last-day");
  return t("web-crown-day", { day: sunsets + 1, days: last_sunset });
}

/** @param {CrownScene} scene @param {number} at @param {TableTap} [tap] */
function island(scene, at, tap) {
  const { view, faces } = scene;
  const { cards: left, top, lair } = view.islands[at];
  const name = t("web-crown-island", { number: at + 1, cards: left });
  const seen = top ? t("web-crown-on-top", { island: name, card: faces[top].name }) : name;
  const [yikes, ...hoard] = lair.map((id) => faces[id]);
  const worth = hoard.reduce((sum, { value }) => sum + (value ?? 0), 0);
  const label = yikes ? t("web-crown-with-lair", { island: seen, card: yikes.name, worth }) : seen;
  const inside = html`<span class="land" data-anchor=${`island-${at}`}>
      ${drawing(`island-${(at % NAMED_ISLANDS) + 1}`)}
      ${yikes && html`<span class="lurker">${picture(yikes)}</span>`}
      ${top && tile(faces[top])}${at === view.island && avatar(scene, view.turn)}
    </span>
    ${
      yikes &&
      html`<span class="lair-numbers">
      <span>${drawing("swords")}${yikes.numbers.skill}</span>${worth > 0 && html`<span>${drawing("coin")}${worth}</span>`}
    </span>`
    }
    <span class="island-label">
      <span class="island-number">${at + 1}</span><span class="island-name">${islandName(at)}</span>
      <span class="island-count">${icon("card-random")}${left}</span>
    </span>`;
  const kind = classes(
    "island",
    yikes && "lair",
    !left && "bare",
    at === view.island && "explored",
    tap?.glows && "glow",
  );
  return tap
    ? html`<button type="button" class=${kind} aria-label=${`${label}. ${islandName(at)}`} onClick=${tap.take} data-island=${at + 1}>${inside}</button>`
    : html`<div class=${kind} role="img" aria-label=${label}>${inside}</div>`;
}
