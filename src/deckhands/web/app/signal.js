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

  use() {
    const [, setSeen] = useState(this.value);
    useEffect(() => {
      const listener = () => setSeen(() => this.value);
      this.#listeners.add(listener);
      listener();
      return () => void this.#listeners.delete(listener);
    }, [this]);
    return this.value;
  }
}
