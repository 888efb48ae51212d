/** @import { Session } from "../net/table.js" */

import { button, linkButton } from "../components/button.js";
import { folded } from "../components/forms.js";
import { icon } from "../components/icon.js";
import { useTitle } from "../components/page.js";
import { Reference } from "../components/reference.js";
import { GAMES } from "../games/index.js";
import { sleepNote } from "../match/wake-lock.js";
import { counted, h, html, useState } from "../ui.js";
import { Invitation, otherWaysIn } from "./invitation.js";
import { PackPanel } from "./pack.js";
import { People } from "./people.js";
import { matchSettings, tableSettings } from "./settings.js";

/** @param {Session} session */
export const hostName = ({ table }) =>
  table.people.find(({ id }) => id === table.host)?.name ?? "the host";

/** @param {{session: Session, isBig: boolean, toResult?: () => void}} props */
export function Lobby({ session, isBig, toResult }) {
  const [isReading, setReading] = useState(false);
  const { table, cards, isHost, send } = session;
  useTitle(`Table ${session.code}`);
  const people = table.people.filter((person) => person.dealt_in).length;
  const bots = table.next_seats - people;
  const company = `${counted(people, "person", "people")}${bots ? ` and ${counted(bots, "bot")}` : ""}`;
  const start = button(
    html`Start the game<small>${company}</small>`,
    () => send({ type: "start", match: table.match }),
    { kind: "big" },
  );
  const settings = isHost && folded("Settings", [matchSettings(session), tableSettings(session)]);
  return html`<main class="page lobby"><div class="scrolling">
    <header class="lobby-head">
      <div class="box-art">${GAMES[cards.game].art()}</div>
      <div><h1>${cards.title}</h1><p>${cards.goal}</p></div>
    </header>
    ${table.trouble && html`<p class="problem" role="alert">${table.trouble}</p>`}
    <section class="panel stack" aria-label="Invite friends">${h(Invitation, { session, isBig })}</section>
    <div class="stack">
      <section class="panel stack" aria-label="At the table">${h(People, { session, isBig })}</section>
      ${h(PackPanel, { session, isBig })}
      ${!isBig && html`<div class="panel stack folds">${settings}${otherWaysIn(session)}</div>`}
      ${
        !isBig &&
        html`<div class="row centred">
        ${button("Rules and cards", () => setReading(true), { kind: "quiet", icon: "open-book" })}
        ${toResult && button("The last result", toResult, { kind: "quiet", icon: "laurel-crown" })}
        ${linkButton("Home", "", { icon: "house" })}
      </div>${sleepNote()}`
      }
    </div>
    </div>
    <div class="lobby-start">
      ${isHost ? start : html`<p role="status">${icon("hourglass")} Waiting for ${hostName(session)} to start.</p>`}
    </div>
    ${isReading && h(Reference, { cards, onClose: () => setReading(false) })}
  </main>`;
}
