// The dice of a challenge, with each total spelled out.
/** @import * as P from "../../protocol.js" */
/** @import { CrownScene } from "./cards.js" */
import { t } from "../../language.js";
import { nameOf } from "../../match/scene.js";
import { classes, html } from "../../ui.js";
import { tile } from "./cards.js";

const AFTERMATH = /Taken|BonusMoved|LairMade|Plundered/;

/** @typedef {P.Side & {seat: number | null, roll: number}} Fighter */

/**
 * The challenge that is open, or the one that has just been settled.
 * @param {CrownScene} scene @param {boolean} lingers Whether a result may stay until the next move.
 */
export function challenge(scene, lingers) {
  const { view, drama } = scene;
  const events = [...scene.events, ...(drama ?? [])];
  const recent = drama ?? (lingers ? [events.findLast(({ type }) => !AFTERMATH.test(type))] : []);
  const settled = recent.findLast((event) => event?.type === "sunken-crown.Settled");
  if (!settled && !view.challenge) return null;
  /** @param {"attacker" | "defender"} side @returns {Fighter} */
  function fighter(side) {
    const roll = events.findLastIndex(
      (event) => event.type === "sunken-crown.Rolled" && event.side === side,
    );
    const { seat, card, die, skill } = /** @type {P.CrownRolled} */ (events[roll]);
    const total = settled
      ? side === "attacker"
        ? settled.attack
        : settled.defence
      : (view.challenge?.[side].total ?? 0);
    return { seat, card, die, skill, total, boons: total - die - skill, roll };
  }
  return html`<div class="challenge">
    ${corner(scene, fighter("attacker"), "web-crown-attacks", settled?.attacker_won)}
    ${corner(scene, fighter("defender"), "web-crown-defends", settled && !settled.attacker_won)}
  </div>`;
}

/** @param {CrownScene} scene @param {Fighter} fighter @param {string} deed A message's id. @param {boolean} [hasWon] */
function corner(scene, { seat, card, die, skill, boons, total, roll }, deed, hasWon) {
  const who = seat === null ? scene.faces[card].name : nameOf(scene, seat);
  /** @param {number} value @param {string} label */
  const term = (value, label) =>
    html`<span class="term"><b>${value < 0 ? `−${-value}` : `+${value}`}</b>${label}</span>`;
  return html`<div class=${classes("corner", hasWon && "won")}>
    ${tile(scene.faces[card])}
    <span class="fighter"><strong>${who}</strong>${t(deed, { you: seat !== null && seat === scene.me })}</span>
    <span class="die" key=${roll}><span class="unseen">${t("web-crown-die")} </span>${die}</span>
    ${term(skill, t("web-crown-short-skill"))}${term(boons, t("web-crown-boons"))}
    <span class="total"><span class="unseen">${t("web-crown-total")} </span>${total}</span>
  </div>`;
}
