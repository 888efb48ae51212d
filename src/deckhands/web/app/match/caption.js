// What has changed, in brief: the latest result, a seat's gain or loss, and the glance at a turn.
/** @import { Change, Result } from "./beats.js" */
/** @import { Scene } from "./scene.js" */
import { drawing } from "../components/art.js";
import { icon } from "../components/icon.js";
import { avatar } from "../components/seats.js";
import { listed, signed, t } from "../language.js";
import { classes, html } from "../ui.js";
import { changesWhileAway, netChanges } from "./beats.js";
import { nameOf } from "./scene.js";

const MOST_WORDS = 12;
const ROOM_FOR_LETTERS = 44;

/** The fullest wording that is short enough. @param {Scene<any>} scene @param {Result} result */
export function wordsOf(scene, result) {
  const all = result.wordings(scene);
  const fitting = all.find((text) => text.split(/\s+/).length <= MOST_WORDS);
  return fitting ?? `${all.at(-1)?.split(/\s+/, MOST_WORDS).join(" ")}…`;
}

/** A tap opens the whole story. @param {Scene<any>} scene @param {(() => void) | null} openLog */
export function caption(scene, openLog) {
  const { result } = scene.marks;
  const words = result ? wordsOf(scene, result) : "";
  const isOld = result && result.key < scene.marks.episode;
  const line = result
    ? html`<span class=${classes("result", isOld && "old")} key=${result.key}>
        ${result.seat !== null && avatar(scene, result.seat)}
        <span class=${classes("result-words", words.length > ROOM_FOR_LETTERS && "long")}>${words}</span>${result.pictures?.(scene)}
      </span>`
    : html`<span class="result goal">${scene.cards.goal}</span>`;
  if (!openLog) return html`<p class="caption-line">${line}</p>`;
  return html`<button type="button" class="caption-line" onClick=${openLog}>
    ${line}${icon("quill-ink")}<span class="unseen">${t("web-match-log")}</span>
  </button>`;
}

/** "Parrot +2, you −2". @param {Scene<any>} scene @param {[number, number][]} sums */
export const changesInWords = (scene, sums) =>
  sums.map(([seat, sum]) => `${nameOf(scene, seat)}\u00a0${signed(sum)}`).join(t("web-separator"));

/**
 * What the player lost while others played, or else the largest changes.
 * @param {Scene<any>} scene @param {Change["place"]} scoring The place whose changes count.
 * @param {(losses: Change[]) => string} lootInWords
 */
export function glance(scene, scoring, lootInWords) {
  const changes = changesWhileAway(scene.beats, scene.me ?? 0);
  const losses = changes.filter(({ seat, taker, amount }) => seat === scene.me && taker && amount);
  if (losses.length) {
    const takers = listed(
      [...new Set(losses.map(({ taker }) => taker?.(scene) ?? ""))].slice(0, 2),
    );
    const text = t("web-match-glance-lost", { loot: lootInWords(losses), takers });
    return html`<small class="glance lost">${text}</small>`;
  }
  const sums = netChanges(
    changes.filter(({ place }) => place === scoring),
    scene.me,
  ).slice(0, 2);
  if (!sums.length) return null;
  return html`<small class="glance">${t("web-match-glance", { changes: changesInWords(scene, sums) })}</small>`;
}

/** @param {Scene<any>} scene @param {number} seat @param {string[]} [places] Only these. */
export function latestChange({ marks }, seat, places) {
  const latest = marks.changes.get(seat);
  const sums = [...(latest?.sums ?? [])].filter(
    ([place, sum]) => sum && (places?.includes(place) ?? true),
  );
  return html`<span class=${classes("changes", latest?.episode !== marks.episode && "old")}>
    ${sums.map(
      ([
        place,
        sum,
      ]) => html`<span class=${classes("change", sum < 0 && "loss")} key=${`${place} ${sum}`}>
        <span class="unseen">${t("web-match-last-change")} </span>${signed(sum)}${place && drawing(place)}
      </span>`,
    )}
  </span>`;
}
