// The logbook's lists: its matches, and the costly moves that are kept for practice.
/** @import * as P from "../protocol.js" */
/** @import { Entry } from "./entries.js" */
import { points } from "../coach/own-moves.js";
import { ownReport, retryPath } from "../coach/reports.js";
import { button, linkButton } from "../components/button.js";
import { download } from "../components/files.js";
import { badge } from "../components/seats.js";
import { toast } from "../components/toasts.js";
import { GAMES } from "../games/index.js";
import { commaList, dated, listed, t } from "../language.js";
import { levelName } from "../lobby/levels.js";
import { useLoaded } from "../net/use-loaded.js";
import { classes, html, useEffect, useRef } from "../ui.js";
import { findLogged } from "./collect.js";
import { levelOf, MIXED, PEOPLE, placeIn, rivalsIn } from "./entries.js";
import { changes, getEntries } from "./store.js";

const TO_A_PAGE = 20;
const COACHED_LATE = 100;

/** @typedef {{games: P.Cards[], pages: number, onMore: () => void}} ListProps */

/** @param {P.Cards[]} games @param {string} game @param {P.LoggedPlayer} player */
const faceOf = (games, game, { role, house_role }) =>
  games.find((one) => house_role && one.game === game)?.faces.find(({ id }) => id === role);

/** @param {P.Cards[]} games @param {string} game @param {P.LoggedPlayer} player */
const roleOf = (games, game, player) => faceOf(games, game, player)?.name ?? player.role_name;

/** @param {P.Cards[]} games @param {Entry} entry @param {string} title @param {string} notes */
function heading(games, { game, seat, players, at }, title, notes) {
  const own = players[seat];
  return html`${badge(seat, faceOf(games, game, own), own.won ? "glad" : "calm")}
    <div>
      <h2>${title}</h2>
      <p>${t("web-logbook-game-as", { game: GAMES[game].title, role: roleOf(games, game, own) })}</p>
      ${notes && html`<p class="hint">${notes}</p>`}
      <p class="hint">${dated(at)}</p>
    </div>`;
}

/** @param {string} id */
const saveRecord = (id) =>
  findLogged(id).then(
    ({ game, record }) =>
      download(new Blob([record], { type: "application/toml" }), `${game}-${id}.toml`),
    (error) => toast(error.message),
  );

/** @param {P.Cards[]} games @param {Entry} entry */
function matchRow(games, entry) {
  const { id, game, seat, players, daily } = entry;
  const [{ score, won }, level] = [players[seat], levelOf(entry)];
  const names = listed(
    rivalsIn(entry).map((one) => (one.bot ? roleOf(games, game, one).split(",")[0] : one.name)),
  );
  const notes = commaList([
    daily && t("web-logbook-daily", { first: Boolean(daily.first_try) }),
    level === PEOPLE || level === MIXED
      ? t("web-logbook-against", { names })
      : t("web-logbook-against-level", { names, level: levelName(level) }),
  ]);
  const outcome = t("web-logbook-outcome", {
    place: placeIn(entry),
    players: players.length,
    score,
    game,
  });
  return html`<li class=${classes("panel", won && "won")} key=${id}>
    ${heading(games, entry, outcome, notes)}
    <div class="row">
      ${linkButton(t("web-match-replay"), `replay?log=${id}`, { icon: "film-projector" })}
      ${linkButton(t("web-coach-name"), `replay?log=${id}&coach`, { icon: "parrot-head" })}
      ${button(t("web-logbook-record"), () => saveRecord(id), { kind: "quiet", icon: "save-arrow" })}
    </div>
  </li>`;
}

/** @param {import("../ui.js").Content[] | undefined} rows One more than are shown, if there are more. @param {ListProps} props @param {string} none */
function list(rows, { pages, onMore }, none) {
  if (!rows?.length) return rows && html`<p class="panel">${none}</p>`;
  return html`<ol class="log-entries">${rows.slice(0, pages * TO_A_PAGE)}</ol>
    ${rows.length > pages * TO_A_PAGE && button(t("web-logbook-more"), onMore, { kind: "quiet" })}`;
}

/** @param {"at" | "worst"} order @param {number} pages */
const useEntries = (order, pages) =>
  useLoaded(() => getEntries(order, pages * TO_A_PAGE + 1), [pages, changes.use()]).value;

/** @param {ListProps} props */
export function Matches(props) {
  const rows = useEntries("at", props.pages)?.map((entry) => matchRow(props.games, entry));
  return list(rows, props, t("web-logbook-empty"));
}

/** The coach has not seen a match whose result screen was never shown. @param {{isOpen: boolean}} page */
async function coachTheLatest(page) {
  for (const { id, seat, slips } of await getEntries("at", COACHED_LATE))
    if (!slips && page.isOpen) await ownReport(await findLogged(id), seat).catch(Boolean);
  return true;
}

/** It tells nothing of the better move. @param {ListProps} props */
export function Practice(props) {
  const page = useRef({ isOpen: true }).current;
  useEffect(() => () => void Object.assign(page, { isOpen: false }), []);
  const coached = useLoaded(() => coachTheLatest(page), []);
  const slips = useEntries("worst", props.pages)
    ?.flatMap((entry) => (entry.slips ?? []).map((slip) => ({ entry, ...slip })))
    .filter(({ isMended }) => !isMended)
    .sort((one, other) => other.cost - one.cost);
  const rows = slips?.map(
    ({ entry, step, turn, cost }) => html`<li class="panel" key=${`${entry.id} ${step}`}>
      ${heading(props.games, entry, t("web-coach-slip", { turn }), t("web-coach-cost-there", { cost: points(cost) }))}
      <div class="row">${linkButton(t("web-coach-try-again"), retryPath(entry.id, entry.seat, step), { icon: "anticlockwise-rotation" })}</div>
    </li>`,
  );
  return html`<p class="hint">${t("web-logbook-about-practice")}</p>
    ${((coached.value || coached.error || rows?.length) && list(rows, props, t("web-logbook-no-practice"))) || null}
    ${!coached.value && html`<p role="status">${coached.error ?? t("web-logbook-coaching")}</p>`}`;
}
