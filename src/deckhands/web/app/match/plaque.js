// A seat at a glance, with its latest gain or loss and what it says.
/** @import { Content } from "../ui.js" */
/** @import { TableTap } from "./offers.js" */
/** @import { Scene } from "./scene.js" */

import { icon } from "../components/icon.js";
import { avatar, seatColour } from "../components/seats.js";
import { TABLES } from "../games/tables.js";
import { t } from "../language.js";
import { classes, html } from "../ui.js";
import { latestChange } from "./caption.js";

/**
 * @param {Scene<any>} scene @param {number} seat @param {() => void} inspect
 * @param {TableTap} [tap] While it glows, it takes the place of `inspect`.
 */
export function plaque(scene, seat, inspect, tap) {
  const { view, players, cards, faces, marks, me } = scene;
  const { name, role, person, bot } = players[seat];
  const hasTurn = seat === view.turn && !view.winners.length;
  const kind = classes("plaque", hasTurn && "has-turn", tap?.glows && "aimable");
  return html`<button type="button" class=${kind} style=${seatColour(seat)} aria-pressed=${tap?.isPicked}
    onClick=${tap?.glows ? tap.take : inspect}>
    <span class="plaque-face" data-anchor=${seat}>${avatar(scene, seat, marks.moods[seat])}</span>
    <span class="plaque-name">${seat === me ? t("web-match-you-as", { role: faces[role].name }) : name}</span>
    ${TABLES[cards.game].seat(scene, seat)}
    ${latestChange(scene, seat)}
    ${hasTurn && html`<span class="unseen">${t("web-match-has-turn")}</span>`}
    ${person !== null && bot !== null && html`<span class="flag away">${icon("robot-golem")}${t("web-match-away")}</span>`}
    ${view.winners.includes(seat) && html`<span class="flag">${icon("laurel-crown")}${t("web-match-wins")}</span>`}
  </button>`;
}

/** @param {Content} said */
export const bubble = (said) => said && html`<p class="bubble" aria-hidden="true">${said}</p>`;
