// The address, and the browser's history.
//
// While a sheet is open, the page has one more history entry, a copy of its own. Back takes that
// entry, which closes the sheet and leaves the page as it is. A half-chosen move uses it likewise.
import { Signal } from "./signal.js";

/** The site's own address, which a proxy may have put under a path. */
const ROOT = new URL("../../", import.meta.url);

/** A browser does not say when it has dropped a step through the history. */
const LONGEST_STEP = 5000;

/** A static host has no page at our paths, so there the path goes in the query, as `at`. */
const IS_STATIC = "static" in document.documentElement.dataset;

const pathHere = () =>
  IS_STATIC
    ? (new URLSearchParams(location.search).get("at") ?? "")
    : location.pathname.slice(ROOT.pathname.length);

const here = () => pathHere().toLowerCase().split("/").filter(Boolean);

/** The parts of the address in lower case, such as ["t", "bktrm"]. */
export const route = new Signal(here());

/** What Back does in place of leaving the page. @type {{sheet?: (() => void) | null, move?: (() => void) | null}} */
let backFrom = {};
const onBack = () => backFrom.sheet ?? backFrom.move;
/** Our own step through the history, with what has to wait for it. @type {{timer: number, after: (() => void)[]} | null} */
let step = null;
/** The address of the page's own entry, and a change that has yet to reach it. @type {{href: string, change?: () => void} | null} */
let beneath = null;

const isOnExtraEntry = () => Boolean(history.state?.isExtraEntry);

/** A file's address. @param {string} path */
export const urlOf = (path) => new URL(path, ROOT).href;

/** A screen's address. @param {string} path It may have a query and a fragment. */
export const linkTo = (path) => urlOf(IS_STATIC && path ? `?at=${path.replace("?", "&")}` : path);

/** A value in the address's query. @param {string} name */
export const query = (name) => new URLSearchParams(location.search).get(name);

/** @param {object | null} state @param {boolean} isExtraEntry */
function marked(state, isExtraEntry) {
  const { isExtraEntry: _, ...own } = /** @type {Record<string, unknown>} */ (state ?? {});
  return isExtraEntry ? { ...own, isExtraEntry } : state && own;
}

/** @param {string} path @param {object | null} [state] It is `history.state` there, and survives a reload. */
export function go(path, state = null) {
  if (step) return void step.after.push(() => go(path, state));
  const noted = marked({ ...state, followsOurs: true }, false);
  history[isOnExtraEntry() ? "replaceState" : "pushState"](noted, "", linkTo(path));
  beneath = null;
  route.set(here());
  scrollTo(0, 0);
  queueMicrotask(settle);
}

/** To the page of ours that led here, or else to `path`. @param {string} path */
export function goBack(path) {
  if (step) return void step.after.push(() => goBack(path));
  if (!history.state?.followsOurs) return go(path);
  backFrom = {}; // an open sheet goes with the page
  history.go(isOnExtraEntry() ? -2 : -1);
}

/**
 * Changes this page's address or state without going anywhere. Unlike `history.replaceState`, it
 * also works while a sheet is open.
 * @param {string} path @param {object | null} [state]
 */
export function replaceAddress(path, state = history.state) {
  if (step) return void step.after.push(() => replaceAddress(path, state));
  const noted = history.state?.followsOurs ? { ...state, followsOurs: true } : state;
  const change = () => history.replaceState(marked(noted, isOnExtraEntry()), "", linkTo(path));
  if (beneath) beneath.change = change;
  change();
}

/** @param {"sheet" | "move"} what @param {(() => void) | null} handler Null lets Back leave again. */
export function catchBack(what, handler) {
  backFrom[what] = handler;
  queueMicrotask(settle); // after the redraw, in which one sheet may take another's place
}

/** Adds or removes the extra entry, whichever is due. */
function settle() {
  if (step || Boolean(onBack()) === isOnExtraEntry()) return;
  if (!onBack()) return takeStep(-1);
  // Chrome's Back skips a page that answers Back with a new entry, so the old one is used again.
  if (beneath) return takeStep(1);
  beneath = { href: location.href };
  history.scrollRestoration = "manual"; // or closing the sheet would scroll the page
  history.pushState(marked(history.state, true), "");
}

/** @param {number} by */
function takeStep(by) {
  function giveUp() {
    beneath = null;
    arrive();
  }
  step = { timer: setTimeout(giveUp, LONGEST_STEP), after: [] };
  history.go(by);
}

function arrive() {
  const ours = step;
  step = null;
  clearTimeout(ours?.timer);
  if (location.href === beneath?.href) {
    beneath.change?.();
    beneath = { href: location.href };
  }
  if (!ours) onBack()?.();
  queueMicrotask(() => {
    if (!onBack() && !isOnExtraEntry()) {
      beneath = null;
      route.set(here());
    }
    for (const deed of ours?.after ?? []) deed();
    queueMicrotask(settle);
  });
}

addEventListener("popstate", arrive);
queueMicrotask(settle); // the page may have been reloaded with a sheet open

/** A code as people type it, or the one in a pasted link, with any words round it. @param {string} typed */
export function codeIn(typed) {
  const text = typed.replace(/%2F/gi, "/").replace(/%20/g, "");
  const linked = [...text.matchAll(/(?:^|\/)tv?(?=\/([a-z0-9-]*))/gi)].at(-1)?.[1];
  const last = text.split(/[?#]/)[0].trim().replace(/\/+$/, "").split("/").pop() ?? "";
  return (linked ?? last).replace(/[^a-z0-9]/gi, "").toUpperCase();
}
