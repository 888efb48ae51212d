/** @import * as P from "../protocol.js" */
/** @import { SeatState } from "../net/seat-state.js" */
/** @import { Content } from "../ui.js" */
/** @import { Scene } from "./scene.js" */

import { button, iconButton } from "../components/button.js";
import { Dialog, reminder } from "../components/dialog.js";
import { icon } from "../components/icon.js";
import { Reference } from "../components/reference.js";
import { TABLES } from "../games/tables.js";
import { language, t } from "../language.js";
import { classes, h, html, useEffect, useMemo, useRef, useState } from "../ui.js";
import { Arena } from "./arena.js";
import { marksAfter } from "./beats.js";
import { caption } from "./caption.js";
import { Clock } from "./clock.js";
import { Ending } from "./ending.js";
import { HintDialog } from "./hint.js";
import { Log, Narrator } from "./log.js";
import { SmallMenu } from "./menu.js";
import { useSound } from "./sound.js";
import { standings } from "./standings.js";
import { useTimeline } from "./timeline.js";
import { remarksOn } from "./voices.js";
import { useWakeLock } from "./wake-lock.js";

/**
 * @typedef {object} Props
 * @property {P.Cards} cards
 * @property {P.Player[]} players
 * @property {SeatState} seatState
 * @property {() => void} [openMenu] A player's. Without it there is a small one.
 * @property {Content} [exit] A button that leaves a lesson or a replay.
 * @property {(choice: P.LessonChoice & {story?: string}) => Promise<boolean>} [play]
 * @property {() => void} [wait]
 * @property {number} [hold] The seconds for which a result stays, at least.
 * @property {boolean} [isBig] For a room, with the standings in place of the log.
 * @property {import("./talk.js").Talk} [talk]
 * @property {Content} [talkButtons]
 * @property {string} [addressee] Whose move it is, on a device with several seats.
 * @property {string} [tip] The coach's.
 * @property {boolean} [isGuided] It is a lesson.
 * @property {boolean} [isSolo] One person plays against bots.
 * @property {Content} [cover] In place of the player's own cards.
 * @property {Content} [coverButton] On a shared device, while a hand is open.
 * @property {SeatState} [awaited] On a shared device that is covered, the side that has to answer next.
 * @property {() => Promise<P.Hint>} [hint]
 * @property {(scene: Scene) => Content} [aside] Above the log.
 * @property {(scene: Scene) => Content} [foot]
 * @property {import("./ending.js").Farewell} [ending]
 */

/** @param {P.Update} update @param {string} [name] Whose move it is. */
function statusOf({ status, must_answer, window }, name) {
  if (!must_answer) return status;
  if (window === "race" || window === "relaxed")
    return name ? t("web-match-true-or-lie-named", { name }) : t("web-match-true-or-lie");
  return name ? t("web-match-your-move-named", { name }) : t("web-match-your-move");
}

/** @param {() => void} open */
const menuButton = (open) =>
  html`<span class="menu-button">${iconButton(t("web-match-menu"), "hamburger-menu", open)}</span>`;

