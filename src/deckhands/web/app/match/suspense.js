/** @import * as P from "../protocol.js" */
/** @import { Side } from "../net/side.js" */
import { useEffect, useRef, useState } from "../ui.js";

const BEFORE_AUTO = 1100; // leaves time to stop an automatic move

/**
 * Holds back a side's outcome while its news is acted out, but never a contest or a challenge.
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
    const { events, window, seat, auto } = side.update;
    const goesOn = !side.isCatchingUp && !window;
    const isNews = side.events.length > latest.events.length;
    const length =
      goesOn && isNews ? Math.min(lengthFor(events), auto ? BEFORE_AUTO : Infinity) : 0;
    // A shared device may have changed sides, and must not go on showing the old one.
    const held = seat === latest.update.seat ? latest : side.before;
    const isHolding = goesOn && state.current.drama && seat === shown.update.seat;
    if (length && held) state.current = { latest: side, shown: held, drama: events, length };
    else if (isHolding) state.current = { ...state.current, latest: side };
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
    last.current = { side, news: side.isCatchingUp ? [] : side.events.slice(before.events.length) };
  }
  return last.current.news;
}
