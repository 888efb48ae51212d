/** @import * as P from "../protocol.js" */
/** @import { Side } from "../net/side.js" */
import { useEffect, useRef, useState } from "../ui.js";

/**
 * Holds back a side's outcome while its news is acted out, but never a question that is timed.
 * @param {Side} side
 * @param {(events: P.Event[]) => number} lengthFor In milliseconds.
 */
export function useSuspense(side, lengthFor) {
  const state = useRef({
    latest: side,
    shown: side,
    drama: /** @type {P.Event[] | null} */ (null),
    length: 0,
  });
  const [, redraw] = useState({});
  const { latest, shown } = state.current;
  if (side !== latest) {
    const { events, window, seat } = side.update;
    const goesOn = !side.isCatchingUp && seat === latest.update.seat && !window;
    const length = goesOn ? lengthFor(events) : 0;
    if (length) state.current = { latest: side, shown: latest, drama: events, length };
    else if (goesOn && state.current.drama)
      state.current = { ...state.current, latest: side, shown };
    else state.current = { latest: side, shown: side, drama: null, length };
  }
  const { drama, length } = state.current;
  useEffect(() => {
    if (!drama) return;
    const timer = setTimeout(() => {
      state.current = { ...state.current, shown: state.current.latest, drama: null };
      redraw({});
    }, length);
    return () => clearTimeout(timer);
  }, [drama]);
  return state.current;
}

/** The events that a side has gained since it was last drawn. @param {Side} side */
export function useNews(side) {
  const last = useRef({ side, news: /** @type {P.Event[]} */ ([]) });
  const before = last.current.side;
  if (side !== before) {
    const goesOn = !side.isCatchingUp && side.update.seat === before.update.seat;
    last.current = { side, news: goesOn ? side.events.slice(before.events.length) : [] };
  }
  return last.current.news;
}