/** A match on the screen, from one side. @param {Props} props */
export function Match(props) {
  const { cards, players, seatState, openMenu, exit, tip, ending, talk, isBig, hold = 2 } = props;
  const game = TABLES[cards.game];
  const [open, setOpen] = useState(/** @type {"rules" | "log" | "hint" | "menu" | null} */ (null));
  const [isLookingOver, setLookingOver] = useState(false);
  const [answered, setAnswered] = useState(/** @type {string | null} */ (null));
  const faces = useMemo(
    () => Object.fromEntries(cards.faces.map((face) => [face.id, face])),
    [cards],
  );
  const beats = useMemo(() => game.beats(seatState.events, faces), [seatState.events, faces]);
  const { shown, view, begun, landed, seconds, isPlaying, skip } = useTimeline(
    seatState,
    beats,
    game.advance,
    { hold, isAwaited: Boolean(props.awaited) },
  );
  const marks = useMemo(() => marksAfter(beats.slice(0, landed)), [beats, landed]);
  const prompt = `${seatState.update.seat} ${seatState.update.prompt}`;
  // Under a cover, what was half chosen is kept only until the game moves on.
  const unsent = useRef({ seat: seatState.update.seat, prompt, values: new Map() }).current;
  if (unsent.seat !== seatState.update.seat || (props.cover && unsent.prompt !== prompt))
    unsent.values.clear();
  Object.assign(unsent, { seat: seatState.update.seat, prompt });
  // Moves that nobody waits for stay on offer while the timeline plays.
  const isOpen = answered !== prompt && !(isPlaying && seatState.update.must_answer);
  const update = {
    ...shown.update,
    offers: isOpen ? seatState.update.offers : [],
    must_answer: isOpen && seatState.update.must_answer,
  };
  const timed = props.awaited ?? shown;
  const auto = isPlaying ? null : update.auto;
  const time = isPlaying ? null : (auto ?? timed.update.clock);
  const teller = players[view.turn].person;

  /** @type {Scene} */
  const scene = {
    ...{ cards, faces, players, update, view, marks, seconds, lines: shown.lines, me: update.seat },
    events: seatState.events.slice(0, begun),
    beats: beats.slice(0, begun),
    hasLanded: landed === begun,
    isGuided: Boolean(props.isGuided),
    isSolo: Boolean(props.isSolo),
    story: talk?.muted.includes(teller ?? "bots") ? "" : update.story,
    mayType: talk?.mayType ?? true,
    latest: seatState.update,
    unsent: unsent.values,
    isSending: answered === prompt,
    coverButton: props.coverButton,
    clock: time && h(Clock, { clock: time, since: timed.at }),
    stopAuto:
      auto &&
      isOpen &&
      props.wait &&
      button(t("web-match-not-yet"), props.wait, { kind: "quiet not-yet", icon: "hourglass" }),
    async play(move, more) {
      if (answered === prompt) return false;
      setAnswered(prompt);
      const isMade = (await props.play?.({ move, ...more })) ?? false;
      if (!isMade) setAnswered(null);
      return isMade;
    },
  };
  useWakeLock();
  const mustAnswer = update.must_answer || Boolean(props.awaited && !isPlaying);
  useSound(scene, mustAnswer);
  useEffect(() => {
    const remark =
      seconds > 0 && beats[landed - 1]?.isNotable && remarksOn(beats, players).get(landed - 1);
    if (remark && landed === begun) talk?.botSays(remark.seat, t(remark.line));
  }, [landed]);
  useEffect(() => {
    const isHurried = mustAnswer && timed.update.clock;
    reminder.set(
      isHurried && html`<div class="reminder">${t("web-match-reminder")}${scene.clock}</div>`,
    );
    return () => reminder.set(null);
  }, [shown, timed, isOpen, isPlaying, language.value]);

  const onClose = () => setOpen(null);
  const isOver = view.winners.length > 0;
  if (isOver && ending && !isLookingOver)
    return h(Ending, { scene, ...ending, toTable: () => setLookingOver(true) });
  // The table's own "Waiting for Ann" says as much, and to swap the two would flicker.
  const namesTheTurn =
    !shown.update.must_answer && `${shown.update.view.waiting}` === `${view.turn}`;
  const status =
    isPlaying && !namesTheTurn
      ? t("web-match-turn-of", { who: players[view.turn].name, you: view.turn === update.seat })
      : isOpen || !shown.update.must_answer
        ? statusOf(update, props.addressee)
        : t("web-match-sending");
  const cover =
    isOver && ending
      ? button(t("web-match-to-result"), () => setLookingOver(false), { kind: "big" })
      : props.cover;
  /** @param {Event} event */
  function skipOnTap({ target }) {
    if (target instanceof Element && !target.closest("dialog, .replay-controls")) skip();
  }
  const kind = classes(
    "match",
    cards.game,
    update.must_answer && "your-move",
    isPlaying && "playing",
    scene.isGuided && "guided",
  );
  return html`<div class=${kind} onClickCapture=${skipOnTap}>
    <header class="bar">
      <h1 class="unseen">${cards.title}</h1>
      ${exit}${openMenu && menuButton(openMenu)}
      <p class=${status.length > 24 ? "status long" : "status"}>${status}</p>
      ${!openMenu && menuButton(() => setOpen("menu"))}
      ${props.hint && iconButton(t("web-match-hint"), "light-bulb", () => setOpen("hint"))}
      ${props.talkButtons}
      ${(openMenu || exit) && iconButton(t("web-match-rules"), "open-book", () => setOpen("rules"))}
      ${scene.clock}
    </header>
    ${h(Arena, {
      scene,
      cover,
      caption: caption(scene, isBig ? null : () => setOpen("log")),
      said: talk?.said ?? new Map(),
      foot: props.foot?.(scene),
      tip: tip && !isPlaying && html`<p class="tip">${icon("parrot-head")}<span>${tip}</span></p>`,
    })}
    <aside class="side" aria-label=${t(isBig ? "web-match-standings" : "web-match-log")}>
      ${isBig && standings(scene)}${props.aside?.(scene)}${!isBig && h(Log, { lines: shown.lines })}
    </aside>
    <p class="unseen" role="status">${talk?.spoken}</p>
    ${h(Narrator, { seatState: shown, story: scene.story, status: update.must_answer ? (tip ?? status) : "" })}
    ${open === "menu" && h(SmallMenu, { onClose })}
    ${open === "rules" && h(Reference, { cards, onClose })}
    ${open === "hint" && props.hint && h(HintDialog, { scene, ask: props.hint, onClose })}
    ${open === "log" && h(Dialog, { title: t("web-match-log"), onClose, body: h(Log, { lines: shown.lines }) })}
  </div>`;
}
