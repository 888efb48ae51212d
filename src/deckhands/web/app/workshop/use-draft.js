/** @import * as P from "../protocol.js" */
import { draftKey, keepDraft, recallDraft } from "../drafts.js";
import { useEffect, useRef, useState } from "../ui.js";

let lastKey = 0;

/** A card keeps its key while others come and go, so that a late reply finds it. @param {P.Draft} draft */
const newKeys = (draft) => draft.cards.map(() => ++lastKey);

/** The draft of one game, and the ways to change it. Each change is stored at once. @param {P.Draft} house */
export function useDraft(house) {
  function recalled() {
    const { draft = house, before } = recallDraft(house.game) ?? {};
    return { draft, before, keys: newKeys(draft), isKept: true };
  }
  const [state, setState] = useState(recalled);
  const latest = useRef(state); // two changes may come before the page is drawn again
  /** @param {typeof state} next */
  function show(next) {
    latest.current = next;
    setState(next);
  }
  useEffect(() => {
    /** @param {StorageEvent} event */
    const followOtherTab = ({ key }) => key === draftKey(house.game) && show(recalled());
    addEventListener("storage", followOtherTab);
    return () => removeEventListener("storage", followOtherTab);
  }, []);

  /** @param {Partial<P.Draft>} change @param {Partial<typeof state>} [more] */
  function update(change, more = {}) {
    const next = { ...latest.current, ...more, draft: { ...latest.current.draft, ...change } };
    show({ ...next, isKept: keepDraft({ draft: next.draft, before: next.before }) });
  }
  /** @param {P.Draft} draft */
  const replace = (draft) => update(draft, { keys: newKeys(draft), before: latest.current.draft });

  return {
    ...state,
    update,
    replace,
    /** Doing it twice changes nothing, so it can lose nothing either. */
    undo: () => state.before && replace(state.before),
    /** @param {number} key @param {Record<string, string>} card */
    change(key, card) {
      const { draft, keys } = latest.current;
      update({ cards: draft.cards.map((old, at) => (keys[at] === key ? card : old)) });
    },
    /** Gives its key. @param {Record<string, string>} card @param {number} place */
    add(card, place) {
      const { draft, keys } = latest.current;
      update(
        { cards: [...draft.cards.slice(0, place), card, ...draft.cards.slice(place)] },
        { keys: [...keys.slice(0, place), ++lastKey, ...keys.slice(place)] },
      );
      return lastKey;
    },
    /** @param {number} key */
    remove(key) {
      const { draft, keys } = latest.current;
      const cards = draft.cards.filter((_, at) => keys[at] !== key);
      update({ cards }, { keys: keys.filter((other) => other !== key), before: draft });
    },
  };
}

/** @typedef {ReturnType<typeof useDraft>} Desk */
