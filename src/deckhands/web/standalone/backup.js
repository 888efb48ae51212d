// Exports all that the static site keeps to one file, and imports such a file.
/** @import * as P from "../app/protocol.js" */
/** @import { Place, Stored } from "../app/storage.js" */
import { toast } from "../app/components/toasts.js";
import { isDraft, listCopies, same } from "../app/draft-storage.js";
import { GAMES } from "../app/games/index.js";
import { t } from "../app/language.js";
import { addEarlier, logbookInParts, prepareImport } from "../app/logbook/file.js";
import { recall, remember } from "../app/storage.js";
import { write } from "./database.js";
import {
  forgetTable,
  keepDraft,
  keepPlace,
  newToken,
  readEach,
  restore,
  storageTrouble,
} from "./kept.js";

const KIND = "deckhands backup";
const FORMAT = 1;
const LETTERS = "BCDFHJKMNPRSTVWXZ"; // as in table/codes.py
const CODE = new RegExp(`^[${LETTERS}]{5}$`);

/**
 * @typedef {{code: string, place: Place, entries: Record<string, string>}} Table
 * @typedef {Pick<Stored, "name" | "level" | "language" | "muted" | "againstBots">} Player
 * @typedef {{kind: string, format: number, player: Player, tables: Table[], drafts: {draft: P.Draft, changedAt?: number}[], logbook?: import("../app/logbook/file.js").LogbookFile}} Backup
 */

/** @returns {Promise<Backup>} */
async function everything() {
  await restore();
  const { places, name, level, language, muted, againstBots } = recall();
  const tables = [...(await readEach("tables/"))]
    .filter(([code]) => places[code])
    .map(([code, { revision: _, ...entries }]) => ({ code, place: places[code], entries }));
  // Either of a draft's two copies may be the later one. If both have changed, both go.
  const kept = await readEach("drafts/");
  const drafts = Object.keys(GAMES)
    .flatMap((game) => listCopies(game))
    .flatMap(({ draft, token = "", revision = 0, base, changedAt }) => {
      const saved = kept.get(token);
      if (!saved || Number(saved.revision) <= revision) return [{ draft, changedAt }];
      const later = { draft: JSON.parse(saved.draft), changedAt: Date.parse(saved.changed_at) };
      return base && !same(draft, later.draft) ? [later, { draft, changedAt }] : [later];
    });
  const player = { name, level, language, muted, againstBots };
  return { kind: KIND, format: FORMAT, player, tables, drafts };
}

/** @param {unknown} error @returns {never} */
function explain(error) {
  throw new Error(storageTrouble(error));
}

/** A logbook that cannot be read, or that needs several files, must not keep the rest from being saved. */
export async function exportAll() {
  const parts = await logbookInParts().catch(() => []);
  const logbook = parts.length === 1 ? parts[0] : undefined;
  const backup = { ...(await everything().catch(explain)), logbook };
  if (!logbook) toast(t("web-logbook-left-out"));
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

/** @param {unknown[]} values */
const areText = (...values) => values.every((value) => typeof value === "string");
/** @param {any} value */
const isTextRecord = (value) => areText(...Object.values(value));

/** The engine checks each table's entries as it opens them. @param {Backup} backup */
const isWhole = ({ player, tables, drafts }) =>
  areText(player.name, player.level, player.language) &&
  Object.values(player.againstBots).every(({ played, won }) => played >= won) &&
  tables.every(
    ({ code, place: { token, seen, others = [], winners = [] }, entries }) =>
      CODE.test(code) &&
      areText(token, entries.data, ...others.concat(), ...winners.map((one) => one ?? "")) &&
      Number.isFinite(seen) &&
      isTextRecord(entries),
  ) &&
  drafts.every(
    ({ draft, changedAt = 0 }) =>
      isDraft(draft) &&
      new Date(changedAt).getTime() === changedAt &&
      Object.hasOwn(GAMES, draft.game) &&
      areText(draft.name) &&
      [draft.rules, ...draft.cards].every(isTextRecord),
  );

/** @param {string} text @returns {Backup} */
function parsed(text) {
  try {
    const backup = JSON.parse(text);
    if (backup.kind === KIND && (backup.format > FORMAT || isWhole(backup))) return backup;
  } catch {
    // What it looks like decides the words.
  }
  throw new Error(
    text.includes(`"${KIND}"`) ? t("web-device-damaged") : t("web-device-not-a-backup"),
  );
}

/** A table that has gone another way here keeps its code, and the file's gets a new one. @param {Table} table */
async function addTable({ code, place, entries }) {
  const letter = () => LETTERS[Math.floor(Math.random() * LETTERS.length)];
  let free = code;
  // The ticket comes first, since a table without one could never be opened.
  while (!(await keepPlace(free, place))) free = code.replace(/./g, letter);
  await write(`tables/${free}/`, 0, entries).catch(async (error) => {
    await forgetTable(free);
    throw error;
  });
}

/** Adds what is not here yet, and replaces nothing. @param {File} file */
export async function importAll(file) {
  const backup = parsed(await file.text());
  if (backup.format > FORMAT) throw new Error(t("web-device-later"));
  const addLogbook = backup.logbook && prepareImport(backup.logbook);
  const here = await everything().catch(explain);
  const tables = backup.tables.filter(
    ({ entries }) => !here.tables.some((one) => same(one.entries, entries)),
  );
  const drafts = backup.drafts.filter(
    ({ draft }) => !here.drafts.some((one) => same(one.draft, draft)),
  );
  try {
    for (const table of tables) await addTable(table);
    for (const { draft, changedAt } of drafts)
      await keepDraft(newToken(), 0, JSON.stringify(draft), changedAt);
  } catch (error) {
    explain(error);
  } finally {
    await restore();
  }
  const { name, level, language, muted, againstBots } = backup.player;
  remember((stored) => {
    if (!here.tables.length) Object.assign(stored, { level, muted: Boolean(muted) });
    stored.name ||= name;
    stored.language ||= language;
  });
  addEarlier(againstBots);
  await addLogbook?.();
  return { games: tables.length, drafts: drafts.length };
}
