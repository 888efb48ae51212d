import { button } from "../components/button.js";
import { TextForm } from "../components/forms.js";
import { problem, SmallPage, waiting } from "../components/page.js";
import { toast } from "../components/toasts.js";
import { GAMES } from "../games/index.js";
import { sentences, t } from "../language.js";
import { howToMove } from "../lobby/new-device.js";
import { useWakeLock } from "../match/wake-lock.js";
import { getTableInfo, joinTable, moveHere } from "../net/api.js";
import { transport } from "../net/transport.js";
import { useLoaded } from "../net/use-loaded.js";
import { replaceAddress } from "../routing.js";
import { joinKey, keepTicket, recall, remember } from "../storage.js";
import { h, html, useEffect, useState } from "../ui.js";
import { TableScreen } from "./table.js";
import { takeCarriedSeat, temporaryNote } from "./temporary.js";

/** A table's link: straight to one's seat, or first to a name. @param {{code: string}} props */
export function JoinScreen({ code }) {
  takeCarriedSeat(code);
  const kept = () => recall().places[code]?.token ?? "";
  const [{ token, entries }, setPlace] = useState({ token: kept(), entries: 0 });
  const enter = () => setPlace((before) => ({ token: kept(), entries: before.entries + 1 }));
  useWakeLock();
  // Another tab may join meanwhile.
  useEffect(() => {
    const follow = () => kept() && kept() !== token && enter();
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [token]);
  const secret = /^#move=([\w-]+)/.exec(location.hash)?.[1];
  if (secret) return h(Moving, { code, secret, onDone: enter, key: secret });
  if (token) return h(TableScreen, { code, token, onRejoin: enter, key: `${token} ${entries}` });
  return transport.device
    ? problem(t("web-device-no-game"))
    : h(Joining, { code, onJoined: enter });
}

/** @param {{code: string, onJoined: () => void}} props */
function Joining({ code, onJoined }) {
  const { value: info, error, retry } = useLoaded(() => getTableInfo(code || "-"), []);
  useEffect(() => void (info && joinKey(code)), [info]); // so that two tabs share it
  if (error) return problem(error, button(t("web-try-again"), retry));
  if (!info) return waiting();
  if (info.locked)
    return problem(t("web-home-locked"), [button(t("web-try-again"), retry), howToMove()]);
  /** @param {string | null} name */
  async function join(name) {
    if (!recall().places[code]) keepTicket(await joinTable(code, name, joinKey(code)));
    if (name) remember((stored) => Object.assign(stored, { name }));
    onJoined();
  }
  const isLate = info.phase === "playing" || info.phase === "paused";
  const there = t("web-home-people-there", { count: info.people, code });
  return h(SmallPage, {
    title: GAMES[info.game].title,
    body: html`<p>${sentences(there, isLate && t("web-home-late"))}</p>
      ${h(TextForm, { label: t("web-home-your-name"), action: t("web-home-take-seat"), value: recall().name, onSubmit: join })}
      ${button(t("web-home-watch"), () => join(null).catch((failure) => toast(failure.message)), { kind: "plain" })}
      ${howToMove()}${temporaryNote()}`,
  });
}

/** It waits for a tap, or a chat app's preview could use up the link. @param {{code: string, secret: string, onDone: () => void}} props */
function Moving({ code, secret, onDone }) {
  const [error, setError] = useState("");
  function finish() {
    replaceAddress(`t/${code}`);
    onDone();
  }
  const move = () =>
    moveHere(code, secret, joinKey(code), recall().places[code]?.token)
      .then(keepTicket)
      .then(finish, (failure) => setError(failure.message));
  return h(SmallPage, {
    title: t("web-home-move-title"),
    body: html`<p>${t("web-home-move-text", { code })}</p>
      ${button(t("web-home-move"), move, { kind: "big" })}
      <p class="problem" role="alert">${error}</p>
      ${button(t("web-home-move-not"), finish, { kind: "plain" })}`,
  });
}
