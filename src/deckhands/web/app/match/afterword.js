// On the result screen of a match that one played: the daily deal's line, and the coach.
/** @import * as P from "../protocol.js" */
/** @import { Logged } from "../logbook/entries.js" */
import { ownMoves, pending } from "../coach/own-moves.js";
import { ownReport } from "../coach/reports.js";
import { linkButton } from "../components/button.js";
import { choices } from "../components/forms.js";
import { icon } from "../components/icon.js";
import { t } from "../language.js";
import { justFinished } from "../logbook/collect.js";
import { inWords, streakOn, tryOn } from "../logbook/daily.js";
import { dailyResult, streakLine } from "../logbook/daily-result.js";
import { changes, getFirstTries } from "../logbook/store.js";
import { useLoaded } from "../net/use-loaded.js";
import { replaceAddress } from "../routing.js";
import { h, html, useEffect, useState } from "../ui.js";

/** @param {{stored: import("../net/api.js").MatchKey, seats: number[], players: P.Player[]}} props `seats` are this device's. */
export function Afterword({ stored, seats, players }) {
  const finished = useLoaded(() => justFinished(stored), []);
  // Whoever comes back from a try finds the coach as they left it.
  const left = history.state?.coached?.match === stored.match ? history.state.coached : null;
  const [chosen, choose] = useState(/** @type {number | null} */ (left?.seat ?? null));
  const [isBack] = useState(Boolean(left));
  const match = finished.value;
  const seat = chosen ?? match?.seat ?? seats[0];
  /** @param {Event} event */
  function noteLeaving({ target }) {
    if (target instanceof Element && target.closest("a"))
      replaceAddress(`t/${stored.code}`, { coached: { match: stored.match, seat } });
  }
  /** @type {[number, string][]} */
  const names = seats.map((one) => [one, players[one].name]);
  return html`${match?.daily && h(DailyPanel, { match, daily: match.daily })}
    <section class="panel stack coach" aria-label=${t("web-coach-name")} onClickCapture=${noteLeaving}>
      <h2>${icon("parrot-head")}${t("web-coach-name")}</h2>
      ${seats.length > 1 && choices(t("web-coach-for-whom"), names, seat, choose)}
      ${match ? h(Coached, { match, seat, isBack, key: seat }) : pending(finished)}
    </section>`;
}

export const showCoach = () => document.querySelector(".coach")?.scrollIntoView();

/** @param {{match: Logged, seat: number, isBack: boolean}} props */
function Coached({ match, seat, isBack }) {
  const report = useLoaded(() => ownReport(match, seat), []);
  useEffect(() => void (isBack && report.value && showCoach()), [!report.value]);
  if (!report.value) return pending(report);
  return html`${ownMoves(match.id, report.value)}
    ${linkButton(t("web-coach-whole-report"), `replay?log=${match.id}&seat=${seat}&coach`)}`;
}

/** @param {{match: Logged, daily: P.Daily}} props */
function DailyPanel({ match: { id, game }, daily: { date } }) {
  const { value: tries, error } = useLoaded(getFirstTries, [changes.use()]);
  const first = tries && tryOn(tries, game, date);
  const streak = tries ? streakOn(tries, game, date) : 0;
  return html`<section class="panel stack daily-result" aria-label=${t("web-daily-title")}>
    <h2>${t("web-daily-of", { date: inWords(date) })}</h2>
    ${first?.result?.id === id ? [streakLine(streak), dailyResult(first, streak)] : html`<p>${error ?? (tries && t("web-daily-not-counted"))}</p>`}
  </section>`;
}
