// Plays a side's events one after another, from one view to the next. It holds no rule.
/** @import { SeatState } from "../net/seat-state.js" */
/** @import { Beat } from "./beats.js" */
import { range, useEffect, useMemo, useState } from "../ui.js";

/** The most that the table may lag behind a new update, in seconds. */
const MOST_LAG = 3;
/** For the time that drawing takes. */
const LEEWAY = 0.1;

/** @param {SeatState} seatState @param {number} from @param {number} [to] */
const secondsOf = ({ durations, events }, from, to = events.length) =>
  range(Math.max(0, to - from)).reduce((sum, step) => sum + (durations[from + step] ?? 0), 0);

class Timeline {
  /** The updates that are still to be shown, the first of them perhaps in part. @type {SeatState[]} */
  queue = [];
  /** How many events have begun, and how many of those have taken effect. */
  begun = 0;
  landed = 0;
  /** @type {Beat[]} */
  beats = [];
  /** The seconds for which a result must stay. */
  hold = 0;
  /** Whether another side of this device must answer. */
  isAwaited = false;
  #result = { key: -1, at: 0 };
  #timer = 0;
  #deadline = 0;
  #redraw;

  /** @param {SeatState} seatState @param {() => void} redraw */
  constructor(seatState, redraw) {
    /** The last update that has been shown whole. */
    this.shown = seatState;
    this.#redraw = redraw;
    this.#jumpTo(seatState);
  }

  get latest() {
    return this.queue.at(-1) ?? this.shown;
  }

  /** @param {SeatState} next */
  take(next) {
    const { latest } = this;
    if (next === latest) return;
    const { seat, window, must_answer, clock, auto } = next.update;
    const isContest = must_answer && (window === "race" || window === "relaxed");
    const isBehind = secondsOf(next, this.begun, latest.events.length) > MOST_LAG;
    const hasShow = this.queue.length > 0 || secondsOf(next, latest.events.length) > 0;
    // A shared device may have changed sides, and must not go on showing the old one.
    const start = seat === latest.update.seat ? latest : next.before;
    const isRewound = next.events.length < latest.events.length;
    if (!start || !hasShow || isRewound || next.isCatchingUp || isContest || document.hidden)
      return this.#jumpTo(next);
    if (isBehind || (start !== latest && start.events.length > this.landed)) this.#jumpTo(start);
    if (start !== latest) [this.shown, this.queue] = [start, []];
    this.queue.push(next);
    if (!this.#timer) this.#beginNext();
    // The table's timers start when its own count of the show ends, so that is when we must.
    const isTimed = (must_answer || this.isAwaited) && (clock || auto);
    if (isTimed && this.queue.length && !this.#deadline)
      this.#deadline = after(secondsOf(next, next.update.first) + LEEWAY, this.#catchUp);
  }

  /** To the present. Whoever skips has read the result. */
  skip = () => {
    if (!this.queue.length) return;
    this.#catchUp();
    this.#result.at = 0;
  };

  #catchUp = () => {
    this.#jumpTo(this.latest);
    this.#redraw();
  };

  stop() {
    clearTimeout(this.#timer);
    clearTimeout(this.#deadline);
    this.#timer = this.#deadline = 0;
  }

  /** @param {SeatState} seatState */
  #jumpTo(seatState) {
    this.stop();
    [this.shown, this.queue] = [seatState, []];
    this.begun = this.landed = seatState.events.length;
    this.#note(this.beats.findLast(({ result }, at) => result && at < this.landed)?.result);
  }

  /** @param {Beat["result"]} result One that is on show from now. */
  #note(result) {
    if (result && result.key !== this.#result.key)
      this.#result = { key: result.key, at: performance.now() };
  }

  /** @param {number} seconds @param {() => void} step */
  #wait(seconds, step) {
    this.#timer = after(seconds, () => {
      step();
      this.#redraw();
    });
  }

  #beginNext() {
    while (this.queue.length) {
      const [current] = this.queue;
      if (this.begun >= current.events.length) {
        this.shown = current;
        this.queue.shift();
      } else if (current.durations[this.begun]) {
        const seconds = current.durations[this.begun];
        const early = this.#tooEarlyBy(this.beats[this.begun], seconds);
        return early > 0 ? this.#wait(early, () => this.#play(seconds)) : this.#play(seconds);
      } else {
        this.landed = ++this.begun;
      }
    }
    this.stop();
  }

  /** @param {Beat} beat @param {number} seconds */
  #tooEarlyBy({ result, landsAt = 0 }, seconds) {
    if (!result || result.key === this.#result.key || !this.#result.at) return 0;
    const shownFor = (performance.now() - this.#result.at) / 1000;
    return this.hold && this.hold + LEEWAY - shownFor - landsAt * seconds;
  }

  /** @param {number} seconds */
  #play(seconds) {
    const { result, landsAt = 0 } = this.beats[this.begun++];
    const land = () => {
      this.landed = this.begun;
      this.#note(result);
      this.#wait((1 - landsAt) * seconds, () => this.#beginNext());
    };
    if (landsAt) this.#wait(landsAt * seconds, land);
    else land();
  }
}

/** @param {number} seconds @param {() => void} step */
const after = (seconds, step) => window.setTimeout(step, 1000 * seconds);

/**
 * Where the show has got to. Once it is idle, `view` is the latest update's own.
 * @param {SeatState} seatState @param {Beat[]} beats One for each of its events.
 * @param {import("./scene.js").TableLook["advance"]} advance
 * @param {Pick<Timeline, "hold" | "isAwaited">} pacing
 */
export function useTimeline(seatState, beats, advance, pacing) {
  const [, redraw] = useState({});
  const timeline = useMemo(() => new Timeline(seatState, () => redraw({})), []);
  Object.assign(timeline, { beats }, pacing).take(seatState);
  useEffect(() => {
    const listening = new AbortController();
    /** @param {KeyboardEvent} event */
    const onKey = ({ key, defaultPrevented }) =>
      key === "Escape" && !defaultPrevented && timeline.skip();
    document.addEventListener("visibilitychange", timeline.skip, { signal: listening.signal });
    addEventListener("keydown", onKey, { signal: listening.signal });
    return () => {
      listening.abort();
      timeline.stop();
    };
  }, []);
  const { shown, queue, begun, landed, skip } = timeline;
  const [current] = queue;
  let { view } = shown.update;
  for (let at = shown.events.length; current && at < landed; at++)
    view = advance(
      view,
      current.events[at],
      beats.slice(at, current.events.length),
      current.update.view,
    );
  const seconds = current && begun > shown.events.length ? current.durations[begun - 1] : 0;
  return { shown, view, begun, landed, skip, isPlaying: Boolean(current), seconds };
}
