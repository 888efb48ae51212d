// Fetches the server's preview of the draft as it changes.
/** @import * as P from "../protocol.js" */

import { language } from "../language.js";
import { getPreview } from "../net/packs.js";
import { useEffect, useRef, useState } from "../ui.js";

const AFTER_TYPING = 250;
// A whole class may be typing, so the longer that an answer takes, the later the next is asked for.
const BETWEEN_PREVIEWS = { least: 1000, most: 4000, timesTheWait: 4 };
const BEFORE_GAMES = 2000;
const BEFORE_RETRY = 4000;

/**
 * @typedef {P.Problem & {isWarning: boolean, key?: number}} Finding With its card's key, if any.
 *
 * @typedef {P.CardPreview & {card: Record<string, string>}} Sketch With the card as it was then.
 *
 * @typedef {object} Seen
 * @property {P.Draft} [draft] The one that this is about.
 * @property {string} [tag] The language that it is in.
 * @property {Map<number, Sketch>} sketches By key.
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
  const [seen, setSeen] = useState(/** @type {Seen} */ ({ sketches: new Map(), findings: [] }));
  const tag = language.use();
  const isFresh = seen.draft === draft && seen.tag === tag;
  const mistakes = seen.findings.filter(({ isWarning }) => !isWarning);
  const plays = isFresh && isAtRest && !seen.hasPlayed && !mistakes.length;

  const last = useRef({ askedAt: Number.NEGATIVE_INFINITY, wait: 0 }).current;

  useEffect(() => {
    if (isFresh && !plays) return;
    const asking = new AbortController();
    /** @param {P.Problem[]} problems @param {boolean} isWarning @returns {Finding[]} */
    const keyed = (problems, isWarning) =>
      problems.map((one) => ({ ...one, isWarning, key: keys[(one.card ?? 0) - 1] }));
    async function ask() {
      const askedAt = performance.now();
      last.askedAt = askedAt;
      try {
        const { review, sketches } = await getPreview(draft, plays, asking.signal);
        if (asking.signal.aborted) return;
        setSeen({
          draft,
          tag,
          sketches: new Map(
            sketches.map((sketch, at) => [keys[at], { ...sketch, card: draft.cards[at] }]),
          ),
          findings: [...keyed(review.problems, false), ...keyed(review.warnings, true)],
          hasPlayed: plays,
          trial: review.trial,
        });
      } catch (error) {
        if (asking.signal.aborted) return;
        setSeen((old) => ({ ...old, error: /** @type {Error} */ (error).message }));
        timer = setTimeout(ask, BEFORE_RETRY);
      } finally {
        if (!plays) last.wait = performance.now() - askedAt;
      }
    }
    const { least, most, timesTheWait } = BETWEEN_PREVIEWS;
    const gap = Math.min(most, Math.max(least, timesTheWait * last.wait));
    const pause = Math.max(AFTER_TYPING, last.askedAt + gap - performance.now());
    let timer = setTimeout(ask, plays ? BEFORE_GAMES : Number.isFinite(last.askedAt) ? pause : 0);
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, [draft, tag, isFresh, plays]);

  return { ...seen, mistakes, isFresh };
}

/** @typedef {ReturnType<typeof usePreview>} Verdict */
