// Animates tokens and cards between elements that have a `data-anchor`.
import { useEffect } from "../ui.js";
import { useNews } from "./suspense.js";

/** @typedef {{from: string | number, to: string | number, count: number, kind: string}} Flight */

const MOST_AT_ONCE = 6;
const DURATION = 650;
const BETWEEN_PIECES = 90;

/** @param {string | number} anchor */
function middleOf(anchor) {
  const box = document.querySelector(`[data-anchor="${anchor}"]`)?.getBoundingClientRect();
  return box && `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px)`;
}

/** @param {Flight} flight @param {number} delay */
function fly({ from, to, kind }, delay) {
  const [start, end] = [middleOf(from), middleOf(to)];
  if (!start || !end) return;
  const piece = Object.assign(document.createElement("span"), { className: `flying ${kind}` });
  document.body.append(piece);
  const steps = [
    { transform: `${start} scale(0.6)`, opacity: 0.4 },
    { opacity: 1, offset: 0.2 },
    { opacity: 1, offset: 0.85 },
    { transform: `${end} scale(1.1)`, opacity: 0 },
  ];
  piece.animate(steps, { duration: DURATION, delay, easing: "ease-in-out" }).onfinish = () =>
    piece.remove();
}

/**
 * @param {import("../net/seat-state.js").SeatState} seatState
 * @param {(event: import("../protocol.js").Event) => Flight | null} flightFor
 */
export function useFlights(seatState, flightFor) {
  const news = useNews(seatState);
  useEffect(() => {
    if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    let pieces = 0;
    for (const flight of news.slice(-20).map(flightFor)) {
      for (let flown = 0; flight && flown < Math.min(flight.count, MOST_AT_ONCE); flown++) {
        fly(flight, BETWEEN_PIECES * pieces++);
      }
    }
  }, [news]);
}
