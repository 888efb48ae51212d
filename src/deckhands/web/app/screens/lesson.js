/** @import * as P from "../protocol.js" */
/** @import { SeatState } from "../net/seat-state.js" */

import { button, iconButton, linkButton } from "../components/button.js";
import { problem, waiting } from "../components/page.js";
import { toast } from "../components/toasts.js";
import { language, t } from "../language.js";
import { shown } from "../match/act-out.js";
import { Match } from "../match/match.js";
import { getLesson } from "../net/api.js";
import { playTheBots } from "../net/open-table.js";
import { extended } from "../net/seat-state.js";
import { go, replaceAddress } from "../routing.js";
import { h, html, useEffect, useRef, useState } from "../ui.js";

/**
 * How far the learner has come. It is kept in the history, so that it survives a reload.
 * @typedef {object} Place
 * @property {P.LessonChoice[]} choices
 * @property {SeatState} [before] Their side at the last choice.
 * @property {string} [tag] The language that `before` is in.
 */

/**
 * The learner's side at their last choice. A reply tells only what followed one choice, so the
 * story in another language takes a request for each.
 * @param {string} game @param {Place} place
 */
async function sideBefore(game, { choices, before, tag }) {
  if (tag === language.value) return before;
  const asked = choices.map((_, count) => getLesson(game, choices.slice(0, count)));
  const updates = (await Promise.all(asked)).flatMap((lesson) => lesson.updates);
  return updates.reduce(extended, /** @type {SeatState | undefined} */ (undefined));
}

/** The guided first game. The server plays it, and says what to try. @param {{game: string}} props */
export function LessonScreen({ game }) {
  const [state, setState] = useState(
    /** @type {{lesson: P.Lesson, seatState: SeatState, tip: string, tag: string} | null} */ (null),
  );
  const [error, setError] = useState("");
  const place = useRef(/** @type {Place} */ (history.state?.lesson ?? { choices: [] }));
  const hasLeft = useRef(false);
  // Only the latest telling may draw, since a change of language can overtake another.
  const tellings = useRef(0);

  /** @param {P.Lesson} lesson */
  async function actOut(lesson) {
    const [telling, tag] = [++tellings.current, language.value];
    for (const update of lesson.updates) {
      if (telling !== tellings.current) return;
      const isLast = update === lesson.updates.at(-1);
      setState((old) => ({
        lesson,
        seatState: extended(old?.seatState, update),
        tip: isLast ? lesson.tip : "",
        tag,
      }));
      if (!isLast) await shown(update);
    }
  }
  /** @param {P.LessonChoice} choice */
  async function play({ move, payment }) {
    const choices = [...place.current.choices, { move, payment }];
    const lesson = await getLesson(game, choices).catch((failure) => toast(failure.message));
    if (!lesson || hasLeft.current) return false;
    place.current = { choices, before: state?.seatState, tag: state?.tag };
    replaceAddress(`learn/${game}`, { lesson: place.current });
    if (state?.tag === language.value) actOut(lesson);
    else resume();
    return true;
  }
  /** Shows the place as it stands, and acts out only the lesson's opening. */
  async function resume() {
    const [telling, tag] = [++tellings.current, language.value];
    try {
      const [lesson, before] = await Promise.all([
        getLesson(game, place.current.choices),
        sideBefore(game, place.current),
      ]);
      if (telling !== tellings.current) return;
      if (!before && !state) return actOut(lesson);
      const [first, ...rest] = lesson.updates;
      const seatState = { ...rest.reduce(extended, extended(before, first)), isCatchingUp: true };
      setState({ lesson, seatState, tip: lesson.tip, tag });
      setError("");
    } catch (failure) {
      if (telling === tellings.current) setError(/** @type {Error} */ (failure).message);
    }
  }
  useEffect(() => void resume(), [language.value]);
  useEffect(
    () => () => {
      hasLeft.current = true;
    },
    [],
  );
  function startAgain() {
    replaceAddress(`learn/${game}`, null);
    location.reload();
  }

  if (error) {
    const again =
      place.current.before && button(t("web-learn-start-again"), startAgain, { kind: "quiet" });
    return problem(error, html`${button(t("web-try-again"), () => location.reload())}${again}`);
  }
  if (!state) return waiting();
  const { lesson, seatState, tip } = state;
  return h(Match, {
    cards: lesson.cards,
    players: lesson.players,
    seatState,
    play,
    tip,
    isGuided: true,
    exit: iconButton(t("web-go-home"), "house", () => go("")),
    ending: {
      note: lesson.tip,
      buttons: html`${button(t("web-learn-real-game"), () => playTheBots(game), { kind: "big" })}
        ${linkButton(t("web-go-home"), "", { icon: "house" })}`,
    },
  });
}
