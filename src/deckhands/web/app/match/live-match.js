/** @import * as P from "../protocol.js" */
/** @import { Side } from "../net/side.js" */
/** @import { Visit } from "../net/table.js" */
import { joiningSign } from "../lobby/invitation.js";
import { hostName } from "../lobby/lobby.js";
import { lostSeat } from "../lobby/new-device.js";
import { getHint } from "../net/api.js";
import { button, linkButton } from "../parts/button.js";
import { openDialogs } from "../parts/dialog.js";
import { icon } from "../parts/icon.js";
import { SmallPage } from "../parts/page.js";
import { h, html, useEffect, useRef, useState } from "../ui.js";
import { Match } from "./match.js";
import { Menu } from "./menu.js";
import { useSharedDevice } from "./shared-device.js";

const TEMPOS = { slow: 1.3, normal: 1, fast: 0.5, instant: 0 };

/**
 * A match at a table: what `Match` shows, with the table's people and commands round it.
 * @param {object} props
 * @param {Visit} props.visit
 * @param {P.MatchBegan} props.match
 * @param {Map<number | null, Side>} props.sides
 * @param {boolean} props.isBig
 * @param {() => void} props.toLobby
 */
export function LiveMatch({ visit, match, sides, isBig, toLobby }) {
  const { table, send } = visit;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { side, awaited, cover, switcher, coverButton, onPlayed } = useSharedDevice(
    `${visit.code} ${match.match}`,
    match.cards,
    table.players,
    sides,
  );
  const { seat = null, prompt = 0, auto = null } = side?.update ?? {};
  const isAlone = table.players.filter(({ person }) => person !== null).length === 1;
  // The table says that a pause is over just before the moves are offered again.
  const paused = useRef(/** @type {Side | null} */ (null));
  if (table.phase === "paused") paused.current = side;
  const isPaused = Boolean(side) && side === paused.current;
  const wait = () => seat !== null && send({ type: "wait", seat, prompt });

  // While the player reads or chooses, bots wait if nobody else plays, and nothing is automatic.
  const isBusy = openDialogs.use() > 0 && table.phase === "playing";
  useEffect(() => {
    if (!isBusy) return;
    send({ type: "hold", on: true });
    return () => void send({ type: "hold", on: false });
  }, [isBusy, visit.welcome]);
  useEffect(() => void (isBusy && auto && wait()), [isBusy, prompt, Boolean(auto)]);

  /** @param {P.Choice} choice */
  async function play(choice) {
    const isMade = seat !== null && (await send({ type: "play", seat, prompt, ...choice }));
    if (isMade) onPlayed?.();
    return isMade;
  }

  if (!side) return h(SmallPage, { title: match.cards.title, body: cover });
  return html`${h(Match, {
    cards: match.cards,
    players: table.players,
    side,
    menu: isBig
      ? undefined
      : { label: "Menu", icon: "hamburger-menu", open: () => setMenuOpen(true) },
    play,
    addressee: sides.size > 1 && seat !== null ? table.players[seat].name : undefined,
    menuHasSound: !isBig,
    wait,
    tempo: TEMPOS[table.settings.speed],
    cover: !isBig && (interruption(visit, isPaused) || cover),
    coverButton,
    awaited,
    aside: () => isBig && joiningSign(visit),
    foot: () => html`${switcher}${!isBig && absentees(visit)}`,
    hint: seat !== null && isAlone && table.phase === "playing" ? () => getHint(visit) : undefined,
    ending: {
      stored: { code: visit.code, token: visit.token, match: match.match },
      table,
      buttons: isBig ? joiningSign(visit) : afterwards(visit, toLobby),
    },
  })}
    ${isMenuOpen && h(Menu, { visit, onClose: () => setMenuOpen(false) })}`;
}

/** @param {Visit} visit */
const ownPlayers = ({ table, mine }) =>
  table.players.filter(({ person }) => mine.some(({ id }) => id === person));

/** @param {Visit} visit @param {P.Player} player */
const comeBack = ({ send }, { person }) => person !== null && send({ type: "back", person });

/** On a shared device the others play on while a bot covers for one of them. @param {Visit} visit */
function absentees(visit) {
  const own = ownPlayers(visit);
  const away = own.length > 1 && own.find(({ bot }) => bot);
  if (!away) return null;
  return html`<div class="row switcher">
    <span class="hint">A bot plays for ${away.name}</span>
    ${button("I am back", () => comeBack(visit, away), { kind: "quiet" })}
  </div>`;
}

/** What takes the place of a player's cards, if anything. @param {Visit} visit @param {boolean} isPaused */
function interruption(visit, isPaused) {
  const { mine, isHost, send } = visit;
  if (isPaused) {
    const goOn = button("Go on", () => send({ type: "pause", on: false }), { kind: "big" });
    return html`<h2>${icon("pause-button")}Paused</h2>${isHost ? goOn : html`<p>${hostName(visit)} can go on.</p>`}`;
  }
  const own = ownPlayers(visit);
  if (own.length === 1 && own[0].bot) {
    return html`<h2>${icon("robot-golem")}A bot plays for you</h2>
      ${button("I am back", () => comeBack(visit, own[0]), { kind: "big" })}`;
  }
  const isNext = mine.some((person) => person.plays);
  return (
    !own.length &&
    html`<p>You are watching.${isNext && " You are in line for the next match."}</p>${lostSeat(visit)}`
  );
}

/** @param {Visit} visit @param {() => void} toLobby */
function afterwards(visit, toLobby) {
  const { table, code, isHost, send } = visit;
  const rematch = button("Rematch", () => send({ type: "start", match: table.match }), {
    kind: "big",
  });
  return html`${isHost ? rematch : html`<p>${hostName(visit)} can start a rematch.</p>`}
    ${linkButton("Replay", `replay?table=${code}&match=${table.match}`, { icon: "film-projector" })}
    ${button("Lobby", toLobby, { kind: "quiet", icon: "three-friends" })}
    ${linkButton("Home", "", { icon: "house" })}`;
}
