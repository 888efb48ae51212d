// Opens a table, and goes to it.

import { toast } from "../components/toasts.js";
import { t } from "../language.js";
import { go } from "../routing.js";
import { keepTicket, recall } from "../storage.js";
import { openTable } from "./api.js";
import { setPack } from "./packs.js";

/**
 * @param {string} game @param {string} name @param {boolean} startsAtOnce @param {Blob} [pack]
 * @param {{role?: string, seats?: number}} [wishes] The character or captain to play as, and among how many.
 */
export async function openAndSit(game, name, startsAtOnce, pack, { role, seats } = {}) {
  const roles = role ? "chosen" : "dealt";
  const ticket = await openTable({
    name,
    settings: { game, roles, seats, bots: [recall().level] },
  });
  if (pack) await setPack(ticket, pack);
  keepTicket(ticket);
  go(`t/${ticket.code}`, { startsAtOnce, role });
}

/** With the house pack, it is as the player last chose. @param {string} game @param {Blob} [pack] @param {string} [role] */
export function playTheBots(game, pack, role) {
  const name = recall().name || t("web-nameless");
  const wishes = pack || role ? { role } : recall().solo[game];
  return openAndSit(game, name, true, pack, wishes).catch((error) => toast(error.message));
}
