// The host's settings.
/** @import * as P from "../protocol.js" */
/** @import { Session } from "../net/table.js" */

import { choices, toggle } from "../components/forms.js";
import { GAMES } from "../games/index.js";
import { capitalised, html } from "../ui.js";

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
  const counts = cards.seat_counts.map((count) => [
    count,
    `${count}`,
    "Bots fill the empty seats. If more people come, they take turns to sit out.",
  ]);
  /** @type {[string, string, string][]} */
  const levels = Object.entries(cards.levels).map(([level, text]) => [
    level,
    capitalised(level),
    text,
  ]);
  return html`${setting(session, "game", "Game", games)}
    ${setting(session, "seats", "Seats", [[null, "Auto", "A seat for everyone who comes, and bots to make up a game."], ...counts])}
    ${choices("Bots", levels, table.settings.bots[0], (level) => send({ type: "configure", settings: { bots: [level] } }))}
    ${setting(session, "roles", `${capitalised(cards.role_word)}s`, [
      ["dealt", "Dealt"],
      ["chosen", "Chosen"],
    ])}
    ${
      cards.options.includes("first_match") &&
      setting(session, "first_match", "The hardest characters", [
        [null, "After one match"],
        [true, "Left out"],
        [false, "Dealt too"],
      ])
    }`;
}

/** Those that can change at any time. @param {Session} session */
export function tableSettings(session) {
  const lock = (/** @type {boolean} */ locked) =>
    session.send({ type: "configure", settings: { locked } });
  return html`${setting(session, "speed", "The bots' speed", [
    ["slow", "Slow"],
    ["normal", "Normal"],
    ["fast", "Fast"],
    ["instant", "Instant"],
  ])}
    ${setting(session, "clocks", "Clocks", [
      [
        "normal",
        "Normal",
        "A minute to move, and ten seconds to answer. Off while only one device plays.",
      ],
      ["slow", "Slow", "Three times as long, for a table that tells its tales aloud."],
      ["off", "Off", "Nobody is hurried."],
    ])}
    ${
      session.cards.options.includes("contests") &&
      setting(session, "contests", "Calling a liar", [
        ["auto", "Auto", "A race, if two or more people each have a device."],
        ["race", "Race", "The quickest reaction counts, allowing for slow connections."],
        ["relaxed", "Relaxed", "All answer in private, and one caller is drawn."],
      ])
    }
    ${toggle("Lock the table against newcomers", session.table.settings.locked, lock)}`;
}
