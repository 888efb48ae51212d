// What the logbook adds up to in each game: habits, wins by level, and wins with each role.
/** @import * as P from "../protocol.js" */
/** @import { Count, Totals } from "./entries.js" */
import { portrait } from "../components/art.js";
import { percent, t } from "../language.js";
import { levelName } from "../lobby/levels.js";
import { recall } from "../storage.js";
import { classes, html } from "../ui.js";
import { countedEarlier, MIXED, noTotals, PEOPLE } from "./entries.js";

const HABITS = "lies gets-by contests contests-rightly stops robs robs-well beats-yikes".split(" ");
const ENOUGH_OCCASIONS = 10;
const NOTABLE_GAP = 0.07;

/** The game that is played most comes first. @param {P.Cards[]} games @param {Record<string, Totals>} all */
export function progress(games, all) {
  const totalsOf = (/** @type {P.Cards} */ { game }) => all[game] ?? noTotals();
  const ranked = games.toSorted(
    (one, other) => totalsOf(other).all.played - totalsOf(one).all.played,
  );
  return html`<div class="boxes tallies">${ranked.map((cards) => ofGame(cards, totalsOf(cards)))}</div>`;
}

/** @param {P.Cards} cards @param {Totals} totals */
function ofGame(cards, totals) {
  const habits = HABITS.flatMap((name) => {
    const count = totals.habits.get(name);
    return count?.occasions ? [habit(name, count)] : [];
  });
  return html`<section class="panel stack" aria-label=${cards.title}>
    <h2>${cards.title}</h2>
    ${
      habits.length > 0 &&
      html`<h3>${t("web-logbook-habits")}</h3>
      <p class="hint">${t("web-logbook-about-habits")}</p>
      <ul class="stack">${habits}</ul>`
    }
    ${winsByLevel(cards, totals)}
    ${roles(cards, totals)}
  </section>`;
}

/** A gap is called one only if chance would seldom make it. @param {number} own @param {number} usual @param {number} occasions */
function gapBetween(own, usual, occasions) {
  const gap = Math.abs(own - usual);
  if (occasions < ENOUGH_OCCASIONS) return "early";
  if (gap < NOTABLE_GAP) return "alike";
  if (gap < 2 * Math.sqrt((usual * (1 - usual)) / occasions)) return "early";
  return own > usual ? "more" : "less";
}

/** @param {string} name @param {{times: number, occasions: number, sound: number}} count */
function habit(name, { times, occasions, sound }) {
  const [own, usual] = [times / occasions, sound / occasions];
  const gap = gapBetween(own, usual, occasions);
  /** @param {string} label @param {number} share */
  const bar = (label, share) => html`<span>${label}</span>
    <span class="share-bar" style=${{ "--share": share }} /><strong>${percent(share)}</strong>`;
  return html`<li class="habit">
    <p>${t(`web-logbook-habit-${name}`, { times, occasions })}</p>
    <p class="hint">${t("web-logbook-gap", { gap })}</p>
    <div class="bars">${bar(t("web-logbook-you"), own)}${bar(t("web-logbook-sound"), usual)}</div>
  </li>`;
}

/** @param {P.Cards} cards @param {Totals} totals */
function winsByLevel({ game, levels }, totals) {
  const bots = new Set(
    [...Object.keys(levels), ...totals.levels.keys()].filter(
      (one) => one !== PEOPLE && one !== MIXED,
    ),
  );
  /** @type {[string, Count | undefined][]} */
  const rows = [
    ...[...bots].map(
      (level) =>
        /** @type {[string, Count | undefined]} */ ([levelName(level), totals.levels.get(level)]),
    ),
    [t("web-logbook-mixed"), totals.levels.get(MIXED)],
    [t("web-logbook-people"), totals.levels.get(PEOPLE)],
    [t("web-logbook-earlier"), countedEarlier(totals, recall().againstBots[game])],
  ];
  const shown = rows.flatMap(([label, count]) =>
    count?.played
      ? [html`<div><dt>${label}</dt><dd>${t("web-logbook-won-of", count)}</dd></div>`]
      : [],
  );
  return (
    shown.length > 0 && html`<h3>${t("web-logbook-levels")}</h3><dl class="wins">${shown}</dl>`
  );
}

/** @param {P.Cards} cards @param {Totals} totals */
function roles({ game, faces, roles }, totals) {
  const all = faces.filter(({ id }) => roles.includes(id));
  /** @param {P.Face} face */
  const countOf = ({ id }) => totals.roles.get(id) ?? { played: 0, won: 0 };
  const won = all.filter((face) => countOf(face).won).length;
  /** @param {P.Face} face */
  const tile = (face) => html`<li class=${classes(countOf(face).won && "won")}>
    <span class="badge">${portrait(face, countOf(face).won ? "glad" : "calm")}</span>
    <span>${face.name}</span>
    <small>${countOf(face).played ? t("web-logbook-won-of", countOf(face)) : t("web-logbook-not-played")}</small>
  </li>`;
  return html`<h3>${t("web-logbook-roles", { game, won, count: all.length })}</h3>
    <ul class="won-with">${all.map(tile)}</ul>`;
}
