// Shows every card of the draft, and the open card's dialog.
/** @import * as P from "../protocol.js" */
/** @import { Desk } from "./use-draft.js" */
/** @import { Verdict } from "./use-preview.js" */
import { button } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { toast } from "../components/toasts.js";
import { commaList, t } from "../language.js";
import { h, html } from "../ui.js";
import { CardDialog, looks, shownName } from "./card-dialog.js";
import { play } from "./play-buttons.js";

/** @typedef {{key: number, atMistake?: boolean}} Opened The card that is open. */

/**
 * @param {object} props
 * @param {P.EditorSetup} props.setup
 * @param {Desk} props.desk
 * @param {Verdict} props.verdict
 * @param {Opened | null} props.opened
 * @param {(opened: Opened | null) => void} props.open
 * @param {() => void} props.showMistake
 * @param {string} [props.trouble]
 */
export function Gallery({ setup, desk, verdict, opened, open, showMistake, trouble }) {
  const { draft, keys } = desk;
  const { form, most_cards } = setup;
  /** @param {Record<string, string>} card @param {number} place */
  const add = (card, place) =>
    keys.length < most_cards
      ? open({ key: desk.add(card, place) })
      : toast(t("editor-full", { most: most_cards }));
  const addNew = () => add(form.new_card, keys.length);

  /** @param {number} key @param {number} at */
  function shown(key, at) {
    const mistakes = verdict.mistakes.filter((finding) => finding.key === key).length;
    const flag = mistakes > 0 && t("editor-mistakes", { count: mistakes });
    const card = shownName(draft.cards[at], verdict.sketches.get(key));
    const label = commaList([
      card ? t("editor-change", { card }) : t("editor-change-nameless"),
      flag,
    ]);
    return html`<div class="draft-card" key=${key}>
      ${looks(draft.game, draft.cards[at], verdict.sketches.get(key))}
      ${flag && html`<span class="mistakes" aria-hidden="true">${flag}</span>`}
      <button type="button" aria-label=${label} onClick=${() => open({ key })} />
    </div>`;
  }

  /** @param {number} key @param {number} at */
  function dialog(key, at) {
    const { id: _, ...card } = draft.cards[at];
    async function remove() {
      const name = shownName(card, sketch);
      const question = {
        title: name ? t("editor-remove-title", { card: name }) : t("editor-remove-title-nameless"),
        text: t("editor-remove-text"),
        action: t("editor-remove-yes"),
      };
      if (!(await confirmed(question))) return;
      desk.remove(key);
      open(null);
    }
    function playAs() {
      if (!verdict.mistakes.length) return play(draft, at);
      toast(t("editor-mend-to-play"));
      return showMistake();
    }
    const sketch = verdict.sketches.get(key);
    const next = keys[at + 1];
    return h(CardDialog, {
      key,
      title: t("editor-card-title", { number: at + 1, count: keys.length }),
      game: draft.game,
      form,
      card: draft.cards[at],
      sketch,
      findings: verdict.findings.filter((finding) => finding.key === key),
      trouble,
      atMistake: opened?.atMistake ? opened : undefined,
      onChange: (changed) => desk.change(key, changed),
      onClose: () => open(null),
      more: [
        sketch?.face.kind === setup.role && button(t("editor-play-as"), playAs, { kind: "quiet" }),
        button(t("editor-copy"), () => add(card, at + 1), { kind: "quiet" }),
        button(t("editor-remove"), remove, { kind: "quiet" }),
      ],
      foot: [
        button(
          next ? t("editor-next") : t("editor-add-another"),
          next ? () => open({ key: next }) : addNew,
          {
            kind: "quiet",
          },
        ),
        button(t("web-done"), () => open(null)),
      ],
    });
  }

  const removed = desk.removed[0]?.card;
  const at = opened === null ? -1 : keys.indexOf(opened.key);
  return html`<section class="stack" aria-label=${t("web-the-cards")}>
    <div class="row shelf">
      <h2>${t("editor-cards", { count: keys.length })}${keys.length > 0 && html` <small class="hint">${t("editor-tap-one")}</small>`}</h2>
      ${button(t("editor-add"), addNew)}
    </div>
    ${removed && button(removed.name ? t("editor-bring-back", { card: removed.name }) : t("editor-bring-back-nameless"), desk.bringBack, { kind: "plain" })}
    <div class="gallery">${keys.map(shown)}</div>
    ${opened !== null && at >= 0 && dialog(opened.key, at)}
  </section>`;
}
