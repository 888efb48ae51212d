// A queue of promises.

/** Gives a function that begins each deed once the one before it has ended, well or badly. */
export function oneAtATime() {
  /** @type {Promise<unknown>} */
  let latest = Promise.resolve();
  /** @template T @param {() => Promise<T>} deed */
  return (deed) => {
    const result = latest.then(() => deed());
    latest = result.then(Boolean, Boolean);
    return result;
  };
}
