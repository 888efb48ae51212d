// A challenge as a duel: two faces, their dice, and totals that build up.
/** @import * as P from "../../protocol.js" */
/** @import { CrownScene } from "./cards.js" */
import { drawing, picture } from "../../components/art.js";
import { avatar, badge } from "../../components/seats.js";
import { signed, t } from "../../language.js";
import { nameOf } from "../../match/scene.js";
import { classes, html } from "../../ui.js";

/**
 * @typedef {"attacker" | "defender"} Side
 *
 * @typedef {object} Duel As it stands at one event.
 * @property {Record<Side, P.CrownRolled>} rolls The latest, or the first that is to come.
 * @property {Side[]} rolled
 * @property {boolean} isChanged Whether an effect has been played since the rolls.
 * @property {{settled?: P.CrownSettled}} ending Shared by all its beats.
 * @property {Side} [winner]
 */

const OPENS = /\.(RobberyBegan|LairEntered|Rolled)$/;
const AFTER_IT = /\.(Taken|Plundered)$/;
const ENDS = /\.(TurnBegan|Explored|Flipped|Stopped|Hired|Equipped|CalledOff)$/;

/** @param {Duel | undefined} duel @param {P.Event[]} events @param {number} number @returns {Duel | undefined} */
export function duelAfter(duel, events, number) {
  const event = events[number];
  const isRoll = event.type === "sunken-crown.Rolled";
  if (OPENS.test(event.type) && (!isRoll || !duel || duel.winner)) {
    const [attacker, defender] = events
      .slice(number, number + 9)
      .filter((one) => one.type === "sunken-crown.Rolled");
    if (!defender) return;
    const rolled = /** @type {Side[]} */ (isRoll ? ["attacker"] : []);
    return { rolls: { attacker, defender }, rolled, isChanged: false, ending: {} };
  }
  if (!duel || ENDS.test(event.type)) return;
  if (duel.winner) return AFTER_IT.test(event.type) ? duel : undefined;
  if (isRoll) {
    const side = /** @type {Side} */ (event.side);
    return { ...duel, rolls: { ...duel.rolls, [side]: event }, rolled: [...duel.rolled, side] };
  }
  if (event.type === "sunken-crown.Settled") {
    duel.ending.settled = event;
    return { ...duel, isChanged: true, winner: event.attacker_won ? "attacker" : "defender" };
  }
  const isReroll = events[number + 1]?.type === "sunken-crown.Rolled";
  return /BoonPlayed|RollChanged/.test(event.type) && !isReroll
    ? { ...duel, isChanged: true }
    : duel;
}

/** The one that is open, or that has just been settled. @param {CrownScene} scene @param {boolean} lingers Whether it may stay at rest. */
export function duelOnShow({ beats, seconds, view, latest }, lingers) {
  const duel = beats.at(-1)?.duel;
  const isOpen = view.challenge || /** @type {P.CrownView} */ (latest.view).challenge;
  return (duel?.ending.settled ? seconds > 0 || lingers || !duel.winner : isOpen)
    ? duel
    : undefined;
}

/** @param {CrownScene} scene @param {Duel} duel */
export function duelling(scene, duel) {
  return html`<div class="challenge">
    ${corner(scene, duel, "attacker")}<span class="versus">${drawing("swords")}</span>${corner(scene, duel, "defender")}
  </div>`;
}

/** @param {CrownScene} scene @param {Duel} duel @param {Side} side */
function corner(scene, { rolls, rolled, isChanged, ending: { settled }, winner }, side) {
  const { seat, card, die, skill, boons } = rolls[side];
  const { faces, events, seconds } = scene;
  const hasRolled = rolled.includes(side);
  const isRolling = seconds > 0 && events.at(-1) === rolls[side];
  const open = /** @type {P.CrownView} */ (scene.latest.view).challenge?.[side].total;
  const last = settled ? settled[side === "attacker" ? "attack" : "defence"] : open;
  const total = (isChanged && !isRolling ? last : undefined) ?? die + skill + boons;
  /** @param {number} value @param {string} label */
  const term = (value, label) =>
    html`<span class="term" key=${`${label} ${value}`}><b>${signed(value)}</b>${label}</span>`;
  const isCrew = faces[card].kind === "crew";
  const mood = seat === null ? undefined : scene.marks.moods[seat];
  const face =
    seat === null
      ? html`<span class="badge yikes">${picture(faces[card])}</span>`
      : html`${badge(seat, faces[card], mood)}${isCrew && html`<span class="master">${avatar(scene, seat, mood)}</span>`}`;
  const who = seat === null ? faces[card].name : nameOf(scene, seat);
  const usual = side === "attacker" ? "web-crown-attacks" : "web-crown-defends";
  const winsATie = winner === side && settled?.attack === settled?.defence;
  const deed = t(winsATie ? "web-crown-wins-tie" : usual, {
    you: seat !== null && seat === scene.me,
  });
  return html`<div class=${classes("corner", side, winner && (winner === side ? "won" : "lost"), isRolling && "rolling")}>
    <span class="duellist" data-anchor=${side}>${face}</span>
    <span class="fighter">
      <strong>${who}</strong>${isCrew && !winsATie ? `(${faces[card].name})` : deed}
    </span>
    <span class="sum">
      <span class="die" key=${rolled.lastIndexOf(side)}><span class="unseen">${t("web-crown-die")} </span><span>${hasRolled ? die : "?"}</span></span>
      ${term(skill, t("web-crown-short-skill"))}
      ${hasRolled && total !== die + skill && term(total - die - skill, t("web-crown-boons"))}
      <span class="total" key=${`${hasRolled} ${total}`}><span class="unseen">${t("web-crown-total")} </span>${hasRolled ? total : "?"}</span>
    </span>
  </div>`;
}
