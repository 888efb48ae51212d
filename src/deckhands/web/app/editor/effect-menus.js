// Builds an effect's text from menus. The server supplies the entries and parses the result.
// An entry's `phrase` is notation, the same in every language. Its `label` is what the owner reads.
/** @import * as P from "../protocol.js" */
/** @import { Typing } from "./fields.js" */
import { button, iconButton } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { t } from "../language.js";
import { h, html, useRef, useState } from "../ui.js";
import { menu } from "./fields.js";

/** @param {P.RecipeStep} step */
const takesAmount = ({ step }) => /\bN\b/.test(step);

/** Its words run to the end of the effect, so nothing can follow it. @param {P.RecipeStep} step */
const takesText = ({ step }) => step.includes("TEXT");

/** @param {P.RecipeStep} ingredient */
function phraseOf(ingredient) {
  const { step, amount, count, condition, text } = ingredient;
  if (takesText(ingredient))
    return `${condition && `${condition}, `}${step.replace("TEXT", () => text)}`;
  const agreeing = step.replace("(s)", amount === 1 ? "" : "s");
  return `${agreeing.replace(/\bN\b/, `${amount} ${count}`.trim())} ${condition}`.trim();
}

/** @param {P.Recipe} recipe */
const textOf = ({ opening, options }) =>
  `${opening} ${options.map((steps) => steps.map(phraseOf).join(" then ")).join("; or ")}`.trim();

/** @param {P.MenuItem[]} picks @param {string} none @returns {[string, string][]} */
const optional = (picks, none) => [
  ["", none],
  ...picks.map(({ phrase, label }) => /** @type {[string, string]} */ ([phrase, label])),
];

/** @template T @param {T[]} items @param {number} place @param {T[]} instead */
const swapped = (items, place, ...instead) =>
  items.flatMap((item, at) => (at === place ? instead : [item]));

/**
 * @param {object} props
 * @param {P.Menus} props.menus
 * @param {string} [props.kind] Of the card.
 * @param {string} props.text
 * @param {P.Recipe} [props.recipe] Of that text, if the menus can show it.
 * @param {boolean} props.isFresh Otherwise the recipe is of what the text was a moment ago.
 * @param {(text: string) => void} props.set
 */
export function EffectMenus({ menus, kind = "", text, recipe: read, isFresh, set }) {
  // What was picked here stays in the menus, even while it is not yet a sound effect.
  const [built, setBuilt] = useState(/** @type {P.Recipe | null} */ (null));
  const [, redraw] = useState({});
  const isBuilt = built !== null && textOf(built) === text;
  const [recipe, isBehind] = [isBuilt ? built : read, !isBuilt && !isFresh];
  const first = { step: menus.steps[0].phrase, amount: 1, count: "", condition: "", text: "" };
  const mustOpen = menus.needed_on.includes(kind.toLowerCase());
  const fresh = { opening: mustOpen ? menus.needs[0].phrase : "", options: [[first]] };
  /** @param {P.Recipe} next */
  function build(next) {
    setBuilt(next);
    set(textOf(next));
  }
  /** For a change that drops some of what was written. @param {P.Recipe} next @param {string} lost */
  async function buildWithout(next, lost) {
    const question = {
      title: t("editor-effect-remove-title"),
      text: t("editor-effect-remove-text", { words: lost }),
      action: t("editor-effect-remove-yes"),
    };
    if (!lost || lost === phraseOf(first) || (await confirmed(question))) build(next);
    else redraw({}); // the menu goes back to what it showed
  }
  if (!recipe)
    return html`<div class="builder stack" inert=${isBehind}>
      ${text.trim() && html`<p class="hint">${t("editor-effect-cannot-show")}</p>`}
      ${button(t("editor-effect-start"), () => buildWithout(fresh, text.trim()), { kind: "quiet" })}
    </div>`;

  const { opening, options } = recipe;
  /** @param {string} next */
  function open(next) {
    const isWhole = menus.whole.some(({ phrase }) => phrase === next);
    if (isWhole) buildWithout({ opening: next, options: [] }, textOf({ opening: "", options }));
    else build({ opening: next, options: options.length ? options : [[first]] });
  }
  /** @param {number} place @param {P.RecipeStep[]} steps */
  const withSteps = (place, steps) => ({
    opening,
    options: swapped(options, place, ...(steps.length ? [steps] : [])),
  });
  const [stepCount, isClosed] = [options.flat().length, options.flat().some(takesText)];
  const fitting = [...menus.needs, ...menus.whole].filter(
    ({ phrase, kinds }) =>
      !kinds.length || kinds.includes(kind.toLowerCase()) || phrase === opening,
  );
  const openings = optional(fitting, t("editor-effect-any-time"));
  if (mustOpen && opening) openings.shift();

  /** @param {P.RecipeStep[]} steps @param {number} place */
  const option = (
    steps,
    place,
  ) => html`${place > 0 && html`<p class="joiner">${t("editor-effect-or")}</p>`}
    ${steps.map((step, at) => {
      const isLast = place === options.length - 1 && at === steps.length - 1;
      /** @param {P.RecipeStep} instead */
      const put = (instead) => build(withSteps(place, swapped(steps, at, instead)));
      const drop = () => buildWithout(withSteps(place, swapped(steps, at)), phraseOf(step));
      const remove = stepCount > 1 && iconButton(t("editor-effect-remove-step"), "close", drop);
      return html`${at > 0 && html`<p class="joiner">${t("editor-effect-then")}</p>`}
        <div class="step" role="group" aria-label=${t("editor-effect-step", { number: at + 1 })}>
          <div class="picks">${picks(menus, step, isLast, put)}</div>${remove}
        </div>`;
    })}
    ${steps.length < menus.most_steps && !steps.some(takesText) && button(t("editor-effect-add-step"), () => build(withSteps(place, [...steps, first])), { kind: "plain" })}`;

  const mayAddOption = options.length > 0 && options.length < menus.most_options && !isClosed;
  return html`<div class="builder" inert=${isBehind}>
    ${openings.length > 1 && html`<div class="when"><span aria-hidden="true">${t("editor-effect-when")}</span>${menu(t("editor-effect-when"), openings, opening, open)}</div>`}
    ${options.map(option)}
    ${mayAddOption && button(t("editor-effect-add-choice"), () => build({ opening, options: [...options, [first]] }), { kind: "plain" })}
  </div>`;
}

