// The pieces that cross the table during a beat.
/** @import { Flight } from "./beats.js" */
/** @import { Scene } from "./scene.js" */
import { html, useLayoutEffect, useRef } from "../ui.js";
import { LANDS_AT } from "./beats.js";

const MOST_PIECES = 6;
/** The share of a flight over which its pieces leave, one after another. */
const STAGGER = 0.3;

/** A place that a seat does not show, such as "2-boat", is the seat itself. @param {string | number} anchor */
function middleOf(anchor) {
  const find = (/** @type {unknown} */ name) => document.querySelector(`[data-anchor="${name}"]`);
  const box = (find(anchor) ?? find(`${anchor}`.split("-")[0]))?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

/** @param {Element} group @param {Flight} flight @param {number} milliseconds The beat's. */
function launch(group, { from, to, span: [leaves, lands] = [0, LANDS_AT] }, milliseconds) {
  const [start, end] = [middleOf(from), middleOf(to)];
  if (!start || !end) return;
  const pieces = [...group.children];
  const time = (lands - leaves) * milliseconds;
  const gap = (STAGGER * time) / pieces.length;
  pieces.forEach((piece, place) => {
    const aside = 28 * (place - (pieces.length - 1) / 2);
    /** @param {number} along @param {number} scale */
    function at(along, scale) {
      const [x, y] = start?.map((one, axis) => one + along * ((end?.[axis] ?? 0) - one)) ?? [];
      return `translate(${x + (along % 1 && aside)}px, ${y}px) scale(${scale})`;
    }
    const steps = [
      { transform: at(0, 0.6), opacity: 1 },
      { transform: at(0.5, 1.25), opacity: 1 },
      { transform: at(1, 0.6), opacity: 1 },
    ];
    const duration = time - gap * (pieces.length - 1);
    piece.animate(steps, {
      duration,
      delay: leaves * milliseconds + gap * place,
      easing: "ease-in-out",
    });
  });
}

/** It is made afresh for each beat. @param {{scene: Scene, flights: Flight[]}} props */
export function Flights({ scene, flights }) {
  const layer = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const groups = layer.current?.children ?? [];
    for (const [place, flight] of flights.entries())
      launch(groups[place], flight, 1000 * scene.seconds);
  }, []);
  return html`<div class="flights" aria-hidden="true" ref=${layer}>
    ${flights.map(({ pieces }) => html`<div>${pieces.slice(0, MOST_PIECES).map((draw) => html`<span class="flying">${draw(scene)}</span>`)}</div>`)}
  </div>`;
}
