// Safari freezes a page that it keeps for the Back button, with its locks on IndexedDB, and the
// next page would wait for them for ever. So work is stopped on leaving, and done again on return.

/** Pending while the page is kept. @type {Promise<unknown> | undefined} */
let away;
/** @type {(() => void)[]} */
const stoppers = [];
let comeBack = () => {};

/** @param {() => void} resume */
export const onReturn = (resume) =>
  addEventListener("pageshow", ({ persisted }) => persisted && resume());

addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  away = new Promise((resolve) => {
    comeBack = () => resolve(null);
  });
  for (const stop of stoppers) stop();
});
onReturn(() => comeBack());

/** @param {() => void} stop */
export const onLeaving = (stop) => stoppers.push(stop);

export const untilBack = () => away;

/** Gives a function that says whether the page has been left since. */
export function watchForLeaving() {
  const lastAway = away;
  return () => away !== lastAway;
}
