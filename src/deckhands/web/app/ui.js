// Preact, in one place. Markup is written with `html`; a component is called with `h`, so that its
// props are type-checked.
import htm from "../vendor/htm.js";
import { h, options } from "../vendor/preact.js";
import { keepTextLive } from "./page-translation.js";
import { isolateUsersText } from "./text-direction.js";

export {
  useEffect,
  useErrorBoundary,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "../vendor/hooks.js";
export { h };

/** @typedef {import("preact").ComponentChildren} Content */

// Preact calls `vnode` for each node that is made, and `__c` after each redraw. Its hooks use that too.
const { __c: afterRedraw } = /** @type {{__c?: Function}} */ (options);
Object.assign(options, {
  vnode: isolateUsersText,
  /** @param {import("./page-translation.js").Drawn} redrawn @param {unknown} effects */
  __c(redrawn, effects) {
    keepTextLive(redrawn);
    afterRedraw?.(redrawn, effects);
  },
});

export const html = htm.bind(h);

/** @param {unknown[]} names Those that are not text are left out. */
export const classes = (...names) =>
  names.filter((name) => name && typeof name === "string").join(" ");

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);
