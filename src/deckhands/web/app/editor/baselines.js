// The earlier versions of a draft that a check of its balance can compare it with.
// They are stored apart from the draft, so that a full storage loses them and never it.
/** @import * as P from "../protocol.js" */

import { isDraft, recallCopy } from "../draft-storage.js";

const PREFIX = "deckhands-baselines:";
const LONGEST = 200_000; // characters for one version, so that drafts keep their room

/** @typedef {{start?: P.Draft, checked?: P.Draft}} Baselines */

/** @param {string} id The draft's. @returns {Baselines} */
export function baselinesOf(id) {
  try {
    const stored = Object.entries(JSON.parse(localStorage.getItem(PREFIX + id) ?? "{}"));
    return Object.fromEntries(stored.filter(([, draft]) => isDraft(draft)));
  } catch {
    return {};
  }
}

/** @param {string} id @param {keyof Baselines} kind @param {P.Draft} draft */
export function keepBaseline(id, kind, draft) {
  const kept = JSON.stringify(draft).length <= LONGEST ? draft : undefined;
  forgetStrayBaselines();
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ ...baselinesOf(id), [kind]: kept }));
  } catch {
    // The check then has the house pack to compare with.
  }
}

/** Those of drafts that this browser no longer has. */
export function forgetStrayBaselines() {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX) && !recallCopy(key.slice(PREFIX.length)))
        localStorage.removeItem(key);
  } catch {
    // Where storage is barred, there are none.
  }
}
