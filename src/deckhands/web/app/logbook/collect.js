// Brings finished matches from their tables into the logbook.
/** @import * as P from "../protocol.js" */
/** @import { Place } from "../storage.js" */
/** @import { Logged } from "./entries.js" */
import { t } from "../language.js";
import { getPlayed } from "../net/api.js";
import { transport } from "../net/transport.js";
import { forgetPlace, notePlace, placesByAge, recall } from "../storage.js";
import { levelOf, PEOPLE } from "./entries.js";
import { addPlayed, endFirstTry, getLogged } from "./store.js";

const FINISHED_TABLES_KEPT = 20;

/** The match on the result screen, so that its coach works even if storage is barred. @type {Logged | undefined} */
let lastFinished;

/** @param {string} code @param {P.PlayedMatch} played @returns {Logged} */
function logged(code, { number, began_at, ...rest }) {
  const at = Date.parse(began_at);
  const match = { ...rest, id: `${code}-${number}-${at / 1000}`, at, wasCounted: false };
  const wasCounted = number <= (recall().places[code]?.counted ?? 0) && levelOf(match) !== PEOPLE;
  return { ...match, wasCounted };
}

/** Adding a match twice does no harm, so neither do two tabs. @param {string} code */
export async function collect(code) {
  for (let isDue = true; isDue; ) {
    const place = recall().places[code];
    if (!place) return;
    const { matches, last, more } = await getPlayed(code, place.token, place.logged ?? 0);
    const finished = matches.map((one) => logged(code, one));
    if (finished.length) navigator.storage?.persist?.(); // or a device that is short of room may clear it
    if (finished.length) await addPlayed(code, finished);
    if (place.isDaily && last > 0) await endFirstTry(code); // unless it was finished just now
    notePlace(code, { logged: last, match: Math.max(recall().places[code]?.match ?? 0, last) });
    isDue = more;
  }
}

/** Whether a match may have finished there while this browser was not looking. @param {Place} place */
function mayHaveNews({ match = Infinity, logged, phase, others, title, isGone }) {
  if (isGone || match <= (logged ?? 0)) return false;
  const goesOnAlone = !transport.device && others?.length;
  const isFromFirstRelease = title && logged === undefined;
  return Boolean(phase === "over" || goesOnAlone || isFromFirstRelease);
}

/** A table for one, with nothing left to go back to. The logbook has what happened there. @param {Place} place */
export const isDoneWith = ({ others, phase, match = Infinity, logged = 0, isDaily }) =>
  !others?.length &&
  match <= logged &&
  (phase === "over" || (phase === "lobby" && Boolean(isDaily)));

/** @param {number} kept The latest stay, for the browser's Back. */
export async function forgetFinishedTables(kept) {
  for (const [code, { token }] of placesByAge()
    .filter(([, place]) => isDoneWith(place))
    .slice(kept)) {
    await transport.device?.forgetTable(code);
    forgetPlace(code, token);
  }
}

/** From every table. One that cannot be reached is asked again the next time. */
export async function collectAll() {
  for (const [code] of placesByAge().filter(([, place]) => mayHaveNews(place)))
    await collect(code).catch(({ reason }) => {
      if (reason === "no_such_table" || reason === "bad_token") notePlace(code, { isGone: true });
    });
  await forgetFinishedTables(FINISHED_TABLES_KEPT).catch(Boolean);
}

/** The match that has just ended at a table, if this device played it. @param {import("../net/api.js").MatchKey} key */
export async function justFinished({ code, token, match }) {
  const [{ matches }] = await Promise.all([
    getPlayed(code, token, match - 1),
    collect(code).catch(Boolean),
  ]);
  const played = matches.find(({ number }) => number === match);
  lastFinished = played && logged(code, played);
  return lastFinished;
}

/** @param {string} id */
export async function findLogged(id) {
  const match = lastFinished?.id === id ? lastFinished : await getLogged(id);
  if (!match) throw new Error(t("web-logbook-no-such-match"));
  return match;
}
