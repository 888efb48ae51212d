// The read-only page of a shared draft, to play or copy.
/** @import * as P from "../protocol.js" */

import { button, linkButton } from "../components/button.js";
import { credits } from "../components/credits.js";
import { useDialog } from "../components/dialog.js";
import { languagePicker } from "../components/language-picker.js";
import { useTitle } from "../components/page.js";
import { addCopy, nameOf } from "../draft-storage.js";
import { GAMES } from "../games/index.js";
import { dated, sentences, t } from "../language.js";
import { h, html, useMemo } from "../ui.js";
import { openCopy } from "./address.js";
import { looks } from "./card-dialog.js";
import { DownloadDialog } from "./file-dialogs.js";
import { PlayButtons } from "./play-buttons.js";
import { usePreview } from "./use-preview.js";

/** @param {{setup: P.EditorSetup, shared: P.KeptDraft}} props */
export function SharedDraft({ setup, shared: { draft, changed_at } }) {
  const name = nameOf(draft);
  useTitle(name);
  const keys = useMemo(() => [...draft.cards.keys()], [draft]);
  const verdict = usePreview(draft, keys, false);
  const [dialog, setDialog] = useDialog();
  const isSound = !verdict.mistakes.length;
  const makeCopy = () => openCopy(addCopy(draft));
  const download = () =>
    setDialog(() => h(DownloadDialog, { draft, isSound, onClose: () => setDialog(null) }));
  const numbers = setup.form.numbers
    .filter(({ key, usual }) => (draft.rules[key] || `${usual}`) !== `${usual}`)
    .map(({ key, label, usual }) =>
      t("editor-shared-number", { label, value: draft.rules[key], usual: `${usual}` }),
    );

  return html`<main class="page editor"><div class="scrolling">
      <header class="lobby-head">
        <div class="box-art">${GAMES[draft.game].art()}</div>
        <div>
          ${languagePicker({ isRound: true })}
          <h1>${name}</h1>
          <p>${t("editor-shared", { game: GAMES[draft.game].title, date: dated(Date.parse(changed_at)) })}</p>
        </div>
      </header>
      <section class="stack" aria-label=${t("editor-pack")}>
        <div class="row">
          ${button(t("editor-shared-copy"), makeCopy)}${button(t("editor-download"), download, { kind: "quiet" })}
        </div>
        ${numbers.length > 0 && html`<p>${sentences(...numbers)}</p>`}
        ${!isSound && html`<p class="remark warning">${t("editor-shared-unsound")}</p>`}
        ${verdict.error && html`<p class="remark warning" role="status">${verdict.error}</p>`}
      </section>
      <section class="stack" aria-label=${t("web-the-cards")}>
        <h2>${t("editor-cards", { count: keys.length })}</h2>
        <div class="gallery">${keys.map((key, at) => looks(draft.game, draft.cards[at], verdict.sketches.get(key)))}</div>
      </section>
      <div class="row centred">${linkButton(t("web-go-home"), "", { icon: "house" })}</div>
      ${credits()}
    </div>
    ${isSound && h(PlayButtons, { draft })}
    ${dialog}
  </main>`;
}
