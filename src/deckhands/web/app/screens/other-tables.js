// On other pages, keeps the player present at recent tables, and calls them back when needed.
/** @import * as P from "../protocol.js" */

import { button, iconButton } from "../components/button.js";
import { toast } from "../components/toasts.js";
import { listed, t } from "../language.js";
import { TableSocket } from "../net/socket.js";
import { go } from "../routing.js";
import { forgetPlace, notePlace, recall } from "../storage.js";
import { h, html, useEffect, useState } from "../ui.js";

const AN_EVENING = 3 * 3600 * 1000;
const MOST_TABLES = 3;

/** @param {{here: string}} props The code of the table that the page shows, if any. */
export function OtherTables({ here }) {
  const [isHidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const note = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, []);
  const tables = Object.entries(recall().places)
    .filter(([code, { seen }]) => code !== here && Date.now() - seen < AN_EVENING)
    .filter(([, { others, phase, isDaily }]) => others?.length || (phase === "lobby" && !isDaily))
    .sort(([, one], [, other]) => other.seen - one.seen)
    .slice(0, isHidden ? 0 : MOST_TABLES);
  return html`<div class="calls">
    ${tables.map(([code, { token }]) => h(Call, { code, token, key: token }))}
  </div>`;
}

/** Why this device is wanted at the table, if it is. @param {string} code @param {P.TableState} table */
function reasonToReturn(code, { phase, players, people, you, host, host_in_lobby }) {
  const others = people.filter(({ id, away }) => !you.includes(id) && !away);
  if (!others.length) return "";
  const isSeated = players.some(({ person }) => person !== null && you.includes(person));
  if (phase === "playing" && isSeated) return t("web-home-call-playing", { code });
  const isWaitedFor = (phase === "lobby" || host_in_lobby) && you.includes(host ?? 0);
  const names = listed(others.map(({ name }) => name));
  return isWaitedFor ? t("web-home-call-waiting", { code, names, count: others.length }) : "";
}

/** @param {{code: string, token: string}} props */
function Call({ code, token }) {
  const [table, setTable] = useState(/** @type {P.TableState | null} */ (null));
  const [ignored, setIgnored] = useState("");
  useEffect(() => {
    const socket = new TableSocket(code, {
      hello: () => ({ token, elsewhere: true }),
      take(frame) {
        if (frame.type !== "table") return;
        setTable(frame);
        if (frame.phase === "playing")
          notePlace(code, {
            phase: "playing",
            match: frame.match,
            standing: "",
            turn: undefined,
            winners: [],
          });
      },
      lost: () => setTable(null),
      dismissed({ reason }) {
        if (reason === "bad_token") forgetPlace(code, token);
        setTable(null);
      },
    });
    return () => socket.close();
  }, []);
  const reason = table ? reasonToReturn(code, table) : "";
  const occasion = reason && `${table?.match} ${table?.phase}`;
  // An open sheet lies over the bar, but not over a toast.
  useEffect(() => {
    if (occasion && document.querySelector("dialog[open]")) toast(reason);
  }, [occasion]);
  if (!occasion || occasion === ignored) return null;
  return html`<aside class="call" aria-label=${t("web-home-table", { code })}>
    <p role="alert">${reason}</p>
    ${button(t("web-home-call-go"), () => go(`t/${code}`))}
    ${iconButton(t("web-home-call-ignore"), "close", () => setIgnored(occasion))}
  </aside>`;
}
