// The editor's form fields, with their errors and warnings.
/** @import { Content } from "../ui.js" */
/** @import { Finding } from "./use-preview.js" */
import { button } from "../components/button.js";
import { t } from "../language.js";
import { classes, html, useLayoutEffect, useRef } from "../ui.js";

/** @typedef {{target: {value: string}}} Typing */

/** @param {Finding[]} findings @param {(text: string) => void} [mend] */
export function remarks(findings, mend) {
  return findings.map(
    (
      finding,
    ) => html`<div class=${classes("remark", finding.isWarning ? "warning" : "problem")} tabindex="-1">
      <p>${t("editor-finding", { text: finding.text.trim().replace(/\.$/, "") })}</p>
      ${mend && finding.did_you_mean && button(t("editor-use-suggestion", { text: finding.did_you_mean }), () => mend(finding.did_you_mean), { kind: "quiet" })}
    </div>`,
  );
}

/**
 * @typedef {object} Field
 * @property {string} id
 * @property {string} label
 * @property {string} value
 * @property {(text: string) => void} set
 * @property {Finding[]} findings
 * @property {string} [hint]
 * @property {string} [placeholder]
 * @property {string} [holds] As a column's.
 * @property {Content} [beside]
 * @property {Content} [below]
 */

/** @param {Field} field */
export function textField(field) {
  const { id, label, value, set, findings, hint, placeholder, holds, beside, below } = field;
  const isPassage = ["effect", "face", "notes"].includes(holds ?? "");
  /** @param {KeyboardEvent} event */
  const keepToOneLine = (event) => event.key === "Enter" && event.preventDefault();
  const props = {
    id,
    value,
    placeholder,
    class: "field",
    autocomplete: "off",
    autocapitalize: ["effect", "face", "icon"].includes(holds ?? "") ? "none" : undefined,
    spellcheck: holds === "notes",
    "aria-invalid": findings.some(({ isWarning }) => !isWarning),
    "aria-describedby": `${id}-about`,
    onInput: (/** @type {Typing} */ event) => set(event.target.value),
    onKeyDown: holds === "effect" ? keepToOneLine : undefined,
  };
  // The style sheet puts an unseen copy of the text behind it, which makes it grow.
  const passage = html`<div class="growing" data-text=${value}><textarea rows="1" ...${props} /></div>`;
  return html`<div class=${classes("entry", holds === "number" && "number")} key=${id}>
    <label for=${id}>${label}</label>
    <div class="share">${isPassage ? passage : html`<input ...${props} />`}${beside}</div>
    <div id=${`${id}-about`} class="about">
      ${hint && !findings.length && html`<p class="hint">${hint}</p>`}
      <div aria-live="polite">${remarks(findings, set)}</div>
    </div>
    ${below}
  </div>`;
}

/**
 * @param {string} label
 * @param {[string, string][]} options Each one's value and label.
 * @param {string} value
 * @param {(value: string) => void} choose
 */
export function menu(label, options, value, choose) {
  return html`<span class="menu"><select class="field" aria-label=${label} value=${value}
    onChange=${(/** @type {Typing} */ event) => choose(event.target.value)}>
    ${options.map(([one, text]) => html`<option value=${one}>${text}</option>`)}
  </select></span>`;
}

/** It opens to show a finding, and only the user closes it. @param {{label: string, opens: boolean, body: Content}} props */
export function Fold({ label, opens, body }) {
  const fold = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  useLayoutEffect(() => {
    if (opens && fold.current) fold.current.open = true;
  }, [opens]);
  return html`<details class="folded" ref=${fold}>
    <summary>${label}</summary><div class="entries">${body}</div>
  </details>`;
}

/** On the first field that has one, or else on its words. @param {Element | null | undefined} within */
export function focusOnMistake(within) {
  const words = within?.querySelector(".remark.problem");
  const entry = words?.closest(".entry");
  const place = entry?.querySelector("input, textarea, button") ?? words;
  if (!(place instanceof HTMLElement)) return;
  place.closest("details")?.setAttribute("open", "");
  place.focus({ preventScroll: true });
  (entry ?? place).scrollIntoView({ block: "center" });
}

/** The field that is in use keeps its place on the screen, whatever comes and goes above it. */
export function useSteadyFocus() {
  const field = document.activeElement?.closest(".field");
  const before = field?.getBoundingClientRect().top ?? 0;
  useLayoutEffect(() => {
    if (!field || field !== document.activeElement) return;
    const moved = field.getBoundingClientRect().top - before;
    const box = field.closest(".dialog-body, .scrolling");
    // On a wide screen the whole page scrolls, and its box has no size.
    if (moved) (box?.clientHeight ? box : window).scrollBy(0, moved);
  });
}
