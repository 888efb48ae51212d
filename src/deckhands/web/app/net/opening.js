// Opens a table, and goes to it.
import { keepTicket, recall } from "../memory.js";
import { toast } from "../parts/toasts.js";
import { go } from "../routing.js";
import { openTable } from "./api.js";
import { setPack } from "./packs.js";

/** @param {string} game @param {string} name @param {boolean} startsAtOnce @param {Blob} [pack] */
export async function sitDown(game, name, startsAtOnce, pack) {
  const ticket = await openTable({ name, settings: { game, bots: [recall().level] } });
  if (pack) await setPack(ticket, pack);
  keepTicket(ticket);
  go(`t/${ticket.code}`, { startsAtOnce });
}

/** @param {string} game @param {Blob} [pack] */
export function playTheBots(game, pack) {
  const name = recall().name || "Deckhand";
  return sitDown(game, name, true, pack).catch((error) => toast(error.message));
}
