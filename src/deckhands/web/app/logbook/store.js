// The logbook's database. No page reads more of it than it shows, so its size costs no time.
/** @import * as P from "../protocol.js" */
/** @import { Entry, Logged, Totals } from "./entries.js" */
/** @import { Transaction } from "../indexed-db.js" */
import { database } from "../indexed-db.js";
import { t } from "../language.js";
import { Signal } from "../signal.js";
import { addTo, noTotals, placeIn } from "./entries.js";

/**
 * @typedef {object} FirstTry At one daily deal.
 * @property {string} game
 * @property {string} date
 * @property {string} code Its table's.
 * @property {string} [token] It is never exported.
 * @property {number} at When it began.
 * @property {boolean} [isOver] It can no longer be finished.
 * @property {{id: string, place: number, players: number, score: number}} [result]
 */

/** It changes whenever the logbook does, in this tab or another. */
export const changes = new Signal(0);
const otherTabs = new BroadcastChannel("deckhands-logbook");
otherTabs.onmessage = () => changes.set(changes.value + 1);

const transact = database("deckhands-logbook", (created) => {
  const entries = created.createObjectStore("entries", { keyPath: "id" });
  entries.createIndex("at", "at");
  entries.createIndex("worst", "worst");
  created.createObjectStore("tries", { keyPath: ["game", "date"] });
  for (const name of ["records", "reports", "totals"]) created.createObjectStore(name);
});

/** @param {unknown} error @returns {never} */
function explain(error) {
  const isFull = /** @type {Error | null} */ (error)?.name === "QuotaExceededError";
  throw new Error(t(isFull ? "web-logbook-full" : "web-logbook-refused"));
}

/** @template T @param {(transaction: Transaction<"readonly">) => Promise<T>} work */
const read = (work) => transact("readonly", work).catch(explain);

/** @template T @param {(transaction: Transaction<"readwrite">) => Promise<T>} work */
async function write(work) {
  const result = await transact("readwrite", work).catch(explain);
  changes.set(changes.value + 1);
  otherTabs.postMessage(null);
  return result;
}

/** `worst` is what the index of moves to practise goes by. @param {Transaction<"readwrite">} transaction @param {Entry} entry */
function putEntry(transaction, entry) {
  const costs = (entry.slips ?? []).filter(({ isMended }) => !isMended).map(({ cost }) => cost);
  const worst = costs.length ? Math.max(...costs) : undefined;
  return transaction.objectStore("entries").put({ ...entry, worst });
}

/** Of two first tries at one deal, the one that began first counts. @param {Transaction<"readwrite">} transaction @param {FirstTry} other */
async function mergeTry(transaction, other) {
  const tries = transaction.objectStore("tries");
  const own = await tries.get([other.game, other.date]);
  if (!own || other.at < own.at || (other.at === own.at && !own.result)) await tries.put(other);
}

/** @param {Transaction<"readwrite">} transaction @param {Logged[]} matches */
async function addMatches(transaction, matches) {
  const [entries, totals] = [transaction.objectStore("entries"), await totalsIn(transaction)];
  const known = await Promise.all(matches.map(({ id }) => entries.getKey(id)));
  const fresh = new Map(matches.filter((_, at) => !known[at]).map((one) => [one.id, one]));
  const writes = [];
  for (const { record, ...entry } of fresh.values()) {
    totals[entry.game] ??= noTotals();
    addTo(totals[entry.game], entry);
    writes.push(putEntry(transaction, entry));
    writes.push(transaction.objectStore("records").put(record, entry.id));
  }
  await Promise.all([...writes, transaction.objectStore("totals").put(totals, "all")]);
  return fresh.size;
}

/** Adds the finished matches of one table, and the result of a first try among them. @param {string} code @param {Logged[]} matches */
export const addPlayed = (code, matches) =>
  write(async (transaction) => {
    await addMatches(transaction, matches);
    const tries = transaction.objectStore("tries");
    for (const match of matches) {
      const { id, game, daily, at, players, seat } = match;
      if (!daily?.first_try) continue;
      const begun = (await tries.get([game, daily.date])) ?? { game, date: daily.date, code, at };
      const result = {
        id,
        place: placeIn(match),
        players: players.length,
        score: players[seat].score,
      };
      if (begun.code === code) await tries.put({ ...begun, result });
    }
  });

