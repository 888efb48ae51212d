// "Try again from here": a position of one's own match, played on against bots.
/** @import * as P from "../protocol.js" */
/** @import { Logged } from "../logbook/entries.js" */
/** @import { SeatState } from "../net/seat-state.js" */
import { points } from "../coach/own-moves.js";
import { retryPath } from "../coach/reports.js";
import { button, iconButton } from "../components/button.js";
import { Dialog, openDialogs } from "../components/dialog.js";
import { icon } from "../components/icon.js";
import { problem, waiting } from "../components/page.js";
import { toast } from "../components/toasts.js";
import { t } from "../language.js";
import { findLogged } from "../logbook/collect.js";
import { markMended } from "../logbook/store.js";
import { shown } from "../match/act-out.js";
import { Match } from "../match/match.js";
import { getRetry } from "../net/api.js";
import { extended } from "../net/seat-state.js";
import { useLoaded } from "../net/use-loaded.js";
import { goBack, query, replaceAddress } from "../routing.js";
import { h, html, useEffect, useRef, useState } from "../ui.js";

/**
 * How far a try has come. It is kept in the history, so that it survives a reload.
 * @typedef {{seed: number, moves: string[], unheard?: P.Comparison | null}} Place
 */

/** @returns {Place} */
const afresh = () => ({ seed: crypto.getRandomValues(new Uint32Array(1))[0], moves: [] });

export function RetryScreen() {
  const { value: match, error } = useLoaded(() => findLogged(query("log") ?? ""), []);
  const [{ seat, step }] = useState({ seat: Number(query("seat")), step: Number(query("step")) });
  const [place, setPlace] = useState(/** @type {Place} */ (history.state?.retry ?? afresh()));
  if (error) return problem(error);
  if (!match) return waiting();
  return h(Trying, { match, seat, step, place, again: () => setPlace(afresh()), key: place.seed });
}

/** @param {{match: Logged, seat: number, step: number, place: Place, again: () => void}} props */
function Trying({ match, seat, step, place: first, again }) {
  const [state, setState] = useState(
    /** @type {{retry: P.Retry, seatState: SeatState} | null} */ (null),
  );
  const [verdict, setVerdict] = useState(
    /** @type {{comparison: P.Comparison, goOn: () => void} | null} */ (null),
  );
  const place = useRef(first);
  // Only the latest telling may draw, since a change of language can overtake another.
  const tellings = useRef(0);
  useEffect(() => () => void tellings.current++, []);

  /** @param {Partial<Place>} change */
  function keep(change) {
    place.current = { ...place.current, ...change };
    replaceAddress(retryPath(match.id, seat, step), { retry: place.current });
  }
  /** @param {P.LessonChoice} [choice] */
  async function ask(choice) {
    const [telling, { seed, moves, unheard }] = [++tellings.current, place.current];
    const retry = await getRetry({ record: match.record, seat, step, seed, moves, choice });
    if (telling !== tellings.current) return null;
    keep({ moves: retry.moves, unheard: retry.comparison ?? unheard });
    return retry;
  }
  /** Not over a question that belongs to the same move, such as what else to stow. */
  async function hearTheCoach() {
    const comparison = place.current.unheard;
    if (!comparison || openDialogs.value) return;
    keep({ unheard: null });
    await new Promise((done) => setVerdict({ comparison, goOn: () => done(setVerdict(null)) }));
  }
  const loading = useLoaded(async () => {
    const retry = await ask();
    if (!retry) return;
    setState({ retry, seatState: extended(undefined, retry.updates[0]) });
    setTimeout(hearTheCoach);
  }, []);

  /** The coach speaks once the turn is over, or the player is to move again. @param {P.Retry} retry */
  async function actOut(retry) {
    const [telling, turn] = [tellings.current, state?.seatState.update.view.turns];
    let isSkipping = false;
    for (const update of retry.updates) {
      const isCatchingUp = isSkipping;
      setState((old) => ({
        retry,
        seatState: { ...extended(old?.seatState, update), isCatchingUp },
      }));
      isSkipping ||= await shown(update);
      if (telling !== tellings.current) return;
      if (update.view.turns !== turn || update === retry.updates.at(-1)) await hearTheCoach();
      if (telling !== tellings.current) return;
    }
  }
  /** @param {P.LessonChoice} choice */
  async function play({ move, payment }) {
    const retry = await ask({ move, payment }).catch((failure) => toast(failure.message));
    if (!retry) return false;
    if (retry.comparison?.verdict === "sound" && seat === match.seat)
      markMended(match.id, step).catch(Boolean);
    actOut(retry);
    return true;
  }

  if (loading.error) return problem(loading.error, button(t("web-try-again"), loading.retry));
  if (!state) return waiting();
  const { retry, seatState } = state;
  const { offers, view } = seatState.update;
  const leave = () => goBack("logbook");
  return html`${h(Match, {
    cards: retry.cards,
    players: retry.players,
    seatState,
    play,
    isSolo: true,
    tip: retry.moves.length ? undefined : t("web-coach-retry-tip", { turn: view.turns }),
    exit: iconButton(t("web-coach-leave"), "back", leave),
    talkButtons:
      retry.moves.length > 0 &&
      iconButton(t("web-coach-once-more"), "anticlockwise-rotation", again),
    foot: (scene) =>
      retry.may_wait &&
      offers.length > 0 &&
      html`<div class="row switcher">${button(t("web-coach-wait"), () => scene.play("nothing"), { kind: "quiet" })}</div>`,
    ending: {
      note: t("web-coach-retry-over"),
      buttons: html`${button(t("web-coach-once-more"), again, { kind: "big" })}${button(t("web-coach-leave"), leave, { kind: "quiet" })}`,
    },
  })}
    ${verdict && verdictDialog(verdict.comparison, view.winners.length > 0, { ...verdict, again, leave })}`;
}

/** @param {P.Comparison} comparison @param {boolean} isOver @param {Record<"goOn" | "again" | "leave", () => void>} deeds */
function verdictDialog(
  { verdict, chosen, cost, played, cost_before, best, reason },
  isOver,
  { goOn, again, leave },
) {
  const costs = { verdict, cost: points(cost), before: points(cost_before) };
  return h(Dialog, {
    title: t("web-coach-verdict-title", { verdict }),
    onClose: goOn,
    body: html`<div class="stack">
      <p class="tip advice">${icon("parrot-head")}<span>${t("web-coach-verdict", costs)}</span></p>
      <p>${t("web-coach-this-time", { move: chosen })}</p>
      ${verdict !== "same" && html`<p>${t("web-coach-last-time", { move: played })}</p>`}
      ${best && html`<p>${best !== chosen && t("web-coach-would", { move: best })} ${reason}</p>`}
      <p class="hint">${t("web-coach-not-luck")}</p>
    </div>`,
    foot: html`${button(t("web-coach-leave"), leave, { kind: "quiet" })}
      ${button(t("web-coach-once-more"), again, { kind: "quiet" })}
      ${button(isOver ? t("web-match-to-result") : t("web-coach-play-on"), goOn)}`,
  });
}
