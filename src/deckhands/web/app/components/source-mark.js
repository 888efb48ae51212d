import { t } from "../language.js";
import { html } from "../ui.js";

/** @type {Record<string, string>} */
const MARKS = {
  printed: "web-source-printed",
  partly: "web-source-partly",
  house: "web-source-house",
};

/** The words on the owner's own card, in whatever language they are. @param {import("../protocol.js").FaceLine} line */
export const ownersWording = ({ wording }) =>
  wording && html`<q class="wording" dir="auto">${wording}</q>`;

/** Where a line of a card comes from. @param {import("../protocol.js").FaceLine} line */
export const sourceMark = ({ source }) =>
  MARKS[source] && html` <span class="mark">${t(MARKS[source])}</span>`;
