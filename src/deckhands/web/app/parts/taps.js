// Runs of taps on one spot, so that a button that must not be hit by mistake can keep clear of them.

/** How far a finger strays between taps that are meant for one spot, in pixels. */
const STRAY = 24;

/** Where the last tap fell. It is the same object for as long as the taps stay there. @type {{x: number, y: number} | null} */
let run = null;

addEventListener(
  "pointerdown",
  ({ clientX: x, clientY: y }) => {
    const goesOn = run && Math.hypot(x - run.x, y - run.y) < STRAY;
    run = Object.assign((goesOn && run) || {}, { x, y });
  },
  { capture: true },
);
addEventListener(
  "click",
  ({ detail }) => {
    if (!detail) run = null; // by the keyboard, or a screen reader
  },
  { capture: true },
);

export const runOfTaps = () => run;

/** Whether one more tap on the same spot could land on it. @param {Element} element */
export function isUnderLastTap(element) {
  if (!run) return false;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const { x, y } = run;
  return x > left - STRAY && x < right + STRAY && y > top - STRAY && y < bottom + STRAY;
}
