/** @import * as P from "../protocol.js" */
/** @import { Session } from "../net/table.js" */

import { button, linkButton } from "../components/button.js";
import { problem, SmallPage, waiting } from "../components/page.js";
import { banner, toast } from "../components/toasts.js";
import { t } from "../language.js";
import { Lobby } from "../lobby/lobby.js";
import { collect } from "../logbook/collect.js";
import { endFirstTry } from "../logbook/store.js";
import { LiveMatch } from "../match/live-match.js";
import { useTalk } from "../match/talk.js";
import { useWakeLock } from "../match/wake-lock.js";
import { isBetween, useTable } from "../net/table.js";
import { forgetPlace, notePlace, recall } from "../storage.js";
import { h, html, useEffect, useLayoutEffect, useState } from "../ui.js";
import { NewLink } from "./temporary.js";

/** What tells this table from the others on the home page. @param {Session} session @param {P.View} [view] */
function notesOn({ table, cards, mine }, view) {
  const seats = table.players.flatMap(({ person }, seat) =>
    mine.some(({ id }) => id === person) ? [seat] : [],
  );
  const role =
    seats.length === 1 && !table.host_in_lobby ? table.players[seats[0]].role : undefined;
  const winners = view?.winners.map((seat) =>
    seats.length === 1 && seat === seats[0] ? null : table.players[seat].name,
  );
  return {
    game: cards.game,
    others: table.people.filter(({ id }) => id !== mine[0]?.id).map(({ name }) => name),
    phase: table.host_in_lobby ? "lobby" : table.phase,
    houseRole: cards.house ? role : undefined,
    role: cards.faces.find(({ id }) => id === role)?.name,
    match: table.match,
    isDaily: table.daily !== null,
    turn: view?.turns,
    winners,
    standing: undefined,
    isGone: undefined,
  };
}

/** One tap on the home page or in the editor starts the match. @param {Session} session */
async function startAtOnce({ send, mine }) {
  const { role } = history.state;
  if (role && !(await send({ type: "edit_person", person: mine[0].id, role }))) return false;
  return send({ type: "start", match: 0 });
}

/** A daily deal's table has no lobby, since nobody else can come. @param {Session} session */
const afterAbandoning = ({ table, send }) =>
  h(SmallPage, {
    title: t("web-daily-abandoned"),
    body: html`${linkButton(t("web-daily-title"), "daily", { icon: "sunrise" })}
      ${button(t("web-daily-rematch"), () => send({ type: "start", match: table.match }), { kind: "quiet" })}`,
  });

/**
 * A table: its lobby, or its match.
 * @param {{code: string, token: string, onRejoin: () => void, isBig?: boolean}} props
 */
export function TableScreen({ code, token, onRejoin, isBig = false }) {
  const { known, session } = useTable(code, token, isBig);
  // Between matches, each device chooses the result or the lobby. A big screen follows the host.
  const [chosen, choose] = useState({ match: 0, isLobby: false });
  const [isRefused, setRefused] = useState(false);
  const { table, goodbye, match, seatStates, trouble } = known;
  const startsAtOnce = Boolean(history.state?.startsAtOnce) && table?.match === 0 && !isRefused;
  const isRevoked = goodbye?.reason === "bad_token";
  const view = [...seatStates.values()][0]?.update.view;
  const isOver = table?.phase === "over";

  const talk = useTalk(code, table);
  useWakeLock();
  useEffect(() => {
    if (isOver && !isBig) choose({ match: table.match, isLobby: table.host_in_lobby });
  }, [isOver, table?.match]);
  useEffect(() => {
    if (startsAtOnce && session) startAtOnce(session).then((isStarted) => setRefused(!isStarted));
  }, [startsAtOnce && !!session]);
  useEffect(() => {
    banner.set(session && trouble);
    return () => banner.set(null);
  }, [trouble, !session]);
  useEffect(() => void (isRevoked && !isBig && forgetPlace(code, token)), [isRevoked]);
  const isGone = isRevoked || goodbye?.reason === "no_such_table";
  useEffect(() => void (isGone && !isBig && endFirstTry(code).catch(Boolean)), [isGone]);
  // As the page is drawn and as it goes, so that the next one finds it.
  useLayoutEffect(() => {
    if (!session || isBig) return;
    notePlace(code, { ...notesOn(session, view), seen: Date.now() });
    return () => notePlace(code, { seen: Date.now() });
  }, [table, session?.cards, view?.turns, view?.winners.length]);
  const ended = table ? table.match - Number(!isBetween(table)) : 0;
  useEffect(() => {
    if (!isBig && ended > (recall().places[code]?.logged ?? 0))
      collect(code).catch((error) => toast(error.message));
  }, [ended]);

  if (isRevoked) {
    const body = html`<p>${goodbye.text}</p>${button(t("web-home-join-again"), onRejoin)}`;
    return h(SmallPage, { title: t("web-home-ashore"), body });
  }
  if (goodbye?.reason === "stale") {
    const body = html`<p role="alert">${goodbye.text}</p>${button(t("web-device-play-here"), onRejoin)}`;
    return h(SmallPage, { title: t("web-one-moment"), body });
  }
  if (goodbye) return problem(goodbye.text);
  const newLink = !isBig && h(NewLink, { code, token, isCutOff: Boolean(trouble) });
  const wantsLobby = chosen.match === table?.match ? chosen.isLobby : table?.host_in_lobby;
  const inLobby = table?.phase === "lobby" || (isOver && wantsLobby);
  if (!session || startsAtOnce || (!inLobby && seatStates.size !== match?.seats.length))
    return [waiting(trouble), newLink];
  const number = session.table.match;
  if (inLobby && session.table.daily) return afterAbandoning(session);
  const toLobby = () => {
    choose({ match: number, isLobby: true });
    if (session.isHost) session.send({ type: "to_lobby", match: number });
  };
  const toResult = isOver && !isBig ? () => choose({ match: number, isLobby: false }) : undefined;
  const screen =
    inLobby || !match
      ? h(Lobby, { session, isBig, toResult })
      : h(LiveMatch, { session, match, seatStates, talk, isBig, toLobby, key: match.match });
  return [screen, newLink];
}
