// Opens a table's pack in the editor for its host, and sends the edited pack back.
/** @import * as P from "../protocol.js" */
/** @import { Copy } from "../draft-storage.js" */
import { listCopies, nameOf, same, startFrom } from "../draft-storage.js";
import { mayChangeCards } from "../lobby/pack.js";
import { getTableInfo } from "../net/api.js";
import { exportPack, getTablePack, readPack, setPack } from "../net/packs.js";
import { go } from "../routing.js";
import { recall } from "../storage.js";

/** The table's pack as each draft found it, by the draft's id. @type {Map<string, P.Draft>} */
const origins = new Map();

/** @param {Copy} copy */
export const cameFromTable = ({ id }) => origins.has(id);

/** The table whose host came here to change its cards. */
export function hostedTable() {
  /** @type {string | undefined} */
  const code = history.state?.table;
  const token = code && recall().places[code]?.token;
  return code && token ? { code, token } : undefined;
}

/** Whether a table that was given this draft would have that pack. @param {P.Draft} draft @param {P.Draft} pack */
async function makes(draft, pack) {
  const name = draft.name.trim() || pack.name;
  if (name !== pack.name || draft.cards.length !== pack.cards.length) return false;
  const { draft: made } = await readPack(await exportPack(draft, "toml"));
  // The table shows its notes only to whoever uploaded them, so the draft may have more.
  const cards = pack.cards.map((card, at) => {
    const notes = card.notes ?? made.cards[at].notes;
    return notes === undefined ? card : { ...card, notes };
  });
  return same(made, { ...pack, cards });
}

/** The host's own draft if the table's pack came from it, and else that pack. @param {string} game */
export async function draftAtTable(game) {
  const table = hostedTable();
  const pack = table && (await getTablePack(table));
  if (pack?.game !== game) return undefined;
  let found;
  for (const copy of listCopies(game))
    found ??= (await makes(copy.draft, pack).catch(() => false)) ? copy : undefined;
  found ??= startFrom(pack);
  origins.set(found.id, pack);
  return found;
}

/** It asks first, unless the draft is a change to the table's own pack. @param {{code: string, token: string}} table @param {Copy} copy */
export async function giveToTable(table, { id, draft }) {
  const [{ game }, pack] = await Promise.all([getTableInfo(table.code), getTablePack(table)]);
  const isItsOwn = pack && (same(origins.get(id), pack) || (await makes(draft, pack)));
  const replaces = pack && !isItsOwn ? nameOf(pack) : undefined;
  if (!(await mayChangeCards({ game, pack: replaces }, draft))) return;
  await setPack(table, await exportPack(draft, "toml"));
  go(`t/${table.code}`);
}
