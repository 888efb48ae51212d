// Gets the coach's report for one seat of a match in the logbook.
/** @import * as P from "../protocol.js" */
/** @import { Logged } from "../logbook/entries.js" */
import { language } from "../language.js";
import { getReport, keepReport } from "../logbook/store.js";
import { getAnalysis } from "../net/api.js";

/** They go on when their screen is left, so that the logbook gets its moves. @type {Map<string, Promise<P.Analysis>>} */
const underWay = new Map();

/** @param {Logged} match @param {number} seat @param {string} tag */
async function keptOrMade({ id, record, seat: own }, seat, tag) {
  const kept = seat === own && (await getReport(id, tag).catch(() => null));
  if (kept) return kept;
  const report = await getAnalysis(record, `seat=${seat}`);
  if (seat === own && tag === language.value) await keepReport(id, tag, report).catch(Boolean);
  return report;
}

/** @param {Logged} match @param {number} seat */
export function ownReport(match, seat) {
  const key = `${match.id} ${seat} ${language.value}`;
  const report =
    underWay.get(key) ??
    keptOrMade(match, seat, language.value).finally(() => underWay.delete(key));
  underWay.set(key, report);
  return report;
}

/** @param {string} id @param {number} seat @param {number} step */
export const retryPath = (id, seat, step) => `retry?log=${id}&seat=${seat}&step=${step}`;
