import { language } from "../language.js";
import { useEffect, useState } from "../ui.js";

/**
 * What `load` gives, or why it failed. The old value stays while a new one is on its way.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs It loads again when these change, or the language does.
 */
export function useLoaded(load, inputs) {
  const [state, setState] = useState(/** @type {{value?: T, error?: string}} */ ({}));
  const [tries, setTries] = useState(0);
  const tag = language.use();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ value }),
      (error) => isWanted && setState({ error: error.message }),
    );
    return () => {
      isWanted = false;
    };
  }, [...inputs, tries, tag]);
  return { ...state, retry: () => setTries(tries + 1) };
}
