/** @import { FirstTry } from "../logbook/store.js" */
import { button, linkButton } from "../components/button.js";
import { pageHead, useTitle, waiting } from "../components/page.js";
import { GAMES } from "../games/index.js";
import { t } from "../language.js";
import { collectAll } from "../logbook/collect.js";
import {
  goOnWith,
  inWords,
  isUnderWay,
  playDaily,
  streakOn,
  tryOn,
  useToday,
} from "../logbook/daily.js";
import { dailyResult, streakLine } from "../logbook/daily-result.js";
import { changes, getFirstTries } from "../logbook/store.js";
import { useLoaded } from "../net/use-loaded.js";
import { html, useEffect } from "../ui.js";

/** Today's deal of each game. */
export function DailyScreen() {
  const date = useToday();
  const { value: tries, error } = useLoaded(getFirstTries, [changes.use()]);
  useTitle(t("web-daily-title"));
  useEffect(() => void collectAll(), []);
  if (!tries && !error) return waiting();
  return html`<main class="page daily">
    ${pageHead(t("web-daily-title"), inWords(date))}
    <p>${t("web-daily-about")}</p>
    ${error && html`<p class="problem" role="alert">${error}</p>`}
    <div class="boxes">${Object.keys(GAMES).map((game) => deal(game, date, tries ?? []))}</div>
  </main>`;
}

/** @param {string} game @param {string} date @param {FirstTry[]} tries */
function deal(game, date, tries) {
  const [first, streak] = [tryOn(tries, game, date), streakOn(tries, game, date)];
  const state = !first ? "new" : isUnderWay(first) ? "begun" : first.result ? "done" : "abandoned";
  const earlier = tries.findLast((one) => one.game === game && one !== first && isUnderWay(one));
  const kind = state === "new" || state === "begun" ? "big" : "quiet";
  return html`<section class="box ${game}" aria-label=${GAMES[game].title}>
    <div class="box-art">${GAMES[game].art()}</div>
    <div class="box-words">
      <h2>${GAMES[game].title}</h2>
      <p>${t("web-daily-state", { state })}</p>
      ${streak > 0 && streakLine(streak)}
    </div>
    <div class="box-buttons stacked">
      ${earlier && button(t("web-daily-earlier", { date: inWords(earlier.date) }), () => goOnWith(earlier))}
      ${first && dailyResult(first, streak)}
      ${first?.result && linkButton(t("web-learn-report"), `replay?log=${first.result.id}&coach`, { icon: "parrot-head" })}
      ${button(t("web-daily-play", { state }), () => playDaily(game), { kind })}
    </div>
  </section>`;
}
