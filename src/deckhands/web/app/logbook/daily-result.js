// How a first try at a daily deal went, with a line to share.
/** @import { FirstTry } from "./store.js" */
import { icon } from "../components/icon.js";
import { LinkField } from "../components/link-field.js";
import { GAMES } from "../games/index.js";
import { t } from "../language.js";
import { linkTo } from "../routing.js";
import { h, html } from "../ui.js";
import { inWords } from "./daily.js";

/** A link to such a page would lead a friend nowhere. */
const IS_PRIVATE =
  /^(localhost|127\.|\[::1\])/.test(location.hostname) ||
  "temporary" in document.documentElement.dataset;

/** @param {number} streak */
export const streakLine = (streak) =>
  html`<p class="streak">${icon("flame")}${t("web-daily-streak", { streak })}</p>`;

/** It names no character and no card. @param {FirstTry} first @param {number} streak */
export function dailyResult({ game, date, result }, streak) {
  if (!result) return null;
  const { place, players, score } = result;
  const outcome = t("web-logbook-outcome", { place, players, score, game });
  const line = t("web-daily-line", {
    game: GAMES[game].title,
    date: inWords(date),
    outcome,
    place,
    streak: t("web-daily-streak", { streak }),
  });
  const link = IS_PRIVATE ? line : `${line} ${linkTo("daily")}`;
  return h(LinkField, { link, label: t("web-daily-line-label"), isText: true });
}
