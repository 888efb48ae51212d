/** @import { Content } from "../ui.js" */

import { capitalised, t } from "../language.js";
import { h, html } from "../ui.js";
import { Dialog } from "./dialog.js";

const MOST_LINES = 100;

/**
 * Why a file was not taken, with a line for each problem.
 * @param {{title: string, text: string, onClose: () => void, foot?: Content}} props
 */
export function Refusal({ title, text, onClose, foot }) {
  const lines = text.split("\n");
  const body = html`<ul class="stack findings">
    ${lines.slice(0, MOST_LINES).map((line) => html`<li class="problem">${capitalised(line)}</li>`)}
    ${lines.length > MOST_LINES && html`<li>${t("web-more-problems", { count: lines.length - MOST_LINES })}</li>`}
  </ul>`;
  return h(Dialog, { title, kind: "reading", onClose, body, foot });
}
