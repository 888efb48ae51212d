/** @import * as P from "../protocol.js" */
/** @import { SeatState } from "../net/seat-state.js" */

import { button, linkButton } from "../components/button.js";
import { problem, waiting } from "../components/page.js";
import { toast } from "../components/toasts.js";
import { Match } from "../match/match.js";
import { getLesson } from "../net/api.js";
import { playTheBots } from "../net/open-table.js";
import { extended } from "../net/seat-state.js";
import { go, replaceAddress } from "../routing.js";
import { h, html, useEffect, useRef, useState } from "../ui.js";

const BETWEEN_MOVES = 1000;
const FOR_EACH_LINE = 300;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/**
 * How far the learner has come. It is kept in the history, so that it survives a reload.
 * @typedef {{choices: P.LessonChoice[], before?: SeatState}} Place `before` is their side at the last choice.
 */

/** The guided first game. The server plays it, and says what to try. @param {{game: string}} props */
export function LessonScreen({ game }) {
  const [state, setState] = useState(
    /** @type {{lesson: P.Lesson, seatState: SeatState, tip: string} | null} */ (null),
  );
  const [error, setError] = useState("");
  const place = useRef(/** @type {Place} */ (history.state?.lesson ?? { choices: [] }));
  const hasLeft = useRef(false);

  /** @param {P.Lesson} lesson */
  async function actOut(lesson) {
    for (const update of lesson.updates) {
      const isLast = update === lesson.updates.at(-1);
      setState((old) => ({
        lesson,
        seatState: extended(old?.seatState, update),
        tip: isLast ? lesson.tip : "",
      }));
      if (!isLast) await pause(BETWEEN_MOVES + FOR_EACH_LINE * update.lines.length);
    }
  }
  /** @param {P.LessonChoice} choice */
  async function play({ move, payment }) {
    const choices = [...place.current.choices, { move, payment }];
    const lesson = await getLesson(game, choices).catch((failure) => toast(failure.message));
    if (!lesson || hasLeft.current) return false;
    place.current = { choices, before: state?.seatState };
    replaceAddress(`learn/${game}`, { lesson: place.current });
    actOut(lesson);
    return true;
  }
  /** @param {P.Lesson} lesson */
  function resume(lesson) {
    const { before } = place.current;
    if (!before) return actOut(lesson);
    const seatState = lesson.updates.reduce(extended, before);
    setState({ lesson, seatState: { ...seatState, isCatchingUp: true }, tip: lesson.tip });
  }
  useEffect(() => {
    getLesson(game, place.current.choices).then(resume, (failure) => setError(failure.message));
    return () => {
      hasLeft.current = true;
    };
  }, []);
  function startAgain() {
    replaceAddress(`learn/${game}`, null);
    location.reload();
  }

  if (error) {
    const again = place.current.before && button("Start again", startAgain, { kind: "quiet" });
    return problem(error, html`${button("Try again", () => location.reload())}${again}`);
  }
  if (!state) return waiting();
  const { lesson, seatState, tip } = state;
  return h(Match, {
    cards: lesson.cards,
    players: lesson.players,
    seatState,
    play,
    tip,
    menu: { label: "Home", icon: "house", open: () => go("") },
    ending: {
      note: lesson.tip,
      buttons: html`${button("Play a real game", () => playTheBots(game), { kind: "big" })}
        ${linkButton("Home", "", { icon: "house" })}`,
    },
  });
}
