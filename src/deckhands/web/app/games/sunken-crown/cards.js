/** @import * as P from "../../protocol.js" */

import { drawing, picture } from "../../components/art.js";
import { icon } from "../../components/icon.js";
import { ownersWording, sourceMark } from "../../components/source-mark.js";
import { capitalised, signed, t } from "../../language.js";
import { classes, html } from "../../ui.js";

/** @typedef {import("../../match/scene.js").Scene<P.CrownView, import("./beats.js").CrownBeat>} CrownScene */

/** @type {Record<string, string>} */
const SYMBOLS = {
  captain: "pirate-hat",
  crew: "bandana",
  carry: "swap-bag",
  boon: "sparkles",
  yikes: "fangs",
  sunset: "sunset",
};

export const NAMED_ISLANDS = 6;

/** @param {number} at From 0. */
export const islandName = (at) => t("web-crown-island-name", { number: at + 1 });

export const cardBack = () => html`<span class="card tile back">${drawing("card-back")}</span>`;

/** One card by its name, and more by their number. @param {CrownScene} scene @param {string[]} ids */
export const lootInWords = ({ faces }, ids, isBrief = false) =>
  ids.length === 1 && !isBrief ? faces[ids[0]].name : t("web-crown-cards", { cards: ids.length });

/** Each card once, with its number of copies. @param {string[]} ids @returns {[string, number][]} */
export const grouped = (ids) =>
  [...new Set(ids)].map((id) => [id, ids.filter((other) => other === id).length]);

/** @param {P.CrownView} view @param {number} seat @param {number} place */
export const isTired = ({ tired = [] }, seat, place) =>
  tired.some((member) => member[0] === seat && member[1] === place);

/** What a card does, in the fewest plain words. @param {P.Face} face */
export function effectOf(face) {
  const figures = figuresOf(face);
  return figures && face.effect
    ? t("web-crown-with-power", { figures, power: face.effect })
    : figures || face.effect;
}

/** @param {P.Face} face */
function figuresOf({ kind, numbers: { draw, skill } }) {
  if (kind === "carry")
    return [
      draw && t("web-crown-draw", { draw: signed(draw) }),
      skill && t("web-crown-skill", { skill: signed(skill) }),
    ]
      .filter(Boolean)
      .join(t("web-separator"));
  if (kind === "yikes") return t("web-crown-skill", { skill });
  if (kind === "sunset") return t("web-crown-ends-day");
  return kind === "boon" ? "" : t("web-crown-figures", { draw, skill });
}

/** @param {P.Face} face */
const coin = ({ kind, value }) =>
  value !== null &&
  html`<span class="coin"><span class="unseen">${t(kind === "crew" ? "web-crown-cost" : "web-crown-worth")} </span>${value}</span>`;

/** @param {number} copies */
const times = (copies) => copies > 1 && html`<span class="times">×${copies}</span>`;

/** A card the size of a fingertip. @param {P.Face} face @param {number} [copies] */
export function tile(face, copies = 1) {
  return html`<span class="card tile ${face.kind}" title=${face.name}>
    <span class="unseen">${face.name}, </span><span class="card-art">${picture(face)}</span>${coin(face)}${times(copies)}
  </span>`;
}

/** @param {P.Face} face @param {boolean} [marksSource] @param {number} [copies] */
export function wholeCard(face, marksSource = false, copies = 1) {
  return html`<span class=${classes("card", "loot", face.kind)}>
    <span class="card-name">${face.name}</span>
    <span class="card-art">${picture(face)}</span>${coin(face)}${times(copies)}
    <span class="card-text">${effectOf(face)}${ownersWording(face.lines[0])}</span>
    <span class="card-foot">
      ${icon(SYMBOLS[face.kind])} ${marksSource ? capitalised(face.summary) : t("web-crown-kind", { kind: face.kind })}${marksSource && sourceMark(face.lines[0])}
    </span>
  </span>`;
}

/** @param {CrownScene} scene @param {string[]} ids */
export function spread({ faces }, ids) {
  if (!ids.length) return html`<p class="hint">${t("web-crown-no-cards")}</p>`;
  return html`<div class="gallery">${grouped(ids).map(([id, copies]) => wholeCard(faces[id], false, copies))}</div>`;
}

/** As many tiles as there is room for, and a count of the rest. @param {CrownScene} scene @param {string[]} ids @param {number} room */
export function someTiles({ faces }, ids, room) {
  const groups = grouped(ids);
  const shown = groups.slice(0, groups.length > room ? room - 1 : room);
  const rest = ids.length - shown.reduce((sum, [, copies]) => sum + copies, 0);
  return html`<span class="tiles">
    ${shown.map(([id, copies]) => tile(faces[id], copies))}${rest > 0 && html`<span class="more">+${rest}</span>`}
  </span>`;
}
