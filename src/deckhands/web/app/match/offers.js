// Steps through a move's choices, using only the offers. It holds no rules.
/** @import * as P from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { catchBack } from "../routing.js";
import { Signal } from "../signal.js";
import { useLayoutEffect, useState } from "../ui.js";

/**
 * @typedef {object} Option One answer to the question at hand.
 * @property {string} key
 * @property {P.Part} part
 * @property {P.Offer[]} offers Those that it leads to.
 * @property {string} barred Why it cannot be chosen, if so.
 * @property {string} stakes If they are the same wherever it leads.
 * @property {boolean} obvious
 */

/** @param {P.Part} part */
export const keyOf = ({ role, value }) => `${role}:${value}`;

/** @param {P.Offer[]} offers @param {string[]} path */
const along = (offers, path) =>
  offers.filter(({ parts }) =>
    path.every((key, depth) => parts[depth] && keyOf(parts[depth]) === key),
  );

/** @param {P.Offer[]} offers @param {string[]} path @returns {Option[]} */
export function optionsAfter(offers, path) {
  const further = along(offers, path).filter(({ parts }) => parts.length > path.length);
  return [...new Set(further.map(({ parts }) => keyOf(parts[path.length])))].map((key) => {
    const branch = along(further, [...path, key]);
    const [first] = branch;
    return {
      key,
      part: first.parts[path.length],
      offers: branch,
      barred: branch.every(({ barred }) => barred) ? first.barred : "",
      stakes: branch.every(({ stakes }) => stakes === first.stakes) ? first.stakes : "",
      obvious: branch.some(({ obvious }) => obvious),
    };
  });
}

/**
 * State that outlasts a pause, which takes the player's cards off the page.
 * @template T
 * @param {Scene<any>} scene @param {string} name @param {T} initial
 * @param {string} occasion It starts afresh when this changes.
 * @returns {[T, (value: T) => void]}
 */
export function useUnsent({ unsent }, name, initial, occasion) {
  const [, redraw] = useState({});
  const old = unsent.get(name);
  const kept = old?.occasion === occasion ? old : { occasion, value: initial };
  unsent.set(name, kept);
  /** @param {T} value */
  function set(value) {
    kept.value = value;
    redraw({});
  }
  return [/** @type {T} */ (kept.value), set];
}

/**
 * The choices made so far. When newer offers come, as much of them is kept as still leads somewhere.
 * The rest is forgotten for good, so that no question comes back unasked. Back undoes the last.
 * @param {Scene<any>} scene
 * @param {P.Offer[]} offers The latest, whether or not they can be taken just now.
 * @param {string} occasion All is forgotten when this changes.
 */
export function useChoice(scene, offers, occasion) {
  const [path, setPath] = useUnsent(scene, "path", /** @type {string[]} */ ([]), occasion);
  while (path.length && !along(offers, path).some(({ move }) => move)) path.pop();
  const back = () => setPath(path.slice(0, -1));
  useLayoutEffect(() => {
    catchBack("move", path.length ? back : null);
    return () => catchBack("move", null);
  }, [path.join()]);
  return {
    path,
    setPath,
    options: optionsAfter(offers, path),
    /** The offer, once the path has reached one. */
    offer: along(offers, path).find(({ parts }) => parts.length === path.length),
    choose: (/** @type {Option} */ option) => setPath([...path, option.key]),
    back,
  };
}

/** @typedef {ReturnType<typeof useChoice>} Choice */

/**
 * @typedef {object} TableTap What a tap on a seat or an island does.
 * @property {() => void} take
 * @property {boolean} glows
 * @property {boolean} [isPicked]
 * @property {string} [label] For a button among the seat's details.
 */

/** By anchor. The dock sets them, as it holds the choices. */
export const tableTaps = new Signal(/** @type {Map<string | number, TableTap>} */ (new Map()));

/** @param {() => [string | number, TableTap][]} taps @param {unknown[]} dependencies */
export function useTableTaps(taps, dependencies) {
  useLayoutEffect(() => {
    tableTaps.set(new Map(taps()));
    return () => tableTaps.set(new Map());
  }, dependencies);
}
