/** @import * as P from "../protocol.js" */
/** @import { SeatState } from "../net/seat-state.js" */
import { useEffect, useRef, useState } from "../ui.js";

const BEFORE_AUTO = 1100; // leaves time to stop an automatic move

/**
 * Holds back a side's outcome while its news is acted out, but never a contest or a challenge.
 * @param {SeatState} seatState
 * @param {(events: P.Event[]) => number} lengthFor In milliseconds.
 */
export function useSuspense(seatState, lengthFor) {
  const state = useRef({
    latest: seatState,
    shown: seatState,
    drama: /** @type {P.Event[] | null} */ (null),
    length: 0,
  });
  const [, redraw] = useState({});
  const { latest, shown } = state.current;
  if (seatState !== latest) {
    const { events, window, seat, auto } = seatState.update;
    const goesOn = !seatState.isCatchingUp && !window;
    const isNews = seatState.events.length > latest.events.length;
    const length =
      goesOn && isNews ? Math.min(lengthFor(events), auto ? BEFORE_AUTO : Infinity) : 0;
    // A shared device may have changed sides, and must not go on showing the old one.
    const held = seat === latest.update.seat ? latest : seatState.before;
    const isHolding = goesOn && state.current.drama && seat === shown.update.seat;
    if (length && held) state.current = { latest: seatState, shown: held, drama: events, length };
    else if (isHolding) state.current = { ...state.current, latest: seatState };
    else state.current = { latest: seatState, shown: seatState, drama: null, length };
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

/** The events that a side has gained since it was last drawn. @param {SeatState} seatState */
export function useNews(seatState) {
  const last = useRef({ seatState, news: /** @type {P.Event[]} */ ([]) });
  const before = last.current.seatState;
  if (seatState !== before) {
    last.current = {
      seatState,
      news: seatState.isCatchingUp ? [] : seatState.events.slice(before.events.length),
    };
  }
  return last.current.news;
}
