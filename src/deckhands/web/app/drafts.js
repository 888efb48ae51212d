// The pack that is being written for each game, as this browser keeps it.
/** @import * as P from "./protocol.js" */

const FORMAT = 1;

/**
 * @typedef {object} Kept
 * @property {P.Draft} draft
 * @property {P.Draft} [before] What it was before cards were last removed or replaced.
 */

/** What could not be stored, which lasts as long as the page. @type {Record<string, Kept>} */
const unstored = {};

/** @param {string} game */
export const draftKey = (game) => `deckhands-draft-${game}`;

/** @param {string} game */
function stored(game) {
  try {
    return JSON.parse(localStorage.getItem(draftKey(game)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} game @returns {Kept | undefined} */
export function recallDraft(game) {
  const kept = stored(game);
  const isSound = kept?.format === FORMAT && Array.isArray(kept.draft?.cards) && kept.draft.rules;
  return unstored[game] ?? (isSound ? { draft: kept.draft, before: kept.before } : undefined);
}

/** Whether it will outlast the page. One from a later version is left alone. @param {Kept} kept */
export function keepDraft(kept) {
  const { game } = kept.draft;
  unstored[game] = kept;
  try {
    if (stored(game)?.format > FORMAT) return false;
    localStorage.setItem(draftKey(game), JSON.stringify({ format: FORMAT, ...kept }));
  } catch {
    return false;
  }
  return delete unstored[game];
}

/** Puts a draft in the place of its game's, which can be brought back. @param {P.Draft} draft */
export const replaceDraft = (draft) => keepDraft({ draft, before: recallDraft(draft.game)?.draft });