/** Adds what is not here yet, or nothing at all. Gives the number of new matches. @param {Logged[]} matches @param {FirstTry[]} tries */
export const addImported = (matches, tries) =>
  write(async (transaction) => {
    for (const one of tries) await mergeTry(transaction, one);
    return addMatches(transaction, matches);
  });

/** Gives the first try that counts, which is another if a tab got there first. @param {FirstTry} wanted @returns {Promise<FirstTry>} */
export const claimFirstTry = (wanted) =>
  write(async (transaction) => {
    const tries = transaction.objectStore("tries");
    const taken = await tries.get([wanted.game, wanted.date]);
    if (!taken) await tries.put(wanted);
    return taken ?? wanted;
  });

/** Ends the first try at this table, if there is one. @param {string} code */
export const endFirstTry = (code) =>
  write(async (transaction) => {
    const tries = transaction.objectStore("tries");
    for (const one of await tries.getAll())
      if (one.code === code && !one.result) await tries.put({ ...one, isOver: true });
  });

/** @returns {Promise<FirstTry[]>} */
export const getFirstTries = () => read((one) => one.objectStore("tries").getAll());

/** @param {Transaction<IDBTransactionMode>} transaction @returns {Promise<Record<string, Totals>>} */
const totalsIn = async (transaction) => (await transaction.objectStore("totals").get("all")) ?? {};

/** By game. */
export const getTotals = () => read(totalsIn);

/** The latest entries, or those with the costliest moves. @param {"at" | "worst"} order @param {number} most */
export const getEntries = (order, most) =>
  read(async (transaction) => {
    /** @type {Entry[]} */
    const found = [];
    let cursor = await transaction.objectStore("entries").index(order).openCursor(null, "prev");
    while (cursor && found.push(cursor.value) < most) cursor = await cursor.continue();
    return found;
  });

/** @param {string} id @returns {Promise<Logged | undefined>} */
export const getLogged = (id) =>
  read(async (transaction) => {
    const entry = await transaction.objectStore("entries").get(id);
    return entry && { ...entry, record: await transaction.objectStore("records").get(id) };
  });

/** @returns {Promise<{matches: Logged[], tries: FirstTry[]}>} */
export const getEverything = () =>
  read(async (transaction) => {
    const [entries, records, tries] = await Promise.all(
      ["entries", "records", "tries"].map((name) => transaction.objectStore(name).getAll()),
    );
    const matches = entries.map(({ worst: _, ...entry }, at) => ({
      ...entry,
      record: records[at],
    }));
    return { matches, tries: tries.map(({ token: _, ...one }) => one) };
  });

/** @param {string} id @param {string} tag Its language. @returns {Promise<P.Analysis | undefined>} */
export const getReport = (id, tag) => read((one) => one.objectStore("reports").get([id, tag]));

/** Keeps the coach's report, and its costly moves for practice. @param {string} id @param {string} tag @param {P.Analysis} report */
export const keepReport = (id, tag, report) =>
  write(async (transaction) => {
    const entry = await transaction.objectStore("entries").get(id);
    if (!entry) return;
    entry.slips ??= report.slips.map(({ step, turn, cost }) => ({
      step,
      turn,
      cost,
      isMended: false,
    }));
    await putEntry(transaction, entry);
    await transaction.objectStore("reports").put(report, [id, tag]);
  });

/** The player has found a sound move there. @param {string} id @param {number} step */
export const markMended = (id, step) =>
  write(async (transaction) => {
    /** @type {Entry | undefined} */
    const entry = await transaction.objectStore("entries").get(id);
    const slip = entry?.slips?.find((one) => one.step === step);
    if (!entry || !slip) return;
    slip.isMended = true;
    await putEntry(transaction, entry);
  });

/** All but the fact that these tries were begun, or erasing would give another. @param {(one: FirstTry) => boolean} isCurrent */
export const eraseAll = (isCurrent) =>
  write(async (transaction) => {
    const tries = transaction.objectStore("tries");
    const current = (await tries.getAll()).filter(isCurrent);
    for (const name of transaction.objectStoreNames) await transaction.objectStore(name).clear();
    for (const { result, ...one } of current)
      await tries.put(result ? { ...one, isOver: true } : one);
  });
