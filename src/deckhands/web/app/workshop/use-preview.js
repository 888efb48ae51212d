// What the server makes of the draft, asked again as it changes.
/** @import * as P from "../protocol.js" */
import { getPreview } from "../net/packs.js";
import { useEffect, useRef, useState } from "../ui.js";

const AFTER_TYPING = 250;
const BETWEEN_PREVIEWS = 1000; // a whole class may be typing
const BEFORE_GAMES = 2000;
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

  const askedAt = useRef(Number.NEGATIVE_INFINITY);

  useEffect(() => {
    if (isFresh && !plays) return;
    const asking = new AbortController();
    /** @param {P.Problem[]} problems @param {boolean} isWarning @returns {Finding[]} */
    const keyed = (problems, isWarning) =>
      problems.map((one) => ({ ...one, isWarning, key: keys[(one.card ?? 0) - 1] }));
    async function ask() {
      askedAt.current = performance.now();
      try {
        const { review, sketches } = await getPreview(draft, plays, asking.signal);
        if (asking.signal.aborted) return;
        setSeen({
          draft,
          keys,
          sketches: new Map(sketches.map((sketch, at) => [keys[at], sketch])),
          findings: [...keyed(review.problems, false), ...keyed(review.warnings, true)],
          hasPlayed: plays,
          trial: review.trial,
        });
      } catch (error) {
        if (asking.signal.aborted) return;
        setSeen((old) => ({ ...old, error: /** @type {Error} */ (error).message }));
        timer = setTimeout(ask, BEFORE_RETRY);
      }
    }
    const pause = Math.max(AFTER_TYPING, askedAt.current + BETWEEN_PREVIEWS - performance.now());
    let timer = setTimeout(ask, plays ? BEFORE_GAMES : seen.draft || seen.error ? pause : 0);
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, [draft, isFresh, plays]);

  return { ...seen, mistakes, isFresh };
}

/** @typedef {ReturnType<typeof usePreview>} Verdict */
