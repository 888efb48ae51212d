/** @import * as P from "../protocol.js" */
/** @import { Totals } from "../logbook/entries.js" */
/** @import { FirstTry } from "../logbook/store.js" */

import { button, iconButton, linkButton } from "../components/button.js";
import { credits } from "../components/credits.js";
import { TextForm } from "../components/forms.js";
import { icon } from "../components/icon.js";
import { languagePicker } from "../components/language-picker.js";
import { problem, useTitle, waiting } from "../components/page.js";
import { GAMES } from "../games/index.js";
import { t } from "../language.js";
import { HostDialog } from "../lobby/host-dialog.js";
import { SoloDialog, soloInWords } from "../lobby/solo-dialog.js";
import { collectAll, isDoneWith } from "../logbook/collect.js";
import { isUnderWay, streakOn, tryOn, useToday } from "../logbook/daily.js";
import { againstBots, noTotals, sumOf } from "../logbook/entries.js";
import { changes, getFirstTries, getTotals } from "../logbook/store.js";
import { getGames, getTableInfo } from "../net/api.js";
import { playTheBots } from "../net/open-table.js";
import { transport } from "../net/transport.js";
import { useLoaded } from "../net/use-loaded.js";
import { codeIn, go } from "../routing.js";
import { placesByAge, recall } from "../storage.js";
import { h, html, useEffect, useState } from "../ui.js";
import { placeList } from "./my-tables.js";
import { temporaryNote } from "./temporary.js";

export function Home() {
  const games = useLoaded(getGames, []);
  const [, redraw] = useState({});
  const date = useToday();
  const logbook = useLoaded(() => Promise.all([getTotals(), getFirstTries()]), [changes.use()]);
  const onChange = () => redraw({});
  useTitle("");
  useEffect(() => void collectAll().then(onChange), []);
  if (games.error) return problem(games.error, button(t("web-try-again"), games.retry));
  if (!games.value) return waiting();
  /** @param {string} typed */
  const join = async (typed) => go(`t/${(await getTableInfo(codeIn(typed) || "-")).code}`);
  const [[totals, tries], { device }] = [logbook.value ?? [{}, []], transport];
  const places = placesByAge().filter(([, place]) => !isDoneWith(place));
  const first = places.find(([, { phase }]) => phase !== "over");
  const others = places.filter((one) => one !== first);
  const isReturning = [recall().places, recall().againstBots, totals].some(
    (one) => Object.keys(one).length,
  );
  return html`<main class="page home">
      <header class="masthead">
        <h1>${icon("anchor")}Deckhands</h1>
        <p>${t("web-home-motto")}</p>
        ${device && h(device.Status, {})}
        ${languagePicker({ isRound: true })}
      </header>
      ${first && html`<section aria-label=${t("web-home-latest-game")}>${placeList([first], games.value, onChange)}</section>`}
      ${isReturning && reasonsToComeBack(totals, tries, date)}
      <div class="boxes">${games.value.map((cards) => h(GameBox, { cards, totals: totals[cards.game] }))}</div>
      ${temporaryNote()}
      ${
        !device &&
        html`<section class="panel join" aria-label=${t("web-home-join-a-table")}>
        ${h(TextForm, { label: t("web-home-join-with-code"), action: t("web-home-join"), onSubmit: join, isCode: true })}
      </section>`
      }
      <div class="row centred">
        ${!isReturning && linkButton(t("web-daily-title"), "daily", { icon: "sunrise" })}
        ${!isReturning && linkButton(t("web-logbook-title"), "logbook", { icon: "notebook" })}
        ${linkButton(t("web-home-own-cards"), `cards/${games.value[0].game}`, { icon: "quill-ink" })}
        ${!device && linkButton(t("web-home-big-screen"), "tv", { icon: "tv" })}
        ${linkButton(t("web-home-open-record"), "replay", { icon: "scroll-unfurled" })}
      </div>
      ${device && h(device.HomePanels, { onChange })}
      ${others.length > 0 && html`<section class="stack" aria-label=${t("web-home-other-games")}><h2>${t("web-home-other-games")}</h2>${placeList(others, games.value, onChange)}</section>`}
    </main>
    ${credits()}`;
}

/** @param {Record<string, Totals>} totals @param {FirstTry[]} tries @param {string} date */
function reasonsToComeBack(totals, tries, date) {
  const games = Object.keys(GAMES);
  const streak = Math.max(...games.map((game) => streakOn(tries, game, date)));
  const isNew = games.some((game) => !tryOn(tries, game, date));
  const state = tries.some(isUnderWay) ? "begun" : isNew ? "new" : "done";
  const { played } = sumOf(...Object.values(totals).map(({ all }) => all));
  const daily = streak ? t("web-daily-streak", { streak }) : t("web-daily-today", { state });
  return html`<div class="come-back">
    ${linkButton(html`${t("web-daily-title")}<small>${daily}</small>`, "daily", { icon: "sunrise" })}
    ${linkButton(html`${t("web-logbook-title")}<small>${t("web-logbook-matches", { played })}</small>`, "logbook", { icon: "notebook" })}
  </div>`;
}

/** @param {{cards: P.Cards, totals?: Totals}} props */
function GameBox({ cards, totals = noTotals() }) {
  const [open, setOpen] = useState(/** @type {"host" | "solo" | null} */ (null));
  const onClose = () => setOpen(null);
  const record = againstBots(totals, recall().againstBots[cards.game]);
  const seats = { least: Math.min(...cards.seat_counts), most: Math.max(...cards.seat_counts) };
  return html`<section class="box ${cards.game}" aria-label=${cards.title}>
    <div class="box-art">${GAMES[cards.game].art()}</div>
    <div class="box-words">
      <h2>${cards.title}</h2>
      <p>${cards.blurb}</p>
      <p class="hint">${record.played ? t("web-home-players-and-record", { ...seats, ...record }) : t("web-home-players", seats)}</p>
    </div>
    <div class="box-buttons">
      <div class="solo">
        ${button(html`${t("web-home-play-bots")}<small>${soloInWords(cards)}</small>`, () => playTheBots(cards.game), { kind: "big" })}
        ${iconButton(t("web-home-solo-title"), "settings-knobs", () => setOpen("solo"))}
      </div>
      ${button(transport.device ? t("web-device-host") : t("web-home-host"), () => setOpen("host"), { kind: "quiet" })}
      ${linkButton(t("web-home-learn"), `learn/${cards.game}`)}
    </div>
    ${open === "host" && h(HostDialog, { game: cards.game, onClose })}
    ${open === "solo" && h(SoloDialog, { cards, onClose })}
  </section>`;
}
