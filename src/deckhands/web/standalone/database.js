// The static site's IndexedDB: entries of text, under keys that read like paths.
// The page and the engine's worker both use it.
import { database } from "../app/indexed-db.js";

const STORE = "entries";

const transact = database("deckhands", (created) => created.createObjectStore(STORE));

/** @param {string} prefix */
const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** Their keys leave the prefix out. @param {string} prefix @returns {Promise<Record<string, string>>} */
export const read = (prefix) =>
  transact("readonly", async (transaction) => {
    const [store, range] = [transaction.objectStore(STORE), under(prefix)];
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return Object.fromEntries(keys.map((key, at) => [`${key}`.slice(prefix.length), values[at]]));
  });

/**
 * Also raises the entry `revision` by one. It writes nothing, and gives false, unless that was
 * `follows`, or is missing and `follows` is 0. So two tabs can never give one thing two histories.
 * @param {string} prefix @param {number} follows @param {Record<string, string>} entries
 */
export const write = (prefix, follows, entries) =>
  transact("readwrite", async (transaction) => {
    const store = transaction.objectStore(STORE);
    if (Number((await store.get(`${prefix}revision`)) ?? 0) !== follows) return false;
    const all = Object.entries({ ...entries, revision: `${follows + 1}` });
    await Promise.all(all.map(([key, value]) => store.put(value, prefix + key)));
    return true;
  });

/** @param {string[]} prefixes */
export const remove = (...prefixes) =>
  transact("readwrite", (transaction) =>
    Promise.all(prefixes.map((prefix) => transaction.objectStore(STORE).delete(under(prefix)))),
  );
