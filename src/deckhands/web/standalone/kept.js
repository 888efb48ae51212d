// What the page itself keeps in IndexedDB: drafts, and the tickets to the engine's tables.
// localStorage has copies for drawing at once, but a browser writes those to disk in its own time.
/** @import * as P from "../app/protocol.js" */
import { addCopy, copyWithToken } from "../app/draft-storage.js";
import { t } from "../app/language.js";
import { Signal } from "../app/signal.js";
import { remember } from "../app/storage.js";
import { read, remove, write } from "./database.js";
import { refusal, tokenIn } from "./engine.js";

/** Whether the browser lets the site keep anything. It is set again whenever more is restored. */
export const mayKeep = new Signal(true);

export const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {unknown} error The browser's. */
export const storageTrouble = (error) =>
  /** @type {Error | null} */ (error)?.name === "QuotaExceededError"
    ? t("web-device-full")
    : t("web-device-refused");

/** The entries under `prefix`, by the next part of their keys. @param {string} prefix */
export async function readEach(prefix) {
  /** @type {Map<string, Record<string, string>>} */
  const groups = new Map();
  for (const [key, value] of Object.entries(await read(prefix))) {
    const [name] = key.split("/");
    groups.set(
      name,
      Object.assign(groups.get(name) ?? {}, { [key.slice(name.length + 1)]: value }),
    );
  }
  return groups;
}

/** @param {string} prefix @param {number} follows @param {Record<string, string>} entries */
function keep(prefix, follows, entries) {
  if (!follows) navigator.storage?.persist?.(); // or a device that is short of room may clear it all
  return write(prefix, follows, entries);
}

/** @param {string} code @param {import("../app/storage.js").Place} place */
export const keepPlace = (code, place) =>
  keep(`tickets/${code}/`, 0, { place: JSON.stringify(place) });

/** @param {Response} reply To opening a table. @param {string} wish That request's body. */
export async function keepTicketOf(reply, wish) {
  const { code, token } = await reply.clone().json();
  const place = { token, seen: Date.now(), game: JSON.parse(wish).settings.game };
  return keepPlace(code, place).then(
    () => reply,
    (error) => refusal("not_saved", storageTrouble(error)),
  );
}

/** @param {string} code */
export const forgetTable = (code) => remove(`tables/${code}/`, `tickets/${code}/`);

/** @param {string} token @param {number} follows @param {string} draft As JSON. */
export const keepDraft = (token, follows, draft, changedAt = Date.now()) =>
  keep(`drafts/${token}/`, follows, { draft, changed_at: new Date(changedAt).toISOString() });

/** @param {Record<string, string>} entries @returns {P.KeptDraft} */
const keptDraft = ({ draft, revision, changed_at }) => ({
  draft: JSON.parse(draft),
  revision: Number(revision),
  changed_at,
  owner: true,
});

/** The protocol's routes for one's own draft. @param {string} path @param {RequestInit} options */
export async function draftRequest(path, options) {
  const token = tokenIn(options) || newToken();
  const follows = Number(new URLSearchParams(path.split("?")[1]).get("follows"));
  try {
    if (options.method === "DELETE") {
      await remove(`drafts/${token}/`);
      return new Response(null, { status: 204 });
    }
    if (options.method === "GET") {
      const entries = await read(`drafts/${token}/`);
      if (entries.draft) return Response.json(keptDraft(entries));
      return refusal("bad_token", t("web-device-no-draft"));
    }
    const isSaved = await keepDraft(token, follows, `${options.body}`);
    return isSaved ? Response.json({ token, revision: follows + 1 }) : refusal("stale", "");
  } catch (error) {
    return refusal("not_saved", storageTrouble(error));
  }
}

/** Puts back whatever localStorage lacks. */
export async function restore() {
  try {
    const [tickets, drafts] = await Promise.all([readEach("tickets/"), readEach("drafts/")]);
    remember(({ places }) => {
      for (const [code, { place }] of tickets) places[code] ??= JSON.parse(place);
    });
    for (const [token, entries] of drafts) {
      const { draft, revision, changed_at } = keptDraft(entries);
      const changedAt = Date.parse(changed_at);
      const openedAt = changedAt / 1000; // in order, but before any that was opened here
      if (!copyWithToken(token)) addCopy(draft, { token, revision, changedAt, openedAt });
    }
    mayKeep.set(true);
  } catch {
    mayKeep.set(false);
  }
}
