/** @import * as P from "../protocol.js" */
/** @import { SeatState } from "../net/seat-state.js" */
/** @import { Content } from "../ui.js" */
/** @import { Scene } from "./scene.js" */

import { button, iconButton } from "../components/button.js";
import { Dialog, reminder } from "../components/dialog.js";
import { icon } from "../components/icon.js";
import { Reference } from "../components/reference.js";
import { GAMES } from "../games/index.js";
import { language, t } from "../language.js";
import { classes, h, html, useEffect, useMemo, useRef, useState } from "../ui.js";
import { useFlights } from "./animations.js";
import { Arena } from "./arena.js";
import { Clock } from "./clock.js";
import { Ending } from "./ending.js";
import { HintDialog } from "./hint.js";
import { Log, Narrator } from "./log.js";
import { SmallMenu } from "./menu.js";
import { useSound } from "./sound.js";
import { useSuspense } from "./suspense.js";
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
 * @property {number} [tempo] Of the suspense: 1 is usual, and 0 none.
 * @property {string} [addressee] Whose move it is, on a device with several seats.
 * @property {string} [tip] A lesson's.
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
  const { cards, players, seatState, openMenu, exit, tip, ending, tempo = 1 } = props;
  const game = GAMES[cards.game];
  const [open, setOpen] = useState(/** @type {"rules" | "log" | "hint" | "menu" | null} */ (null));
  const [isLookingOver, setLookingOver] = useState(false);
  const [answered, setAnswered] = useState(/** @type {string | null} */ (null));
  const { shown, drama } = useSuspense(seatState, (events) => tempo * game.suspense(events));
  const faces = useMemo(
    () => Object.fromEntries(cards.faces.map((face) => [face.id, face])),
    [cards],
  );
  const prompt = `${seatState.update.seat} ${seatState.update.prompt}`;
  // Under a cover, what was half chosen is kept only until the game moves on.
  const unsent = useRef({ seat: seatState.update.seat, prompt, values: new Map() }).current;
  if (unsent.seat !== seatState.update.seat || (props.cover && unsent.prompt !== prompt))
    unsent.values.clear();
  Object.assign(unsent, { seat: seatState.update.seat, prompt });
  const isOpen = !drama && answered !== prompt;
  const update = isOpen ? shown.update : { ...shown.update, offers: [], must_answer: false };
  const { view, auto } = update;
  const timed = props.awaited ?? shown;
  const time = drama ? null : (auto ?? timed.update.clock);

  /** @type {Scene} */
  const scene = {
    ...{ cards, faces, players, update, view, drama },
    ...{ events: shown.events, lines: shown.lines, me: update.seat, isGuided: tip !== undefined },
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
  const mustAnswer = update.must_answer || Boolean(props.awaited && !drama);
  useSound(shown, mustAnswer, cards.title);
  useFlights(shown, game.flight);
  useEffect(() => {
    const isHurried = mustAnswer && timed.update.clock;
    reminder.set(
      isHurried && html`<div class="reminder">${t("web-match-reminder")}${scene.clock}</div>`,
    );
    return () => reminder.set(null);
  }, [shown, timed, isOpen, language.value]);

  const onClose = () => setOpen(null);
  const isOver = view.winners.length > 0;
  if (isOver && ending && !isLookingOver)
    return h(Ending, { scene, ...ending, toTable: () => setLookingOver(true) });
  const status = drama
    ? t("web-match-suspense")
    : !isOpen && shown.update.must_answer
      ? t("web-match-sending")
      : statusOf(update, props.addressee);
  const cover =
    isOver && ending
      ? button(t("web-match-to-result"), () => setLookingOver(false), { kind: "big" })
      : props.cover;
  return html`<div class=${classes("match", cards.game, update.must_answer && "your-move")}>
    <header class="bar">
      <h1 class="unseen">${cards.title}</h1>
      ${exit}${openMenu && menuButton(openMenu)}
      <p class=${status.length > 24 ? "status long" : "status"}>${status}</p>
      ${!openMenu && menuButton(() => setOpen("menu"))}
      ${props.hint && iconButton(t("web-match-hint"), "light-bulb", () => setOpen("hint"))}
      <span class="narrow-only">${iconButton(t("web-match-log"), "quill-ink", () => setOpen("log"))}</span>
      ${(openMenu || exit) && iconButton(t("web-match-rules"), "open-book", () => setOpen("rules"))}
      ${scene.clock}
    </header>
    ${h(Arena, {
      scene,
      cover,
      foot: props.foot?.(scene),
      tip: tip && !drama && html`<p class="tip">${icon("parrot-head")}<span>${tip}</span></p>`,
    })}
    <aside class="side" aria-label=${t("web-match-log")}>${props.aside?.(scene)}${h(Log, { lines: shown.lines })}</aside>
    ${h(Narrator, { seatState: shown, status: update.must_answer ? (tip ?? status) : "" })}
    ${open === "menu" && h(SmallMenu, { onClose })}
    ${open === "rules" && h(Reference, { cards, onClose })}
    ${open === "hint" && props.hint && h(HintDialog, { scene, ask: props.hint, onClose })}
    ${open === "log" && h(Dialog, { title: t("web-match-log"), onClose, body: h(Log, { lines: shown.lines }) })}
  </div>`;
}
