// The host's settings.
/** @import * as P from "../protocol.js" */
/** @import { Session } from "../net/table.js" */

import { choices, toggle } from "../components/forms.js";
import { GAMES } from "../games/index.js";
import { t } from "../language.js";
import { transport } from "../net/transport.js";
import { html } from "../ui.js";
import { levelName } from "./levels.js";

/**
 * @template {keyof P.Settings} Key
 * @param {Session} session @param {Key} key @param {string} label
 * @param {[P.Settings[Key], string, string?][]} options
 */
function setting({ table, send }, key, label, options) {
  const choose = (/** @type {P.Settings[Key]} */ value) =>
    send({ type: "configure", settings: { [key]: value } });
  return choices(label, options, table.settings[key], choose);
}

/** Those that shape the next match. @param {Session} session */
export function matchSettings(session) {
  const { cards, table, send } = session;
  /** @type {[string, string][]} */
  const games = Object.entries(GAMES).map(([id, { title }]) => [id, title]);
  /** @type {[number, string, string][]} */
  const counts = cards.seat_counts.map((count) => [count, `${count}`, t("web-lobby-seats-hint")]);
  /** @type {[string, string, string][]} */
  const levels = Object.entries(cards.levels).map(([level, text]) => [
    level,
    levelName(level),
    text,
  ]);
  return html`${setting(session, "game", t("web-lobby-game"), games)}
    ${setting(session, "seats", t("web-lobby-seats"), [[null, t("web-lobby-seats-auto"), t("web-lobby-seats-auto-hint")], ...counts])}
    ${choices(t("web-bots"), levels, table.settings.bots[0], (level) => send({ type: "configure", settings: { bots: [level] } }))}
    ${setting(session, "roles", t("web-lobby-roles", { game: cards.game }), [
      ["dealt", t("web-lobby-roles-dealt")],
      ["chosen", t("web-lobby-roles-chosen")],
    ])}
    ${cards.house_rules.map(
      ({ key, label, text, on }) => html`<div class="switch">
        ${toggle(t("web-lobby-house-rule", { label }), on, (isOn) => send({ type: "configure", settings: { house_rules: { [key]: isOn } } }))}
        <p class="hint">${text}</p>
      </div>`,
    )}
    ${
      cards.options.includes("first_match") &&
      setting(session, "first_match", t("web-lobby-hardest"), [
        [null, t("web-lobby-hardest-later")],
        [true, t("web-lobby-hardest-out")],
        [false, t("web-lobby-hardest-in")],
      ])
    }`;
}

/** Those that can change at any time. @param {Session} session */
export function tableSettings(session) {
  const lock = (/** @type {boolean} */ locked) =>
    session.send({ type: "configure", settings: { locked } });
  const speed = setting(session, "speed", t("web-lobby-speed"), [
    ["slow", t("web-lobby-speed-slow")],
    ["normal", t("web-lobby-speed-normal")],
    ["fast", t("web-lobby-speed-fast")],
    ["instant", t("web-lobby-speed-instant")],
  ]);
  if (transport.device) return speed; // the rest are about other devices
  return html`${speed}
    ${setting(session, "clocks", t("web-lobby-clocks"), [
      ["normal", t("web-lobby-clocks-normal"), t("web-lobby-clocks-normal-hint")],
      ["slow", t("web-lobby-clocks-slow"), t("web-lobby-clocks-slow-hint")],
      ["off", t("web-lobby-clocks-off"), t("web-lobby-clocks-off-hint")],
    ])}
    ${
      session.cards.options.includes("contests") &&
      setting(session, "contests", t("web-lobby-contests"), [
        ["auto", t("web-lobby-contests-auto"), t("web-lobby-contests-auto-hint")],
        ["race", t("web-lobby-contests-race"), t("web-lobby-contests-race-hint")],
        ["relaxed", t("web-lobby-contests-relaxed"), t("web-lobby-contests-relaxed-hint")],
      ])
    }
    ${toggle(t("web-lobby-chat"), session.table.settings.chat, (chat) => session.send({ type: "configure", settings: { chat } }))}
    ${toggle(t("web-lobby-lock"), session.table.settings.locked, lock)}`;
}
