import { useEffect, useState } from "./ui.js";

/**
 * A value that lives outside the components, and redraws those that use it.
 * @template T
 */
export class Signal {
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    for (const listener of this.#listeners) listener();
  }

  /** Gives a function that stops it. @param {() => void} listener */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  use() {
    const [, setSeen] = useState(this.value);
    useEffect(() => {
      const listener = () => setSeen(() => this.value);
      listener();
      return this.listen(listener);
    }, [this]);
    return this.value;
  }
}
