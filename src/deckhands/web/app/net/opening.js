// Opens a table, and goes to it.
import { keepTicket, recall } from "../memory.js";
import { toast } from "../parts/toasts.js";
import { go } from "../routing.js";
import { openTable } from "./api.js";

/** @param {string} game @param {string} name @param {boolean} startsAtOnce */
export async function sitDown(game, name, startsAtOnce) {
  const ticket = await openTable({ name, settings: { game } });
  keepTicket(ticket);
  go(`t/${ticket.code}`, { startsAtOnce });
}

/** @param {string} game */
export function playTheBots(game) {
  return sitDown(game, recall().name || "Deckhand", true).catch((error) => toast(error.message));
}
