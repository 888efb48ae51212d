// Merges changes made to one draft in two places.
/** @import * as P from "../protocol.js" */
import { same } from "../draft-storage.js";

/**
 * A draft with the changes of both, or null if both changed the same card, number or name.
 * @param {P.Draft} base What both began from. @param {P.Draft} mine @param {P.Draft} theirs
 * @returns {P.Draft | null}
 */
export function merged(base, mine, theirs) {
  let clashes = false;
  /** @template T @param {T} was @param {T} one @param {T} other */
  function pick(was, one, other) {
    if (same(other, was) || same(other, one)) return one;
    clashes ||= !same(one, was);
    return other;
  }

  const rules = Object.keys({ ...mine.rules, ...theirs.rules })
    .map((key) => [key, pick(base.rules[key], mine.rules[key], theirs.rules[key])])
    .filter(([, text]) => text !== undefined);

  // Cards are told apart by their places, so once one has gone only a whole list can be picked.
  const { length } = base.cards;
  const myNew = mine.cards.slice(length);
  const theirNew = theirs.cards.slice(length);
  const cards =
    mine.cards.length < length || theirs.cards.length < length
      ? pick(base.cards, mine.cards, theirs.cards)
      : [
          ...base.cards.map((card, at) => pick(card, mine.cards[at], theirs.cards[at])),
          ...theirNew,
          ...myNew.filter((card, at) => !same(card, theirNew[at])),
        ];
  const name = pick(base.name, mine.name, theirs.name);
  return clashes ? null : { ...mine, name, rules: Object.fromEntries(rules), cards };
}
