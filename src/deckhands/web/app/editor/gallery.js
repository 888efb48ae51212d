// Shows every card of the draft, and the open card's dialog.
/** @import * as P from "../protocol.js" */
/** @import { Desk } from "./use-draft.js" */
/** @import { Verdict } from "./use-preview.js" */
import { button } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { toast } from "../components/toasts.js";
import { counted, h, html } from "../ui.js";
import { CardDialog, looks } from "./card-dialog.js";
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
      : toast(`A pack holds ${most_cards} different cards at most.`);
  const addNew = () => add(form.new_card, keys.length);

  /** @param {number} key @param {number} at */
  function shown(key, at) {
    const mistakes = verdict.mistakes.filter((finding) => finding.key === key).length;
    const flag = mistakes > 0 && counted(mistakes, "mistake");
    const label = `Change ${draft.cards[at].name || "a card with no name"}${flag ? `, ${flag}` : ""}`;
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
      const question = {
        title: `Remove ${card.name || "this card"}?`,
        text: "It leaves this draft, with its notes. You can bring it back only until you leave this page.",
        action: "Yes, remove the card",
      };
      if (!(await confirmed(question))) return;
      desk.remove(key);
      open(null);
    }
    function playAs() {
      if (!verdict.mistakes.length) return play(draft, at);
      toast("Mend the mistakes before you play.");
      return showMistake();
    }
    const sketch = verdict.sketches.get(key);
    const next = keys[at + 1];
    return h(CardDialog, {
      key,
      title: `Card ${at + 1} of ${keys.length}`,
      game: draft.game,
      form,
      card: draft.cards[at],
      sketch,
      sketched: verdict.draft?.cards[verdict.keys.indexOf(key)],
      findings: verdict.findings.filter((finding) => finding.key === key),
      trouble,
      atMistake: opened?.atMistake ? opened : undefined,
      onChange: (changed) => desk.change(key, changed),
      onClose: () => open(null),
      more: [
        sketch?.face.kind === setup.role && button("Play as this card", playAs, { kind: "quiet" }),
        button("Make a copy", () => add(card, at + 1), { kind: "quiet" }),
        button("Remove this card", remove, { kind: "quiet" }),
      ],
      foot: [
        button(next ? "Next card" : "Add another", next ? () => open({ key: next }) : addNew, {
          kind: "quiet",
        }),
        button("Done", () => open(null)),
      ],
    });
  }

  const at = opened === null ? -1 : keys.indexOf(opened.key);
  return html`<section class="stack" aria-label="The cards">
    <div class="row shelf">
      <h2>${counted(keys.length, "card")}${keys.length > 0 && html` <small class="hint">Tap one to change it.</small>`}</h2>
      ${button("Add a card", addNew)}
    </div>
    ${desk.removed.length > 0 && button(`Bring back ${desk.removed[0].card.name || "the last card"}`, desk.bringBack, { kind: "plain" })}
    <div class="gallery">${keys.map(shown)}</div>
    ${opened !== null && at >= 0 && dialog(opened.key, at)}
  </section>`;
}
