/** @import * as P from "../protocol.js" */

import { button, linkButton } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { Dialog } from "../components/dialog.js";
import { folded, toggle } from "../components/forms.js";
import { Invitation, otherWaysIn } from "../lobby/invitation.js";
import { People } from "../lobby/people.js";
import { tableSettings } from "../lobby/settings.js";
import { h, html } from "../ui.js";
import { muted, setSound } from "./sound.js";
import { sleepNote } from "./wake-lock.js";

/** @type {[P.React["gesture"], string, string][]} */
const GESTURES = [
  ["ahoy", "Ahoy!", "open-palm"],
  ["well-played", "Well played", "thumb-up"],
  ["suspicious", "I smell a rat", "rat"],
  ["ouch", "Ouch!", "broken-bone"],
  ["laugh", "Yo ho ho!", "happy-skull"],
  ["hurry", "Hurry up", "hourglass"],
];

/** @param {{session: import("../net/table.js").Session, onClose: () => void}} props */
export function Menu({ session, onClose }) {
  const { table, mine, isHost, send } = session;
  const isMuted = muted.use();
  /** @param {P.Command} command */
  function sendAndClose(command) {
    send(command);
    onClose();
  }
  async function abandon() {
    const isSure = await confirmed({
      title: "Abandon the match?",
      text: "It ends now for everyone, with no winner, and cannot be taken up again. You all go back to the lobby.",
      action: "Yes, abandon it",
      cancel: "Play on",
    });
    if (isSure) sendAndClose({ type: "abandon", match: table.match });
  }
  const reactions = mine.slice(0, 1).map(
    ({ id }) => html`<div class="reactions" role="group" aria-label="Say something">
      ${GESTURES.map(([gesture, label, icon]) => button(label, () => sendAndClose({ type: "react", person: id, gesture }), { kind: "quiet", icon }))}
    </div>`,
  );
  const isPaused = table.phase === "paused";
  const hosting = html`${folded("Settings", tableSettings(session))}
    ${button(isPaused ? "Go on" : "Pause the game", () => sendAndClose({ type: "pause", on: !isPaused }), { kind: "quiet" })}
    ${button("Abandon the match", abandon, { kind: "quiet" })}`;
  return h(Dialog, {
    title: `Table ${session.code}`,
    onClose,
    body: html`<div class="stack">
      ${reactions}
      ${toggle("Sound and buzz", !isMuted, setSound)}
      ${sleepNote()}
      ${folded("People", h(People, { session }))}
      ${folded("Invite friends", [h(Invitation, { session }), otherWaysIn(session)])}
      ${isHost && table.phase !== "over" && hosting}
      ${linkButton("Home (your seat is kept)", "", { icon: "house" })}
    </div>`,
  });
}
