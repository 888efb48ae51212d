/** @import { Typing } from "./fields.js" */

import { picture } from "../components/art.js";
import { t } from "../language.js";
import { getIcons } from "../net/packs.js";
import { useLoaded } from "../net/use-loaded.js";
import { html, useEffect, useState } from "../ui.js";

const AFTER_TYPING = 400;

/** @param {{kind: string, start: string, chosen: string, choose: (name: string) => void}} props */
export function IconPicker({ kind, start, chosen, choose }) {
  const [words, setWords] = useState(`${start} pirate`.trim());
  const [sought, setSought] = useState(words);
  useEffect(() => {
    const timer = setTimeout(() => setSought(words), AFTER_TYPING);
    return () => clearTimeout(timer);
  }, [words]);
  const { value: names, error } = useLoaded(() => getIcons(sought), [sought]);
  return html`<div class="builder stack">
    <input class="field" type="search" aria-label=${t("editor-search-pictures")} placeholder=${t("editor-search-pictures")}
      value=${words} onInput=${(/** @type {Typing} */ event) => setWords(event.target.value)} />
    ${(error || names?.length === 0) && html`<p class="hint">${error ?? t("editor-no-pictures")}</p>`}
    <div class="pictures">
      ${names?.map(
        (
          name,
        ) => html`<button type="button" class="button quiet" key=${name} lang="en" translate=${false} title=${name} aria-label=${name}
          aria-pressed=${name === chosen} onClick=${() => choose(name)}>${picture({ kind, icon: name, look: {} })}</button>`,
      )}
    </div>
  </div>`;
}
