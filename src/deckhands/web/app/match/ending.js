/** @import * as P from "../protocol.js" */
/** @import { Content } from "../ui.js" */
/** @import { Scene } from "./scene.js" */

import { drawing } from "../components/art.js";
import { button } from "../components/button.js";
import { languagePicker } from "../components/language-picker.js";
import { avatar } from "../components/seats.js";
import { listed, t, withElements } from "../language.js";
import { getSummary } from "../net/api.js";
import { useLoaded } from "../net/use-loaded.js";
import { html, useEffect, useRef } from "../ui.js";
import { wordsOf } from "./caption.js";
import { chart } from "./chart.js";
import { useArmed } from "./dock.js";
import { nameOf } from "./scene.js";
import { standings } from "./standings.js";

/**
 * @typedef {object} Farewell
 * @property {Content} buttons
 * @property {string} [note]
 * @property {Content} [afterword] Panels on the player's own play.
 * @property {import("../net/api.js").MatchKey} [stored] For the scores over time, and the honours.
 * @property {P.TableState} [table] For the tally.
 */

/** Who won, and how. @param {Farewell & {scene: Scene, toTable: () => void}} props */
export function Ending({ scene, buttons, note, afterword, stored, table, toTable }) {
  const { view, update, cards } = scene;
  const { value: summary, error, retry } = useLoaded(async () => stored && getSummary(stored), []);
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus(), []);
  /** @param {P.Honour} honour */
  const medal = ({ title, seats, text }) => html`<li>${avatar(scene, seats[0])}
    <span><strong>${title}</strong><small>${listed(seats.map((seat) => nameOf(scene, seat)))}: ${text}</small></span>
  </li>`;
  return html`<main class="page ending"><div class="scrolling">
    <div class="ending-language">${languagePicker({ isRound: true })}</div>
    <header class="victory">
      <div class="laurels">${drawing("laurel")}${view.winners.map((seat) => avatar(scene, seat, "glad"))}</div>
      <h1 tabindex="-1" ref=${heading}>${update.status}</h1>
      <p>${note ?? (scene.marks.result && wordsOf(scene, scene.marks.result))}</p>
    </header>
    <section class="panel stack" aria-label=${t("web-match-standings")}>
      ${standings(scene)}
      ${table && tally(table)}
    </section>
    ${afterword}
    ${
      summary &&
      html`<section class="panel stack" aria-label=${t("web-match-summary")}>
      ${chart(scene, t("web-match-scores", { unit: cards.score_unit }), summary.scores)}<ul class="honours">${summary.honours.map(medal)}</ul>
    </section>`
    }
    <div class="row centred last-look">${error && button(t("web-match-show-summary"), retry, { kind: "plain" })}${button(t("web-match-look-over"), toTable, { kind: "plain" })}</div>
    </div>
    <div class=${`ending-buttons ${useArmed("over") ? "" : "unarmed"}`}>${buttons}</div>
  </main>`;
}

/** @param {P.TableState} table */
function tally({ people, bot_wins, match }) {
  const ranked = people
    .filter(({ matches }) => matches)
    .sort((one, other) => other.wins - one.wins);
  const wins = [
    ...ranked.map(({ name, wins }) => html`<bdi>${name}</bdi> ${wins}`),
    ...(bot_wins ? [t("web-match-tally-bots", { wins: bot_wins })] : []),
  ];
  const list = wins.map((one, place) => [place > 0 && t("web-separator"), one]);
  return match > 1 && html`<p class="hint">${withElements("web-match-tally", { wins: list })}</p>`;
}
