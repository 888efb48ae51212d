/** @import * as P from "../protocol.js" */
/** @import { Copy } from "../draft-storage.js" */
import {
  addCopy,
  changeCopy,
  copyChanges,
  listCopies,
  recallCopy,
  same,
} from "../draft-storage.js";
import { useEffect, useRef } from "../ui.js";
import { merged } from "./merge.js";
import { isUnsent, save, sync } from "./sync.js";

/** @typedef {Record<string, string>} Card */

let lastKey = 0;

/**
 * A card keeps its key while others come and go, so that it stays open, and a late reply finds it.
 * @param {Card[]} cards @param {Card[]} oldCards @param {number[]} oldKeys
 */
function keysFor(cards, oldCards, oldKeys) {
  const free = new Set(oldCards.keys());
  /** @param {number} place */
  const take = (place) => (free.delete(place) ? oldKeys[place] : undefined);
  return cards
    .map((card) => take(oldCards.findIndex((old, at) => free.has(at) && same(old, card))))
    .map((key, at) => key ?? take(at) ?? ++lastKey);
}

/** Changes are fetched when the user comes back to the page, and sent as they leave it. @param {Copy} copy */
function keepInStep({ id, draft }) {
  changeCopy(id, { openedAt: Date.now() });
  const look = () => sync(id, !document.hidden);
  const leaving = new AbortController();
  for (const event of ["visibilitychange", "focus", "online"])
    addEventListener(event, look, { signal: leaving.signal });
  sync(id, true);
  for (const other of listCopies(draft.game)) if (isUnsent(other)) sync(other.id);
  return () => {
    leaving.abort();
    sync(id);
  };
}

/** One draft, and the ways to change it. Each change is stored at once. @param {Copy} opened */
export function useDraft(opened) {
  const { id } = opened;
  copyChanges.use();
  useEffect(() => keepInStep(opened), []);
  // What the page shows. Two changes may come before it is drawn again.
  const shown = useRef({
    draft: { ...opened.draft, cards: /** @type {Card[]} */ ([]) },
    keys: /** @type {number[]} */ ([]),
    removed: /** @type {{card: Card, place: number}[]} */ ([]),
  }).current;
  /** Another tab may have let go of it. @returns {Copy} */
  const stored = () =>
    recallCopy(id) ?? {
      id,
      draft: shown.keys.length ? shown.draft : opened.draft,
      openedAt: Date.now(),
      ...(opened.isUntouched ? { isUntouched: true } : { notice: "unlinked" }),
    };

  const copy = stored();
  if (!same(copy.draft, shown.draft)) {
    shown.keys = keysFor(copy.draft.cards, shown.draft.cards, shown.keys);
    shown.draft = copy.draft;
  }

  /** @param {Partial<P.Draft>} change @param {number[]} [keys] */
  function update(change, keys = shown.keys) {
    const [latest, before, draft] = [stored(), shown.draft, { ...shown.draft, ...change }];
    Object.assign(shown, { draft, keys });
    // The page may not yet show what another tab or device has done.
    const both = same(latest.draft, before) ? draft : merged(before, draft, latest.draft);
    if (both) save(latest, both);
    else save({ ...latest, notice: "split", other: addCopy(latest.draft).id }, draft);
  }
  /** Gives its key. @param {Card} card @param {number} place */
  function add(card, place) {
    const { draft, keys } = shown;
    update({ cards: [...draft.cards.slice(0, place), card, ...draft.cards.slice(place)] }, [
      ...keys.slice(0, place),
      ++lastKey,
      ...keys.slice(place),
    ]);
    return lastKey;
  }

  return {
    ...shown,
    copy,
    update,
    add,
    /** @param {number} key @param {Card} card */
    change(key, card) {
      const { draft, keys } = shown;
      update({ cards: draft.cards.map((old, at) => (keys[at] === key ? card : old)) });
    },
    /** @param {number} key */
    remove(key) {
      const { draft, keys, removed } = shown;
      const place = keys.indexOf(key);
      if (place < 0) return;
      shown.removed = [{ card: draft.cards[place], place }, ...removed];
      update(
        { cards: draft.cards.filter((_, at) => at !== place) },
        keys.filter((other) => other !== key),
      );
    },
    bringBack() {
      const [last, ...removed] = shown.removed;
      shown.removed = removed;
      if (last) add(last.card, last.place);
    },
  };
}

/** @typedef {ReturnType<typeof useDraft>} Desk */
