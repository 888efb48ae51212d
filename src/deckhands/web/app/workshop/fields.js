// The editor's fields, each with what is wrong in it.
/** @import { Content } from "../ui.js" */
/** @import { Finding } from "./use-preview.js" */
import { button } from "../parts/button.js";
import { capitalised, classes, html } from "../ui.js";

/** @typedef {{target: {value: string}}} Typing */

/** A finding as a sentence. Many are worded to follow their field's name. @param {Finding} finding @param {string} label */
export function inWords({ text }, label) {
  const sentence = /^(is|must|does|has) /.test(text) ? `${label} ${text}` : text;
  return `${capitalised(sentence.trim()).replace(/\.$/, "")}.`;
}

/** @param {Finding[]} findings @param {string} label @param {(text: string) => void} [mend] */
export function remarks(findings, label, mend) {
  return findings.map(
    (finding) => html`<div class=${classes("remark", finding.isWarning ? "warning" : "problem")}>
      <p>${inWords(finding, label)}</p>
      ${mend && finding.did_you_mean && button(`Use “${finding.did_you_mean}”`, () => mend(finding.did_you_mean), { kind: "quiet" })}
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
  const isPassage = holds === "effect" || holds === "notes";
  /** @param {KeyboardEvent} event */
  const keepToOneLine = (event) => event.key === "Enter" && event.preventDefault();
  const props = {
    id,
    value,
    placeholder,
    class: "field",
    autocomplete: "off",
    autocapitalize: holds === "effect" || holds === "icon" ? "none" : undefined,
    spellcheck: holds === "notes",
    "aria-invalid": findings.some(({ isWarning }) => !isWarning),
    "aria-describedby": `${id}-about`,
    onInput: (/** @type {Typing} */ event) => set(event.target.value),
    onKeyDown: holds === "effect" ? keepToOneLine : undefined,
  };
  return html`<div class=${classes("entry", holds === "number" && "number")} key=${id}>
    <label for=${id}>${label}</label>
    <div class="share">${isPassage ? html`<textarea rows="1" ...${props} />` : html`<input ...${props} />`}${beside}</div>
    <div id=${`${id}-about`} class="about">
      ${hint && !findings.length && html`<p class="hint">${hint}</p>`}
      <div aria-live="polite">${remarks(findings, label, set)}</div>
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
