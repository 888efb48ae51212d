// Safari freezes a page that it keeps for the Back button, with its locks on IndexedDB, and the
// next page would wait for them for ever. So work is stopped on leaving, and done again on return.

/** A load that stalls, or is stopped, never ends in `pageshow`. */
const LONGEST_LOAD = 5000;

/** Pending while the page is kept, or has yet to load. @type {Promise<unknown> | undefined} */
let away;
/** @type {(() => void)[]} */
const stoppers = [];
let arrive = () => {};

function waitToBeShown() {
  away = new Promise((resolve) => {
    arrive = () => resolve(null);
  });
}

// A page that is left while it loads is frozen too, but gets no `pagehide`.
if (globalThis.document?.readyState === "interactive") {
  waitToBeShown();
  setTimeout(arrive, LONGEST_LOAD);
}
addEventListener("pageshow", () => arrive());
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  waitToBeShown();
  for (const stop of stoppers) stop();
});

/** @param {() => void} resume */
export const onReturn = (resume) =>
  addEventListener("pageshow", ({ persisted }) => persisted && resume());

/** @param {() => void} stop */
export const onLeaving = (stop) => stoppers.push(stop);

export const untilShown = () => away;

/** Gives a function that says whether the page has been left since. */
export function watchForLeaving() {
  const lastAway = away;
  return () => away !== lastAway;
}
