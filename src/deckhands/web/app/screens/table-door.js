import { GAMES } from "../games/index.js";
import { keepTicket, recall, remember } from "../memory.js";
import { getGlimpse, joinTable } from "../net/api.js";
import { useLoaded } from "../net/use-loaded.js";
import { button } from "../parts/button.js";
import { TextForm } from "../parts/forms.js";
import { problem, SmallPage, waiting } from "../parts/page.js";
import { toast } from "../parts/toasts.js";
import { counted, h, html, useState } from "../ui.js";
import { TableScreen } from "./table.js";

/** A table's link: straight to one's seat, or first to a name. @param {{code: string}} props */
export function TableDoor({ code }) {
  const [token, setToken] = useState(recall().places[code]?.token ?? "");
  return token
    ? h(TableScreen, { code, token, onRejoin: () => setToken("") })
    : h(Joining, { code, onJoined: setToken });
}

/** @param {{code: string, onJoined: (token: string) => void}} props */
function Joining({ code, onJoined }) {
  const { value: glimpse, error, retry } = useLoaded(() => getGlimpse(code || "-"), []);
  if (error) return problem(error, button("Try again", retry));
  if (!glimpse) return waiting();
  if (glimpse.locked) return problem("The host has locked this table.", button("Try again", retry));
  /** @param {string | null} name */
  async function join(name) {
    const ticket = await joinTable(code, name);
    keepTicket(ticket);
    if (name) remember((memory) => Object.assign(memory, { name }));
    onJoined(ticket.token);
  }
  const isLate = glimpse.phase === "playing" || glimpse.phase === "paused";
  const there = `${counted(glimpse.people, "person is", "people are")} at table ${code}.`;
  return h(SmallPage, {
    title: GAMES[glimpse.game].title,
    body: html`<p>${there} ${isLate && "They are in a match, and you can play the next."}</p>
      ${h(TextForm, { label: "Your name", action: "Take a seat", value: recall().name, onSubmit: join })}
      ${button("Just watch", () => join(null).catch((failure) => toast(failure.message)), { kind: "plain" })}`,
  });
}
