// Pass-and-play on one device: whose hand is shown, and the cover between players.
/** @import * as P from "../protocol.js" */
/** @import { SeatState } from "../net/seat-state.js" */
/** @import { Content } from "../ui.js" */

import { button } from "../components/button.js";
import { openDialogs } from "../components/dialog.js";
import { avatar } from "../components/seats.js";
import { isUnderLastTap, runOfTaps } from "../components/taps.js";
import { clearToasts, toast } from "../components/toasts.js";
import { TABLES } from "../games/tables.js";
import { t } from "../language.js";
import { h, html, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { Dock, question } from "./dock.js";

const STORED_AS = "deckhands-shared";
const MOST_STORED = 20;

/**
 * The matches in which this device was last seen shared. When only one of its players is left, their
 * hand stays covered until they tap, through a reload too. Where storage is barred, so is a reload.
 * @type {Set<string>}
 */
const sharedMatches = new Set();
try {
  for (const key of JSON.parse(localStorage[STORED_AS] ?? "[]")) sharedMatches.add(key);
} catch {}

/** @param {string} key @param {boolean} isShared */
function noteShared(key, isShared) {
  if (sharedMatches.has(key) === isShared) return;
  sharedMatches[isShared ? "add" : "delete"](key);
  try {
    localStorage[STORED_AS] = JSON.stringify([...sharedMatches].slice(-MOST_STORED));
  } catch {}
}

/**
 * What a player took the device for. Their own turn is one occasion, however many moves it takes.
 * A look out of turn lasts until the device is wanted for an answer.
 * @param {SeatState} seatState @param {SeatState[]} own @param {P.Player[]} players
 */
function occasionOf({ update: { seat, prompt, must_answer, view } }, own, players) {
  const who = `${seat} ${players[seat ?? 0].person}`;
  if (must_answer) return seat === view.turn ? `${who} turn ${view.turns}` : `${who} ${prompt}`;
  return `${who} looks ${own.map(({ update }) => update.must_answer)}`;
}

/**
 * @typedef {object} Showing
 * @property {SeatState | null} seatState Null if nothing of the match can be shown until `cover` is lifted.
 * @property {SeatState} [awaited] The one that the cover waits for.
 * @property {Content} [cover] In place of the player's own cards.
 * @property {Content} [switcher] Under them.
 * @property {Content} [coverButton]
 * @property {() => void} [onPlayed]
 */

/**
 * With several seats on a device, a hand is covered until its owner taps, and again as soon as they
 * have answered.
 * @param {string} key The table and match.
 * @param {P.Cards} cards @param {P.Player[]} players @param {Map<number | null, SeatState>} seatStates
 * @returns {Showing}
 */
export function useSharedDevice(key, cards, players, seatStates) {
  const takenFor = useRef("");
  const [, redraw] = useState({});
  const publicState = seatStates.get(null);
  const own = [...seatStates.values()].filter((seatState) => seatState !== publicState);
  const { view } = (publicState ?? own[0]).update;
  if (view.winners.length) takenFor.current = ""; // the result is for all of them
  const holder = own.find((seatState) => occasionOf(seatState, own, players) === takenFor.current);
  if (!holder) takenFor.current = ""; // once it has left their hands, it takes a new tap
  const hasSecrets = TABLES[cards.game].hasSecrets(view) && !view.winners.length;

  /** @param {SeatState | null} seatState */
  function handTo(seatState) {
    takenFor.current = seatState ? occasionOf(seatState, own, players) : "";
    redraw({});
  }
  useEffect(() => {
    const putDown = () => handTo(null);
    document.addEventListener("visibilitychange", putDown);
    return () => document.removeEventListener("visibilitychange", putDown);
  }, []);
  // What was said to the holder is not for the next player.
  useLayoutEffect(() => (holder && hasSecrets ? clearToasts : undefined), [holder?.update.seat]);

  const nameOf = (/** @type {SeatState} */ { update }) => players[update.seat ?? 0].name;
  /** @param {SeatState | undefined} next @param {SeatState[]} others */
  const coverFor = (next, others) =>
    h(Cover, {
      picture: next && avatar({ cards, players }, next.update.seat ?? 0),
      next: next && { name: nameOf(next), take: () => handTo(next) },
      others: others.map((seatState) => ({
        name: nameOf(seatState),
        take: () => handTo(seatState),
      })),
    });

  if (!own.length) return { seatState: publicState ?? null };
  if (!publicState) {
    if (holder || !hasSecrets) noteShared(key, false);
    return sharedMatches.has(key)
      ? { seatState: null, cover: coverFor(own[0], []) }
      : { seatState: own[0] };
  }
  noteShared(key, true);

  const next = own.find(({ update }) => update.must_answer);
  const seatState = holder ?? (hasSecrets ? undefined : next);
  // Those who may play a boon although nobody waits for them.
  const eager = own.filter(
    (other) => other !== seatState && other.update.offers.length && !other.update.must_answer,
  );
  if (!seatState)
    return { seatState: publicState, awaited: next, cover: coverFor(next, next ? eager : own) };

  const isOutOfTurn = !seatState.update.must_answer;
  /** @param {string} label @param {SeatState | null} to */
  const handing = (label, to) => button(label, () => handTo(to), { kind: "quiet armed" });
  const coverButton = hasSecrets && handing(t("web-match-cover"), null);
  const switches = hasSecrets ? [] : eager.map((other) => handing(nameOf(other), other));
  const switcher = html`<div class="row switcher">
    <span class="hint">${t(switches.length ? "web-match-side-or-boon" : "web-match-side", { name: nameOf(seatState) })}</span>
    ${switches}${coverButton || (isOutOfTurn && handing(t("web-match-hand-back"), null))}
  </div>`;
  return { seatState, switcher, coverButton, onPlayed: () => isOutOfTurn && handTo(null) };
}

/** @typedef {{name: string, take: () => void}} Taker */

/**
 * No run of taps on one spot lifts it. Its buttons move away from the spot, and any that cannot
 * waits for a tap somewhere else.
 * @param {{picture: Content, next?: Taker, others: Taker[]}} props
 */
function Cover({ picture, next, others }) {
  const buttons = useRef(/** @type {HTMLElement | null} */ (null));
  const earlierTaps = useRef(runOfTaps());
  const [isFlipped, setFlipped] = useState(false);
  const step = JSON.stringify([next?.name, others.map(({ name }) => name)]);
  useLayoutEffect(() => {
    earlierTaps.current = runOfTaps();
    const chief = buttons.current?.querySelector(".big") ?? buttons.current;
    if (chief && isUnderLastTap(chief)) setFlipped(!isFlipped);
  }, [step, openDialogs.use()]);
  /** @param {string} label @param {Taker} taker @param {string} kind */
  function lifting(label, { take }, kind) {
    const isSameRun = () => earlierTaps.current && earlierTaps.current === runOfTaps();
    const advice = t("web-match-tap-elsewhere");
    return button(label, () => (isSameRun() ? toast(advice) : take()), { kind });
  }
  const row = html`<div class="row">
    ${next && html`<span class="hint">${t("web-match-or-boon")}</span>`}${others.map((other) => lifting(other.name, other, "quiet"))}
  </div>`;
  const body = html`<div class="passing-words">${picture}${question(next ? t("web-match-pass-to", { name: next.name }) : t("web-match-look"))}</div>
    <div class="passing-buttons" ref=${buttons}>
      ${next && lifting(t("web-match-i-am", { name: next.name }), next, "big")}${others.length > 0 && row}
    </div>`;
  return h(Dock, { step, body, kind: isFlipped ? "passing flipped" : "passing" });
}
