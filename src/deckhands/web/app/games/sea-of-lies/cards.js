/** @import * as P from "../../protocol.js" */

import { drawing, portrait } from "../../components/art.js";
import { icon } from "../../components/icon.js";
import { ownersWording, sourceMark } from "../../components/source-mark.js";
import { t } from "../../language.js";
import { classes, html, range } from "../../ui.js";

/** @typedef {import("../../match/scene.js").Scene<P.LiesView>} LiesScene */

/** In the order of a character's lines. */
export const KINDS = ["feat", "rumor", "secret", "hogwash"];

/** @param {P.LiesRevealed} revealed */
export const isTruth = ({ card, tale }) => card === tale;

/** @param {string} kind */
export const kindName = (kind) => t("web-lies-kind", { kind });

/** @param {string} kind */
export const shortName = (kind) => t("web-lies-kind-short", { kind });

/** What a seat's character does with a tale, or the side of it that was chosen. @param {LiesScene} scene @param {number} seat @param {string} kind @param {number} [choice] */
export function effectOf({ faces, view }, seat, kind, choice = 0) {
  const line = faces[view.seats[seat]].lines[KINDS.indexOf(kind)];
  return line.options[choice - 1] ?? line.text;
}

/** @param {string} kind @param {string} [size] @param {{caption?: string}} [more] */
export function taleCard(kind, size, { caption } = {}) {
  const name = html`<span class="card-name">${caption && html`<small>${caption}</small>`}${shortName(kind)}</span>`;
  return html`<span class=${classes("card", kind, size)}>
    ${size !== "tile" && name}<span class="card-art">${drawing(kind)}</span>
  </span>`;
}

export const cardBack = () => html`<span class="card back">${drawing("card-back")}</span>`;

/** A kind's colour and symbol. @param {string} kind */
export const kindSeal = (kind) => html`<span class="seal ${kind}">${drawing(kind)}</span>`;

/** @param {P.Face} face @param {boolean} [marksSource] */
function taleLines(face, marksSource) {
  return html`<ul class="tales">
    ${face.lines.map(
      (line, place) => html`<li>${kindSeal(KINDS[place])}
        <span><strong>${line.label}</strong> ${line.text}${marksSource && sourceMark(line)}${ownersWording(line)}</span>
      </li>`,
    )}
  </ul>`;
}

/** @param {P.Face} face @param {boolean} marksSource */
export function characterCard(face, marksSource) {
  return html`<div class="card character whole">
    <span class="card-name">${face.name}</span>
    <span class="card-art">${portrait(face)}</span>
    ${taleLines(face, marksSource)}
    <span class="card-foot">${range(face.numbers.swords).map(() => icon("crossed-sabres"))} ${face.summary}</span>
  </div>`;
}
