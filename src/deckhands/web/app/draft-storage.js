// This browser's own copies of the editor's drafts. The server keeps them too: see editor/sync.js.
/** @import * as P from "./protocol.js" */

import { t } from "./language.js";
import { Signal } from "./signal.js";

const PREFIX = "deckhands-draft:";
const FORMAT = 2;

/**
 * @typedef {object} Copy
 * @property {string} id It means something only in this browser.
 * @property {P.Draft} draft
 * @property {number} openedAt In milliseconds.
 * @property {number} [changedAt] Version 1.0.0 kept no dates.
 * @property {boolean} [isUntouched] It is only a starting point so far, and holds nobody's work.
 * @property {string} [token] The secret of its private link, once the server keeps it.
 * @property {number} [revision] The server's, when the two last agreed.
 * @property {P.Draft} [base] What the server had then, if the draft has changed since.
 * @property {P.Draft} [sent] What was sent last, until it is known whether that arrived.
 * @property {"arrived" | "split" | "unlinked"} [notice] What its owner has yet to hear.
 * @property {string} [other] After a split, the other version's id.
 */

/** Counts the changes to any copy, in this tab or another. */
export const copyChanges = new Signal(0);
const announce = () => copyChanges.set(copyChanges.value + 1);
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && announce());

/** What could not be stored, which lasts as long as the page. @type {Map<string, Copy>} */
const unstored = new Map();
/** So that a copy stays the same object while its text does. @type {Map<string, {text: string, copy: Copy}>} */
const parsed = new Map();

/** Storage may be barred, full or damaged. @template T @param {() => T} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {any} draft */
export const isDraft = (draft) => Array.isArray(draft?.cards) && Boolean(draft.rules);

/** @param {P.Draft} draft */
export const nameOf = ({ name }) => name.trim() || t("web-unnamed-cards");

/** Whether two drafts, or two parts of them, hold the same. @param {any} one @param {any} other @returns {boolean} */
export function same(one, other) {
  if (one === other || typeof one !== "object" || typeof other !== "object") return one === other;
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(other).length && keys.every((key) => same(one[key], other[key]))
  );
}

/** It is read afresh each time, since another tab may have written it. @param {string} id */
export function recallCopy(id) {
  if (unstored.has(id)) return unstored.get(id);
  const text = attempt(() => localStorage.getItem(PREFIX + id));
  if (!text) return undefined;
  if (parsed.get(id)?.text !== text) {
    const stored = attempt(() => JSON.parse(text));
    if (stored?.format !== FORMAT || !isDraft(stored.draft)) return undefined;
    parsed.set(id, { text, copy: stored });
  }
  return parsed.get(id)?.copy;
}

/** @param {Copy} copy */
export function keepCopy(copy) {
  const text = JSON.stringify({ ...copy, format: FORMAT });
  unstored.set(copy.id, copy);
  attempt(() => {
    localStorage.setItem(PREFIX + copy.id, text);
    parsed.set(copy.id, { text, copy });
    unstored.delete(copy.id);
  });
  announce();
  return copy;
}

/** @param {string} id @param {Partial<Copy>} change */
export function changeCopy(id, change) {
  const copy = recallCopy(id);
  if (copy) keepCopy({ ...copy, ...change });
}

/** @param {string} id */
export const outlastsPage = (id) => !unstored.has(id);

/** @param {string} id */
export function forgetCopy(id) {
  unstored.delete(id);
  attempt(() => localStorage.removeItem(PREFIX + id));
  announce();
}

function allCopies() {
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) =>
    key.startsWith(PREFIX),
  );
  const ids = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unstored.keys()]);
  return [...ids].flatMap((id) => recallCopy(id) ?? []);
}

/** A game's drafts, with the one that was opened last first. @param {string} game */
export function listCopies(game) {
  takeInFirstFormat(game);
  return allCopies()
    .filter((copy) => copy.draft.game === game && !copy.isUntouched)
    .sort((one, other) => other.openedAt - one.openedAt);
}

/** @param {string} token */
export const copyWithToken = (token) => allCopies().find((copy) => copy.token === token);

/** It takes the place of no draft. @param {P.Draft} draft @param {Partial<Copy>} [more] */
export function addCopy(draft, more) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return keepCopy({ id, draft, openedAt: Date.now(), changedAt: Date.now(), ...more });
}

/** Cards to start from. They become a draft at the first change. @param {P.Draft} draft */
export function startFrom(draft) {
  const untouched = allCopies().filter((copy) => copy.isUntouched);
  const known = untouched.find((copy) => same(copy.draft, draft));
  for (const copy of untouched) if (copy !== known) forgetCopy(copy.id);
  return known ?? addCopy(draft, { isUntouched: true });
}

/** Version 1.0.0 kept a game's draft and its earlier ones under one key. @param {string} game */
function takeInFirstFormat(game) {
  const key = `deckhands-draft-${game}`;
  const kept = attempt(() => JSON.parse(localStorage.getItem(key) ?? ""));
  if (kept?.format !== 1 || !isDraft(kept.draft)) return;
  const known = allCopies().filter((copy) => !copy.isUntouched);
  const copies = [kept.draft, ...(kept.earlier ?? [])].map(
    (draft, place) =>
      known.find((copy) => same(copy.draft, draft)) ??
      addCopy(draft, { openedAt: -place, changedAt: undefined }),
  );
  if (copies.every(({ id }) => outlastsPage(id))) localStorage.removeItem(key);
}
