/** @import * as P from "../protocol.js" */
/** @import { SeatState } from "./seat-state.js" */
import { toast } from "../components/toasts.js";
import { language, t } from "../language.js";
import { Signal } from "../signal.js";
import { useEffect, useMemo } from "../ui.js";
import { extended } from "./seat-state.js";
import { linksKey } from "./sharing.js";
import { TableSocket } from "./socket.js";

/**
 * @typedef {object} Known All that this page has been told of its table.
 * @property {P.Welcome} [welcome]
 * @property {P.TableState} [table]
 * @property {P.Cards} [next] The next match's.
 * @property {P.MatchBegan} [match]
 * @property {Map<number | null, SeatState>} seatStates
 * @property {string | null} trouble Why it cannot play just now, if so.
 * @property {P.Goodbye} [goodbye]
 *
 * @typedef {object} Session A table that has been heard from.
 * @property {string} code
 * @property {string} token
 * @property {P.Welcome} welcome
 * @property {P.TableState} table
 * @property {P.Cards} cards Those of the match in play, or else of the next.
 * @property {boolean} isHost
 * @property {P.Attendee[]} mine The people on this device.
 * @property {(command: P.Command) => Promise<boolean>} send A refusal is shown as a toast.
 */

/** The latest that was heard. */
export const reactions = new Signal(/** @type {P.Reaction | P.Said | null} */ (null));

/** Whether no match is in play. @param {P.TableState} table */
export const isBetween = ({ phase }) => phase === "lobby" || phase === "over";

/** Whether its match is the first try at a daily deal. @param {P.TableState} table */
export const isFirstTry = ({ daily, match }) => match === 1 && Boolean(daily?.first_try);

/** @param {Known} known @param {P.Frame} frame @returns {Known} */
function withFrame(known, frame) {
  switch (frame.type) {
    case "welcome":
      return { ...known, welcome: frame, trouble: null };
    case "table": {
      const isSame = frame.match === known.match?.match && frame.players.length > 0;
      return {
        ...known,
        table: frame,
        ...(isSame ? {} : { match: undefined, seatStates: new Map() }),
      };
    }
    case "cards":
      return { ...known, next: frame };
    case "match": {
      // A story that is about to be told again stays on the screen until then.
      const isSame = frame.match === known.match?.match;
      const kept = [...known.seatStates].filter(([seat]) => isSame && frame.seats.includes(seat));
      return { ...known, match: frame, seatStates: new Map(kept) };
    }
    case "update": {
      const seatState = extended(frame.first ? known.seatStates.get(frame.seat) : undefined, frame);
      return { ...known, seatStates: new Map(known.seatStates).set(frame.seat, seatState) };
    }
    case "notice":
      if (frame.topic === "not-saving") return { ...known, trouble: frame.text };
      return frame.topic === "saving" ? { ...known, trouble: null } : known;
    default:
      return known;
  }
}

/** @param {string} code @param {string} token @param {boolean} isPublic */
function connect(code, token, isPublic) {
  const known = new Signal(/** @type {Known} */ ({ seatStates: new Map(), trouble: null }));
  /** The language of each seat's story so far. @type {Map<number | null, string>} */
  const toldIn = new Map();
  const socket = new TableSocket(code, {
    hello() {
      const { match, seatStates } = known.value;
      /** @param {number | null} seat */
      const heard = (seat) =>
        toldIn.get(seat) === language.value ? (seatStates.get(seat)?.events.length ?? 0) : 0;
      const seen = match?.seats.map(heard) ?? [0];
      return { token, public: isPublic, match: match?.match ?? 0, since: Math.min(...seen) };
    },
    take(frame) {
      known.set(withFrame(known.value, frame));
      if (frame.type === "update") toldIn.set(frame.seat, language.value);
      // A seat that was handed over meanwhile needs its story from the start.
      const isMissing = (/** @type {number | null} */ seat) => !known.value.seatStates.has(seat);
      if (frame.type === "match" && frame.first > 0 && frame.seats.some(isMissing)) socket.reopen();
      // These show anyway: as a banner, as a page, or as a seat that fills.
      const inLobby = known.value.table?.phase === "lobby";
      const isShown =
        frame.type === "notice" &&
        (frame.topic.endsWith("saving") ||
          (frame.topic === "abandoned" && known.value.table?.daily) ||
          (inLobby && frame.topic === "joined"));
      if (frame.type === "notice" && !isShown) toast(frame.text);
      if (frame.type === "reaction" || frame.type === "said") reactions.set(frame);
    },
    lost: (why) =>
      known.set({
        ...known.value,
        trouble: why ? t("web-trying-again", { why }) : t("web-connection-lost"),
      }),
    dismissed: (goodbye) => known.set({ ...known.value, goodbye }),
  });
  /** @param {P.Command} command */
  async function send(command) {
    const refusal = await socket.send(command);
    if (refusal && command.type !== "wait") toast(refusal.text);
    return !refusal;
  }
  const listening = [language, linksKey].map((one) => one.listen(() => socket.reopen()));
  function close() {
    for (const stop of listening) stop();
    socket.close();
  }
  return { known, send, close };
}

/** @param {string} code @param {string} token @param {boolean} [isPublic] */
export function useTable(code, token, isPublic = false) {
  const connection = useMemo(() => connect(code, token, isPublic), [code, token]);
  useEffect(() => connection.close, [connection]);
  const known = connection.known.use();
  const { welcome, table, match, next } = known;
  const cards = table && isBetween(table) ? next : match?.cards;
  if (!welcome || !table || !cards) return { known, session: null };
  const mine = isPublic ? [] : table.people.filter(({ id }) => table.you.includes(id));
  const isHost = mine.some(({ id }) => id === table.host);
  /** @type {Session} */
  const session = { code, token, welcome, table, cards, isHost, mine, send: connection.send };
  return { known, session };
}
