/** @import * as P from "../protocol.js" */
/** @import { SeatState } from "../net/seat-state.js" */
import { language, t } from "../language.js";
import { html, useRef } from "../ui.js";

const LINES_KEPT = 400;

/** The style sheet keeps it at the newest line. @param {{lines: P.StoryLine[]}} props */
export function Log({ lines }) {
  const first = Math.max(0, lines.length - LINES_KEPT);
  return html`<div class="log" tabindex="0" role="group" aria-label=${t("web-match-every-move")}><div>
    ${lines.slice(first).map(({ text, tone }, index) => html`<p class=${tone} key=${first + index}>${text}</p>`)}
  </div></div>`;
}

/** Tells the story to a screen reader. @param {{seatState: SeatState, story: string, status: string}} props */
export function Narrator({ seatState, story, status }) {
  // What was told is not told again to another seat, or in another language.
  const reader = `${seatState.update.seat} ${language.value}`;
  const told = useRef({ from: seatState.lines.length, reader });
  if (seatState.isCatchingUp || reader !== told.current.reader) {
    told.current = { from: seatState.lines.length, reader };
  }
  const from = Math.max(told.current.from, seatState.lines.length - 30);
  return html`<div class="unseen" role="log" aria-label=${t("web-match-narrator")}>
    ${seatState.lines.slice(from).map(({ text }, index) => html`<p key=${from + index}>${text}</p>`)}
    ${story && html`<p key=${story}>“${story}”</p>`}
    ${status && html`<p key=${`prompt ${seatState.update.prompt}`}>${status}</p>`}
  </div>`;
}
