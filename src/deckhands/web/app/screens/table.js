import { Lobby } from "../lobby/lobby.js";
import { LiveMatch } from "../match/live-match.js";
import { countAgainstBots, forgetPlace, notePlace } from "../memory.js";
import { useTable } from "../net/table.js";
import { button } from "../parts/button.js";
import { problem, SmallPage, waiting } from "../parts/page.js";
import { banner } from "../parts/toasts.js";
import { h, html, useEffect, useState } from "../ui.js";

/**
 * A table: its lobby, or its match.
 * @param {{code: string, token: string, onRejoin: () => void, isBig?: boolean}} props
 */
export function TableScreen({ code, token, onRejoin, isBig = false }) {
  const { known, visit } = useTable(code, token, isBig);
  const [leftMatch, setLeftMatch] = useState(0);
  const [isRefused, setRefused] = useState(false);
  const { table, goodbye, match, sides, trouble } = known;
  const startsAtOnce = Boolean(history.state?.startsAtOnce) && table?.match === 0 && !isRefused;
  const isGone = goodbye?.reason === "bad_token" || goodbye?.reason === "no_such_table";
  const [onlySide] = sides.size === 1 ? sides.values() : [];

  useEffect(() => {
    if (startsAtOnce)
      visit?.send({ type: "start", match: 0 }).then((isStarted) => setRefused(!isStarted));
  }, [startsAtOnce && !!visit]);
  useEffect(() => {
    banner.set(visit && trouble);
    return () => banner.set(null);
  }, [trouble, !visit]);
  useEffect(() => void (isGone && !isBig && forgetPlace(code)), [isGone]);
  useEffect(
    () => void (visit && !isBig && notePlace(code, visit.table, visit.cards.title)),
    [table, visit?.cards],
  );
  useEffect(() => {
    const { seat = null, view } = onlySide?.update ?? {};
    const people = table?.players.filter(({ person }) => person !== null);
    if (match && seat !== null && view?.winners.length && people?.length === 1) {
      countAgainstBots(code, match.match, view.type, view.winners.includes(seat));
    }
  }, [onlySide]);

  if (goodbye?.reason === "bad_token") {
    const body = html`<p>${goodbye.text}</p>${button("Join again", onRejoin)}`;
    return h(SmallPage, { title: "Back on shore", body });
  }
  if (goodbye) return problem(goodbye.text);
  const inLobby =
    table?.phase === "lobby" || (table?.phase === "over" && leftMatch === table.match);
  if (!visit || startsAtOnce || (!inLobby && sides.size !== match?.seats.length))
    return waiting(trouble);
  const toLobby = () => setLeftMatch(visit.table.match);
  return inLobby || !match
    ? h(Lobby, { visit, isBig })
    : h(LiveMatch, { visit, match, sides, isBig, toLobby, key: match.match });
}
