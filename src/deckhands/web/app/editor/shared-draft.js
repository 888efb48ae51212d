// The read-only page of a shared draft, to play or copy.
/** @import * as P from "../protocol.js" */
/** @import { Content } from "../ui.js" */

import { button, linkButton } from "../components/button.js";
import { credits } from "../components/credits.js";
import { useTitle } from "../components/page.js";
import { addCopy, nameOf } from "../draft-storage.js";
import { GAMES } from "../games/index.js";
import { counted, h, html, useMemo, useState } from "../ui.js";
import { openCopy } from "./address.js";
import { looks } from "./card-dialog.js";
import { DownloadDialog, dated } from "./file-dialogs.js";
import { PlayButtons } from "./play-buttons.js";
import { usePreview } from "./use-preview.js";

/** @param {{setup: P.EditorSetup, shared: P.KeptDraft}} props */
export function SharedDraft({ setup, shared: { draft, changed_at } }) {
  const name = nameOf(draft);
  useTitle(name);
  const keys = useMemo(() => [...draft.cards.keys()], [draft]);
  const verdict = usePreview(draft, keys, false);
  const [dialog, setDialog] = useState(/** @type {Content} */ (null));
  const isSound = !verdict.mistakes.length;
  const makeCopy = () => openCopy(addCopy(draft));
  const download = () =>
    setDialog(h(DownloadDialog, { draft, isSound, onClose: () => setDialog(null) }));
  const numbers = setup.form.numbers
    .filter(({ key, usual }) => (draft.rules[key] || `${usual}`) !== `${usual}`)
    .map(({ key, label, usual }) => `${label}: ${draft.rules[key]}, usually ${usual}.`);

  return html`<main class="page editor"><div class="scrolling">
      <header class="lobby-head">
        <div class="box-art">${GAMES[draft.game].art()}</div>
        <div>
          <h1>${name}</h1>
          <p>${`Cards for ${GAMES[draft.game].title}, shared with you. Last changed ${dated(Date.parse(changed_at))}.`}</p>
        </div>
      </header>
      <section class="stack" aria-label="The pack">
        <div class="row">
          ${button("Make my own copy", makeCopy)}${button("Download", download, { kind: "quiet" })}
        </div>
        ${numbers.length > 0 && html`<p>${numbers.join(" ")}</p>`}
        ${!isSound && html`<p class="remark warning">These cards cannot be played yet. You can mend them in a copy of your own.</p>`}
        ${verdict.error && html`<p class="remark warning" role="status">${verdict.error}</p>`}
      </section>
      <section class="stack" aria-label="The cards">
        <h2>${counted(keys.length, "card")}</h2>
        <div class="gallery">${keys.map((key, at) => looks(draft.game, draft.cards[at], verdict.sketches.get(key)))}</div>
      </section>
      <div class="row centred">${linkButton("Home", "", { icon: "house" })}</div>
      ${credits()}
    </div>
    ${isSound && h(PlayButtons, { draft })}
    ${dialog}
  </main>`;
}