/** The menus of one step. @param {P.Menus} menus @param {P.RecipeStep} step @param {boolean} isLast @param {(step: P.RecipeStep) => void} put */
function picks(menus, step, isLast, put) {
  const open = menus.steps.filter(({ phrase }) => isLast || !takesText({ ...step, step: phrase }));
  const label = open.find(({ phrase }) => phrase === step.step)?.label ?? "";
  const labels = [...new Set(open.map((pick) => pick.label))];
  const alike = open.filter((pick) => pick.label === label);
  /** @param {string} chosen */
  const chooseLabel = (chosen) =>
    put({ ...step, step: open.find((pick) => pick.label === chosen)?.phrase ?? step.step });
  /** @param {Typing} event */
  const typeText = (event) => put({ ...step, text: event.target.value });
  return [
    menu(
      t("editor-effect-what"),
      labels.map((one) => [one, one]),
      label,
      chooseLabel,
    ),
    alike.length > 1 &&
      menu(
        t("editor-effect-who"),
        alike.map(({ phrase, detail }) => [phrase, detail]),
        step.step,
        (phrase) => put({ ...step, step: phrase }),
      ),
    takesAmount(step) &&
      h(Amount, { amount: step.amount, set: (amount) => put({ ...step, amount }) }),
    takesAmount(step) &&
      menus.counts.length > 0 &&
      menu(
        t("editor-effect-counted"),
        optional(menus.counts, t("editor-effect-in-all")),
        step.count,
        (count) => put({ ...step, count }),
      ),
    takesText(step) &&
      html`<input class="field own-words" aria-label=${t("editor-effect-own-words")} placeholder=${t("editor-effect-own-words")} value=${step.text} onInput=${typeText} />`,
    menus.conditions.length > 0 &&
      menu(
        t("editor-effect-condition"),
        optional(menus.conditions, t("editor-effect-always")),
        step.condition,
        (condition) => put({ ...step, condition }),
      ),
  ];
}

/** @param {string} text */
const isAmount = (text) => /^\d{1,7}$/.test(text.trim());

/** If it is left with no number in it, the one from before comes back. @param {{amount: number, set: (amount: number) => void}} props */
function Amount({ amount, set }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const before = useRef(amount);
  if (typed === null) before.current = amount;
  /** @param {Typing} event */
  function take({ target: { value } }) {
    setTyped(value);
    if (isAmount(value)) set(Number(value));
  }
  function leave() {
    if (typed !== null && !isAmount(typed)) set(before.current);
    setTyped(null);
  }
  return html`<input class="field amount" aria-label=${t("editor-effect-amount")} inputmode="numeric"
    value=${typed ?? amount} onInput=${take} onBlur=${leave} />`;
}
