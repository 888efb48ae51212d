/** @import * as P from "../protocol.js" */
import { draftKey, keepDraft, recallDraft, replaceDraft } from "../drafts.js";
import { useEffect, useRef, useState } from "../ui.js";

let lastKey = 0;

/** A card keeps its key while others come and go, so that a late reply finds it. @param {P.Draft} draft */
const newKeys = (draft) => draft.cards.map(() => ++lastKey);

/** The draft of one game, and the ways to change it. Each change is stored at once. @param {P.Draft} house */
export function useDraft(house) {
  /** @param {number[]} [keys] They are kept if they still fit, so that an open card stays open. */
  function recalled(keys) {
    const { draft = house, earlier = [] } = recallDraft(house.game) ?? {};
    const removed = /** @type {{card: Record<string, string>, place: number}[]} */ ([]);
    return {
      draft,
      earlier,
      removed,
      keys: keys?.length === draft.cards.length ? keys : newKeys(draft),
      isKept: true,
    };
  }
  const [state, setState] = useState(() => recalled());
  const latest = useRef(state); // two changes may come before the page is drawn again
  /** @param {typeof state} next */
  function show(next) {
    latest.current = next;
    setState(next);
  }
  useEffect(() => {
    /** @param {StorageEvent} event */
    const followOtherTab = ({ key }) =>
      key === draftKey(house.game) && show(recalled(latest.current.keys));
    addEventListener("storage", followOtherTab);
    return () => removeEventListener("storage", followOtherTab);
  }, []);

  /** @param {Partial<P.Draft>} change @param {Partial<typeof state>} [more] */
  function update(change, more = {}) {
    const next = { ...latest.current, ...more, draft: { ...latest.current.draft, ...change } };
    show({ ...next, isKept: keepDraft({ draft: next.draft, earlier: next.earlier }) });
  }
  /** Gives its key. @param {Record<string, string>} card @param {number} place @param {Partial<typeof state>} [more] */
  function add(card, place, more) {
    const { draft, keys } = latest.current;
    update(
      { cards: [...draft.cards.slice(0, place), card, ...draft.cards.slice(place)] },
      { ...more, keys: [...keys.slice(0, place), ++lastKey, ...keys.slice(place)] },
    );
    return lastKey;
  }

  return {
    ...state,
    update,
    add,
    /** @param {P.Draft} draft */
    replace(draft) {
      const isKept = replaceDraft(draft);
      show({ ...recalled(), isKept });
    },
    /** @param {number} key @param {Record<string, string>} card */
    change(key, card) {
      const { draft, keys } = latest.current;
      update({ cards: draft.cards.map((old, at) => (keys[at] === key ? card : old)) });
    },
    /** @param {number} key */
    remove(key) {
      const { draft, keys, removed } = latest.current;
      const place = keys.indexOf(key);
      update(
        { cards: draft.cards.filter((_, at) => at !== place) },
        {
          keys: keys.filter((other) => other !== key),
          removed: [{ card: draft.cards[place], place }, ...removed],
        },
      );
    },
    bringBack() {
      const [last, ...removed] = latest.current.removed;
      if (last) add(last.card, last.place, { removed });
    },
  };
}

/** @typedef {ReturnType<typeof useDraft>} Desk */
