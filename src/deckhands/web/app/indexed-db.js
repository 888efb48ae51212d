// Transactions on an IndexedDB database, which is opened when it is first needed.
import { openDB } from "../vendor/idb.js";
import { onLeaving, untilShown, watchForLeaving } from "./back-button.js";

/**
 * @template {IDBTransactionMode} Mode
 * @typedef {import("idb").IDBPTransaction<unknown, string[], Mode>} Transaction
 */

/** @param {{abort: () => void}} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended, or is being written.
  }
}

/** @type {Set<{abort: () => void}>} */
const underWay = new Set();
onLeaving(() => underWay.forEach(abort));

/** @param {string} name @param {(database: import("idb").IDBPDatabase) => void} create */
export function database(name, create) {
  /** @type {Promise<import("idb").IDBPDatabase> | undefined} */
  let opened;
  function close() {
    opened?.then((one) => one.close(), Boolean);
    opened = undefined;
  }
  /**
   * Resolves once all that `work` wrote is on the disk. If any of it fails, none of it is.
   * @template T @template {"readonly" | "readwrite"} Mode
   * @param {Mode} mode @param {(transaction: Transaction<Mode>) => Promise<T>} work
   * @returns {Promise<T>}
   */
  return async function transact(mode, work) {
    const wasLeft = watchForLeaving();
    try {
      opened ??= openDB(name, 1, { upgrade: create, blocking: close });
      const all = await opened;
      await untilShown();
      const transaction = all.transaction([...all.objectStoreNames], mode, {
        durability: "strict",
      });
      const working = work(transaction).catch((error) => {
        abort(transaction);
        throw transaction.error ?? error;
      });
      underWay.add(transaction);
      const done = transaction.done.finally(() => underWay.delete(transaction));
      return (await Promise.all([working, done]))[0];
    } catch (error) {
      close(); // a phone's sleep can break a connection for good
      if (wasLeft()) return transact(mode, work);
      throw error;
    }
  };
}
