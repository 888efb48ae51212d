// Where the last tap fell, so that a button that must not be hit by mistake can keep clear of it.

/** How far a finger strays between taps that are meant for one spot, in pixels. */
const STRAY = 24;

/** @type {{x: number, y: number} | null} */
let lastTap = null;

addEventListener(
  "pointerdown",
  ({ clientX, clientY }) => {
    lastTap = { x: clientX, y: clientY };
  },
  { capture: true },
);

/** Whether one more tap on the same spot could land on it. @param {Element} element */
export function isUnderLastTap(element) {
  if (!lastTap) return false;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const { x, y } = lastTap;
  return x > left - STRAY && x < right + STRAY && y > top - STRAY && y < bottom + STRAY;
}
