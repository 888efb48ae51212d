// The pack that is being written for each game, as this browser keeps it.
/** @import * as P from "./protocol.js" */

const FORMAT = 1;
const MOST_EARLIER = 8;

/**
 * @typedef {object} Kept
 * @property {P.Draft} draft
 * @property {P.Draft[]} earlier Those that it replaced, the latest first.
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
  return (
    unstored[game] ?? (isSound ? { draft: kept.draft, earlier: kept.earlier ?? [] } : undefined)
  );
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

/** Puts a draft in the place of its game's, which joins the earlier ones. @param {P.Draft} draft */
export function replaceDraft(draft) {
  const kept = recallDraft(draft.game);
  const known = new Set([JSON.stringify(draft)]);
  /** @param {P.Draft} one */
  const isNew = (one) => known.size < known.add(JSON.stringify(one)).size;
  const earlier = (kept ? [kept.draft, ...kept.earlier] : []).filter(
    (one) => one.cards.length && isNew(one),
  );
  return keepDraft({ draft, earlier: earlier.slice(0, MOST_EARLIER) });
}
