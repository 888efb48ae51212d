/** @import * as P from "../protocol.js" */

import { button, linkButton } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { Dialog } from "../components/dialog.js";
import { folded, toggle } from "../components/forms.js";
import { languagePicker } from "../components/language-picker.js";
import { t } from "../language.js";
import { Invitation, otherWaysIn } from "../lobby/invitation.js";
import { People } from "../lobby/people.js";
import { tableSettings } from "../lobby/settings.js";
import { isFirstTry } from "../net/table.js";
import { transport } from "../net/transport.js";
import { h, html } from "../ui.js";
import { muted, setSound } from "./sound.js";
import { sleepNote } from "./wake-lock.js";

function Preferences() {
  return html`${toggle(t("web-match-sound"), !muted.use(), setSound)}${languagePicker()}`;
}

/** For a lesson, a replay or a big screen. @param {{onClose: () => void}} props */
export function SmallMenu({ onClose }) {
  const body = html`<div class="stack">${h(Preferences, {})}</div>`;
  return h(Dialog, { title: t("web-match-menu"), onClose, body });
}

/** @param {{session: import("../net/table.js").Session, onClose: () => void}} props */
export function Menu({ session, onClose }) {
  const { table, isHost, send } = session;
  /** @param {P.Command} command */
  function sendAndClose(command) {
    send(command);
    onClose();
  }
  async function abandon() {
    const isSure = await confirmed({
      title: t("web-match-abandon-title"),
      text: table.daily
        ? t("web-daily-abandon-text", { first: isFirstTry(table) })
        : t("web-match-abandon-text"),
      action: t("web-match-abandon-yes"),
      cancel: t("web-match-abandon-no"),
    });
    if (isSure) sendAndClose({ type: "abandon", match: table.match });
  }
  const isPaused = table.phase === "paused";
  const hosting = html`${folded(t("web-match-settings"), tableSettings(session))}
    ${button(isPaused ? t("web-match-go-on") : t("web-match-pause"), () => sendAndClose({ type: "pause", on: !isPaused }), { kind: "quiet" })}
    ${button(t("web-match-abandon"), abandon, { kind: "quiet" })}`;
  return h(Dialog, {
    title: t("web-match-table", { code: session.code }),
    onClose,
    body: html`<div class="stack">
      ${h(Preferences, {})}
      ${sleepNote()}
      ${folded(t("web-match-people"), h(People, { session }))}
      ${!transport.device && !table.daily && folded(t("web-match-invite"), [h(Invitation, { session }), otherWaysIn(session)])}
      ${isHost && table.phase !== "over" && hosting}
      ${linkButton(t("web-match-leave"), "", { icon: "house" })}
    </div>`,
  });
}
