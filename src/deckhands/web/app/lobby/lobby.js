/** @import { Session } from "../net/table.js" */

import { button, linkButton } from "../components/button.js";
import { folded } from "../components/forms.js";
import { icon } from "../components/icon.js";
import { languagePicker } from "../components/language-picker.js";
import { useTitle } from "../components/page.js";
import { Reference } from "../components/reference.js";
import { GAMES } from "../games/index.js";
import { t } from "../language.js";
import { sleepNote } from "../match/wake-lock.js";
import { h, html, useState } from "../ui.js";
import { Invitation, otherWaysIn } from "./invitation.js";
import { PackPanel } from "./pack.js";
import { People } from "./people.js";
import { matchSettings, tableSettings } from "./settings.js";

/** @param {Session} session */
export const hostName = ({ table }) =>
  table.people.find(({ id }) => id === table.host)?.name ?? t("web-lobby-the-host");

/** @param {{session: Session, isBig: boolean, toResult?: () => void}} props */
export function Lobby({ session, isBig, toResult }) {
  const [isReading, setReading] = useState(false);
  const { table, cards, isHost, send } = session;
  useTitle(t("web-home-table", { code: session.code }));
  const people = table.people.filter((person) => person.dealt_in).length;
  const bots = table.next_seats - people;
  const company = bots
    ? t("web-lobby-company-with-bots", { people, bots })
    : t("web-lobby-company", { people });
  const start = button(
    html`${t("web-lobby-start")}<small>${company}</small>`,
    () => send({ type: "start", match: table.match }),
    { kind: "big" },
  );
  const settings =
    isHost && folded(t("web-lobby-settings"), [matchSettings(session), tableSettings(session)]);
  return html`<main class="page lobby"><div class="scrolling">
    <header class="lobby-head">
      <div class="box-art">${GAMES[cards.game].art()}</div>
      <div>${languagePicker({ isRound: true })}<h1>${cards.title}</h1><p>${cards.goal}</p></div>
    </header>
    ${table.trouble && html`<p class="problem" role="alert">${table.trouble}</p>`}
    <section class="panel stack" aria-label=${t("web-lobby-invite")}>${h(Invitation, { session, isBig })}</section>
    <div class="stack">
      <section class="panel stack" aria-label=${t("web-lobby-at-table")}>${h(People, { session, isBig })}</section>
      ${h(PackPanel, { session, isBig })}
      ${!isBig && html`<div class="panel stack folds">${settings}${otherWaysIn(session)}</div>`}
      ${
        !isBig &&
        html`<div class="row centred">
        ${button(t("web-lobby-rules"), () => setReading(true), { kind: "quiet", icon: "open-book" })}
        ${toResult && button(t("web-lobby-last-result"), toResult, { kind: "quiet", icon: "laurel-crown" })}
        ${linkButton(t("web-go-home"), "", { icon: "house" })}
      </div>${sleepNote()}`
      }
    </div>
    </div>
    <div class="lobby-start">
      ${isHost ? start : html`<p role="status">${icon("hourglass")} ${t("web-lobby-waiting", { host: hostName(session) })}</p>`}
    </div>
    ${isReading && h(Reference, { cards, onClose: () => setReading(false) })}
  </main>`;
}
