// Guards against double taps, so that a tap meant for one button never hits another.

/** How far a finger strays between taps that are meant for one spot, in pixels. */
const STRAY = 24;
/** How long a double tap may take, in milliseconds. */
const DOUBLE_TAP = 400;
/** The longest gap between the taps of someone who is hurrying the table on. */
const HURRYING = 700;
const CONTROLS = "button, a, label, summary, input, select";

/** @typedef {{x: number, y: number}} Spot */

/** Where the last tap fell. It is the same object for as long as the taps stay there. @type {Spot | null} */
let run = null;
let endGuard = () => {};
/** What lay under the finger when a run of taps on no control began. @type {Map<Element, unknown> | null} */
let beforeHurrying = null;

addEventListener(
  "pointerdown",
  ({ clientX: x, clientY: y }) => {
    const goesOn = run && Math.hypot(x - run.x, y - run.y) < STRAY;
    if (!goesOn) beforeHurrying = null;
    run = Object.assign((goesOn && run) || {}, { x, y });
  },
  { capture: true },
);
addEventListener(
  "click",
  ({ detail, target }) => {
    if (!detail) run = null; // by the keyboard, or a screen reader
    const tapped = target instanceof Element && target.closest(CONTROLS);
    if (run && tapped) guard(labelsAt(run, tapped), { ...run }, DOUBLE_TAP);
    else if (run && target instanceof Element && target.closest(".match")) {
      const labels = beforeHurrying ?? labelsAt(run, target);
      guard(labels, { ...run }, HURRYING);
      beforeHurrying = labels;
    }
  },
  { capture: true },
);

export const runOfTaps = () => run;

/** Whether one more tap on the same spot could land on it. @param {Element} element */
export const isUnderLastTap = (element) => run !== null && isAt(element, run);

/** @param {Element} element @param {Spot} spot */
function isAt(element, { x, y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x > left - STRAY && x < right + STRAY && y > top - STRAY && y < bottom + STRAY;
}

/** @param {Spot} spot */
const controlsAt = (spot) =>
  [...document.querySelectorAll(CONTROLS)].filter((one) => isAt(one, spot));

/** Preact may use one element for the next button, so labels are compared too. @param {Element} one */
const labelOf = (one) => one.getAttribute("aria-label") ?? one.textContent;

/** @param {Spot} spot @param {Element} tapped */
function labelsAt(spot, tapped) {
  const inReach = controlsAt(spot).filter(
    (one) => one.closest("dialog") === tapped.closest("dialog"),
  );
  return new Map(inReach.map((one) => [one, labelOf(one)]));
}

/**
 * For a moment, whatever comes under the finger takes no taps. What was there already still does.
 * @param {Map<Element, unknown>} labels Of those. @param {Spot} spot @param {number} milliseconds
 */
function guard(labels, spot, milliseconds) {
  endGuard();
  function disarm() {
    for (const one of controlsAt(spot))
      one.toggleAttribute("data-unarmed", labels.get(one) !== labelOf(one));
  }
  const changes = new MutationObserver(disarm);
  changes.observe(document.body, { subtree: true, childList: true, characterData: true });
  // A sheet slides under the finger without changing the document.
  let frame = requestAnimationFrame(function eachFrame() {
    disarm();
    frame = requestAnimationFrame(eachFrame);
  });
  const timer = setTimeout(() => endGuard(), milliseconds);
  endGuard = () => {
    beforeHurrying = null;
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    changes.disconnect();
    for (const one of document.querySelectorAll("[data-unarmed]"))
      one.removeAttribute("data-unarmed");
  };
}
