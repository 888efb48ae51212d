// The static site's IndexedDB: entries of text, under keys that read like paths.
// The page and the engine's worker both use it.

const STORE = "entries";

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("deckhands", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * Resolves once all that `work` began is on the disk. If any of it fails, none of it is.
 * @template T @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => () => T} work It gives a function that reads its result.
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  try {
    opened ??= open();
    const transaction = (await opened).transaction(STORE, mode, { durability: "strict" });
    const result = work(transaction.objectStore(STORE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result());
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    opened?.then((database) => database.close(), Boolean); // a phone's sleep can break it for good
    opened = undefined;
    throw error;
  }
}

/** @param {string} prefix */
const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** Their keys leave the prefix out. @param {string} prefix @returns {Promise<Record<string, string>>} */
export const read = (prefix) =>
  transact("readonly", (store) => {
    const [keys, values] = [store.getAllKeys(under(prefix)), store.getAll(under(prefix))];
    return () =>
      Object.fromEntries(
        keys.result.map((key, at) => [`${key}`.slice(prefix.length), values.result[at]]),
      );
  });

/**
 * Also raises the entry `revision` by one. It writes nothing, and gives false, unless that was
 * `follows`, or is missing and `follows` is 0. So two tabs can never give one thing two histories.
 * @param {string} prefix @param {number} follows @param {Record<string, string>} entries
 */
export const write = (prefix, follows, entries) =>
  transact("readwrite", (store) => {
    const revision = store.get(`${prefix}revision`);
    const isNext = () => Number(revision.result ?? 0) === follows;
    revision.onsuccess = () => {
      const all = isNext() ? { ...entries, revision: `${follows + 1}` } : {};
      for (const [key, value] of Object.entries(all)) store.put(value, prefix + key);
    };
    return isNext;
  });

/** @param {string[]} prefixes */
export const remove = (...prefixes) =>
  transact("readwrite", (store) => {
    for (const prefix of prefixes) store.delete(under(prefix));
    return () => undefined;
  });
