// What the server makes of the draft, asked again as it changes.
/** @import * as P from "../protocol.js" */
import { getPreview } from "../net/packs.js";
import { useEffect, useState } from "../ui.js";

const AFTER_TYPING = 180;
const BEFORE_GAMES = 900;
const BEFORE_RETRY = 4000;

/**
 * @typedef {P.Problem & {isWarning: boolean, key?: number}} Finding With its card's key, if any.
 *
 * @typedef {object} Seen
 * @property {P.Draft} [draft] The one that this is about.
 * @property {number[]} keys Those of its cards.
 * @property {Map<number, P.Sketch>} sketches By key.
 * @property {Finding[]} findings
 * @property {boolean} [hasPlayed]
 * @property {string} [trial]
 * @property {string} [error]
 */

/**
 * @param {P.Draft} draft
 * @param {number[]} keys
 * @param {boolean} isAtRest Only then are quick games played, which cost the server more.
 */
export function usePreview(draft, keys, isAtRest) {
  const [seen, setSeen] = useState(
    /** @type {Seen} */ ({ keys: [], sketches: new Map(), findings: [] }),
  );
  const isFresh = seen.draft === draft;
  const mistakes = seen.findings.filter(({ isWarning }) => !isWarning);
  const plays = isFresh && isAtRest && !seen.hasPlayed && !mistakes.length;

  useEffect(() => {
    if (isFresh && !plays) return;
    let isWanted = true;
    /** @param {P.Problem[]} problems @param {boolean} isWarning @returns {Finding[]} */
    const keyed = (problems, isWarning) =>
      problems.map((one) => ({ ...one, isWarning, key: keys[(one.card ?? 0) - 1] }));
    async function ask() {
      try {
        const { review, sketches } = await getPreview(draft, plays);
        if (!isWanted) return;
        setSeen({
          draft,
          keys,
          sketches: new Map(sketches.map((sketch, at) => [keys[at], sketch])),
          findings: [...keyed(review.problems, false), ...keyed(review.warnings, true)],
          hasPlayed: plays,
          trial: review.trial,
        });
      } catch (error) {
        if (!isWanted) return;
        setSeen((old) => ({ ...old, error: /** @type {Error} */ (error).message }));
        timer = setTimeout(ask, BEFORE_RETRY);
      }
    }
    let timer = setTimeout(ask, plays ? BEFORE_GAMES : seen.draft ? AFTER_TYPING : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [draft, isFresh, plays]);

  return { ...seen, mistakes, isFresh };
}

/** @typedef {ReturnType<typeof usePreview>} Verdict */
