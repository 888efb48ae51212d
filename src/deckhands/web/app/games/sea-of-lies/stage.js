// The middle of the table: the tale, the Main Deck and the discards.
/** @import * as P from "../../protocol.js" */
/** @import { LiesScene } from "./cards.js" */

import { drawing } from "../../components/art.js";
import { avatar } from "../../components/seats.js";
import { t } from "../../language.js";
import { classes, html, range } from "../../ui.js";
import { cardBack, KINDS, shortName } from "./cards.js";
import { tale } from "./tale.js";

const MOST_PIPS = 12;
const MOST_ON_DECK = 10;

/** @param {{scene: LiesScene}} props */
export function Stage({ scene }) {
  const { view, events } = scene;
  const at = events.findLastIndex(({ type }) => type === "sea-of-lies.Told");
  const told = events[at];
  return html`<section class="stage" aria-label=${t("web-lies-stage")}>
    <div class="spotlight">
      ${told?.type === "sea-of-lies.Told" ? tale(scene, told, events.slice(at + 1)) : opening(scene)}
    </div>
    <div class="piles" data-anchor="discards">
      <div class="pot" data-anchor="main-deck">
        <span class="gathered">${range(Math.min(view.main_deck, MOST_ON_DECK)).map(() => drawing("crew"))}${!view.main_deck && html`<small>${t("web-lies-no-crew")}</small>`}</span>
        <span class="pile-name">${drawing("ship")}${t("web-lies-main-deck")} <strong>${view.main_deck}</strong></span>
      </div>
      ${KINDS.map((kind) => pile(view, kind))}
    </div>
    <p class="counts">${t("web-lies-counts", { pile: view.draw_pile, excluded: view.excluded })}</p>
  </section>`;
}

/** Who one is, until the first tale is told. @param {LiesScene} scene */
function opening(scene) {
  const { me, faces, view } = scene;
  if (me === null) return html`<span class="laid">${cardBack()}</span>`;
  return html`<div class="opening">
    ${avatar(scene, me, "glad")}
    <p>${t("web-lies-you-are")} <strong>${faces[view.seats[me]].name}</strong></p>
  </div>`;
}

/** @param {P.LiesView} view @param {string} kind */
function pile({ discards, copies, tale, phase }, kind) {
  const pips =
    copies > MOST_PIPS
      ? []
      : range(copies).map((place) => html`<i class=${place < discards[kind] ? "on" : ""} />`);
  return html`<div class=${classes("pile", kind, phase === "contest" && kind === tale && "claimed")} data-anchor=${kind}>
    <span class="pile-name">${shortName(kind)}</span>
    <span class="pile-count">${drawing(kind)}<strong>${discards[kind]}</strong>/${copies}<span class="unseen"> ${t("web-lies-discarded")}</span></span>
    <span class="pips">${pips}</span>
  </div>`;
}
