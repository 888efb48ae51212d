/** @import * as P from "../protocol.js" */
/** @import { SeatState } from "../net/seat-state.js" */
/** @import { Session } from "../net/table.js" */

import { button, iconButton, linkButton } from "../components/button.js";
import { openDialogs } from "../components/dialog.js";
import { icon } from "../components/icon.js";
import { SmallPage } from "../components/page.js";
import { t } from "../language.js";
import { joiningSign } from "../lobby/invitation.js";
import { hostName } from "../lobby/lobby.js";
import { lostSeat } from "../lobby/new-device.js";
import { getHint } from "../net/api.js";
import { isFirstTry } from "../net/table.js";
import { h, html, useEffect, useRef, useState } from "../ui.js";
import { Afterword, showCoach } from "./afterword.js";
import { Match } from "./match.js";
import { Menu } from "./menu.js";
import { useSharedDevice } from "./shared-device.js";
import { quickReactions, TalkDialog } from "./talk.js";

/** The seconds for which a result stays, at least. */
const HOLDS = { slow: 3, normal: 2, fast: 0.8, instant: 0 };

/**
 * A match at a table: what `Match` shows, with the table's people and commands round it.
 * @param {object} props
 * @param {Session} props.session
 * @param {P.MatchBegan} props.match
 * @param {Map<number | null, SeatState>} props.seatStates
 * @param {import("./talk.js").Talk} props.talk
 * @param {boolean} props.isBig
 * @param {() => void} props.toLobby
 */
export function LiveMatch({ session, match, seatStates, talk, isBig, toLobby }) {
  const { table, send } = session;
  const [open, setOpen] = useState(/** @type {"menu" | "talk" | null} */ (null));
  const { seatState, awaited, cover, switcher, coverButton, onPlayed } = useSharedDevice(
    `${session.code} ${match.match}`,
    match.cards,
    table.players,
    seatStates,
  );
  const { seat = null, prompt = 0, auto = null } = seatState?.update ?? {};
  const isAlone = table.players.filter(({ person }) => person !== null).length === 1;
  // The table says that a pause is over just before the moves are offered again.
  const paused = useRef(/** @type {SeatState | null} */ (null));
  if (table.phase === "paused") paused.current = seatState;
  const isPaused = Boolean(seatState) && seatState === paused.current;
  const wait = () => seat !== null && send({ type: "wait", seat, prompt });

  // While the player reads or chooses, bots wait if nobody else plays, and nothing is automatic.
  const isBusy = openDialogs.use() > 0 && table.phase === "playing" && !isBig;
  useEffect(() => {
    if (!isBusy) return;
    send({ type: "hold", on: true });
    return () => void send({ type: "hold", on: false });
  }, [isBusy, session.welcome]);
  useEffect(() => void (isBusy && auto && wait()), [isBusy, prompt, Boolean(auto)]);

  /** @param {P.LessonChoice} choice */
  async function play(choice) {
    const isMade = seat !== null && (await send({ type: "play", seat, prompt, ...choice }));
    if (isMade) onPlayed?.();
    return isMade;
  }

  const onClose = () => setOpen(null);
  const speaker = (seat === null ? null : table.players[seat].person) ?? session.mine[0]?.id;
  const isSolo = seat !== null && isAlone && table.phase === "playing";
  const stored = { code: session.code, token: session.token, match: match.match };
  const seats = match.seats.filter((one) => one !== null);

  if (!seatState) return h(SmallPage, { title: match.cards.title, body: cover });
  return html`${h(Match, {
    cards: match.cards,
    players: table.players,
    seatState,
    openMenu: isBig ? undefined : () => setOpen("menu"),
    play,
    addressee: seatStates.size > 1 && seat !== null ? table.players[seat].name : undefined,
    wait,
    hold: HOLDS[table.settings.speed],
    isBig,
    talk,
    talkButtons: speaker !== undefined && [
      quickReactions(session, speaker),
      iconButton(t("web-match-reactions"), "chat-bubble", () => setOpen("talk")),
    ],
    cover: !isBig && (interruption(session, isPaused) || cover),
    coverButton,
    awaited,
    aside: () => isBig && joiningSign(session),
    foot: () => html`${switcher}${!isBig && absentees(session)}`,
    isSolo,
    hint: isSolo && !isFirstTry(table) ? () => getHint(session) : undefined,
    ending: {
      stored,
      afterword: seats.length > 0 && h(Afterword, { stored, seats, players: table.players }),
      table,
      buttons: isBig ? joiningSign(session) : afterwards(session, toLobby, seats.length > 0),
    },
  })}
    ${open === "menu" && h(Menu, { session, onClose })}
    ${open === "talk" && speaker !== undefined && h(TalkDialog, { session, talk, person: speaker, onClose })}`;
}

/** @param {Session} session */
const ownPlayers = ({ table, mine }) =>
  table.players.filter(({ person }) => mine.some(({ id }) => id === person));

/** @param {Session} session @param {P.Player} player */
const comeBack = ({ send }, { person }) => person !== null && send({ type: "back", person });

/** On a shared device the others play on while a bot covers for one of them. @param {Session} session */
function absentees(session) {
  const own = ownPlayers(session);
  const away = own.length > 1 && own.find(({ bot }) => bot);
  if (!away) return null;
  return html`<div class="row switcher">
    <span class="hint">${t("web-match-bot-plays-for", { name: away.name })}</span>
    ${button(t("web-match-come-back"), () => comeBack(session, away), { kind: "quiet" })}
  </div>`;
}

/** What takes the place of a player's cards, if anything. @param {Session} session @param {boolean} isPaused */
function interruption(session, isPaused) {
  const { mine, isHost, send } = session;
  if (isPaused) {
    const goOn = button(t("web-match-go-on"), () => send({ type: "pause", on: false }), {
      kind: "big",
    });
    return html`<h2>${icon("pause-button")}${t("web-match-paused")}</h2>${isHost ? goOn : html`<p>${t("web-match-host-goes-on", { host: hostName(session) })}</p>`}`;
  }
  const own = ownPlayers(session);
  if (own.length === 1 && own[0].bot) {
    return html`<h2>${icon("robot-golem")}${t("web-match-bot-plays")}</h2>
      ${button(t("web-match-come-back"), () => comeBack(session, own[0]), { kind: "big" })}`;
  }
  const isNext = mine.some((person) => person.plays);
  return (
    !own.length &&
    html`<p>${t("web-match-watching")}${isNext && ` ${t("web-match-in-line")}`}</p>${lostSeat(session)}`
  );
}

/** @param {Session} session @param {() => void} toLobby @param {boolean} isCoached */
function afterwards(session, toLobby, isCoached) {
  const { table, code, isHost, send } = session;
  const rematch = button(
    table.daily && table.match === 1 ? t("web-daily-rematch") : t("web-match-rematch"),
    () => send({ type: "start", match: table.match }),
    {
      kind: "big",
    },
  );
  return html`${isHost ? rematch : html`<p>${t("web-match-host-rematches", { host: hostName(session) })}</p>`}
    ${isCoached && button(t("web-coach-name"), showCoach, { kind: "quiet to-coach", icon: "parrot-head" })}
    ${linkButton(t("web-match-replay"), `replay?table=${code}&match=${table.match}`, { icon: "film-projector" })}
    ${table.daily ? linkButton(t("web-daily-title"), "daily", { icon: "sunrise" }) : button(t("web-match-lobby"), toLobby, { kind: "quiet", icon: "three-friends" })}
    ${linkButton(t("web-go-home"), "", { icon: "house" })}`;
}
