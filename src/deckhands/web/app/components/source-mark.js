import { html } from "../ui.js";

/** @type {Record<string, string>} */
const MARKS = { printed: "Printed", partly: "Partly house", house: "House" };

/** Where a line of a card comes from. @param {import("../protocol.js").FaceLine} line */
export const sourceMark = ({ source }) =>
  MARKS[source] && html` <span class="mark">${MARKS[source]}</span>`;
