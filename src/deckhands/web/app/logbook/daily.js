// The daily deal: which day it is here, the first try at it, and the streak.
/** @import { FirstTry } from "./store.js" */
import { toast } from "../components/toasts.js";
import { dated, t } from "../language.js";
import { openTable } from "../net/api.js";
import { transport } from "../net/transport.js";
import { go } from "../routing.js";
import { keepTicket, notePlace, recall } from "../storage.js";
import { useEffect, useState } from "../ui.js";
import { claimFirstTry, getFirstTries } from "./store.js";

const DAY = 24 * 3600 * 1000;

/** By this device's own clock and time zone, such as "2026-12-31". */
export const today = () => new Date().toLocaleDateString("sv");

/** Dates are counted in UTC, where every day has 24 hours. @param {string} date @param {number} days */
const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/** @param {string} date */
export const inWords = (date) => dated(Date.parse(date), { dateStyle: "long", timeZone: "UTC" });

/** It changes at midnight, or when the phone wakes after it. */
export function useToday() {
  const [checks, setChecks] = useState(0);
  useEffect(() => {
    const check = () => setChecks(checks + 1);
    const timer = setTimeout(check, new Date().setHours(24, 0, 0, 0) - Date.now());
    document.addEventListener("visibilitychange", check);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, [checks]);
  return today();
}

/** @param {FirstTry[]} tries @param {string} game @param {string} date */
export const tryOn = (tries, game, date) =>
  tries.find((one) => one.game === game && one.date === date);

/** Whether it can still be finished: it has been neither abandoned nor forgotten. @param {FirstTry} one */
export const isUnderWay = ({ code, token, result, isOver }) =>
  !result && !isOver && Boolean(token ?? recall().places[code]);

/** The days in a row, up to `date`, on which the first try was played to its end. @param {FirstTry[]} tries @param {string} game @param {string} date */
export function streakOn(tries, game, date) {
  const byDate = new Map(tries.filter((one) => one.game === game).map((one) => [one.date, one]));
  /** A day that can still be played breaks nothing. @param {string} day */
  function isOpen(day) {
    const begun = byDate.get(day);
    return begun ? isUnderWay(begun) : day >= today();
  }
  let [day, streak] = [date, 0];
  for (; byDate.get(day)?.result || isOpen(day); day = daysAfter(day, -1))
    streak += Number(Boolean(byDate.get(day)?.result));
  return streak;
}

/** @param {string} game @param {string} date @param {boolean} isFirst */
function openDaily(game, date, isFirst) {
  const name = recall().name || t("web-nameless");
  return openTable({ name, settings: { game }, daily: { date, first_try: isFirst } });
}

/** @param {string} game @param {{code: string, token?: string}} ticket */
function sitAt(game, { code, token }) {
  if (token && !recall().places[code]) {
    keepTicket({ code, token, link: "" });
    notePlace(code, { game, isDaily: true, phase: "playing", match: 1 });
  }
  return code;
}

/**
 * No card is shown until the try has been claimed, so neither a reload nor a second tab gains one.
 * The claim holds the ticket, since two tabs that write to localStorage at once can undo each other.
 * @param {string} game
 */
async function tableForToday(game) {
  const date = today();
  const begun = tryOn(await getFirstTries().catch(() => []), game, date);
  if (begun) return sitAt(game, isUnderWay(begun) ? begun : await openDaily(game, date, false));
  const { code, token } = await openDaily(game, date, true);
  const wanted = { game, date, code, token, at: Date.now() };
  const first = (await claimFirstTry(wanted).catch((error) => toast(error.message))) ?? wanted;
  if (first.code !== code) await transport.device?.forgetTable(code);
  return sitAt(game, first);
}

/** @param {FirstTry} begun */
export const goOnWith = (begun) => go(`t/${sitAt(begun.game, begun)}`);

/** @param {string} game */
export const playDaily = (game) =>
  tableForToday(game).then(
    (code) => go(`t/${code}`),
    (error) => toast(error.message),
  );
