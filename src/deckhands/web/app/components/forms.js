/** @import { Content } from "../ui.js" */

import { t } from "../language.js";
import { html, useState } from "../ui.js";
import { button } from "./button.js";

/**
 * One line of text, and the button that sends it.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.action
 * @param {(text: string) => unknown} props.onSubmit What it throws is shown by the field.
 * @param {string} [props.value]
 * @param {boolean} [props.isCode]
 */
export function TextForm({ label, action, onSubmit, value = "", isCode = false }) {
  const [text, setText] = useState(value);
  const [state, setState] = useState({ isBusy: false, error: "" });
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    if (state.isBusy) return;
    setState({ isBusy: true, error: "" });
    try {
      if (!text.trim()) throw new Error(isCode ? t("web-type-code") : t("web-type-name"));
      await onSubmit(text.trim());
      setState({ isBusy: false, error: "" });
    } catch (error) {
      setState({ isBusy: false, error: /** @type {Error} */ (error).message });
    }
  }
  return html`<form class="text-form" onSubmit=${submit}>
    <label>
      <span>${label}</span>
      <input class=${isCode ? "field code" : "field"} value=${text} maxlength="200"
        spellcheck=${false} enterkeyhint="go" aria-invalid=${Boolean(state.error)}
        autocomplete=${isCode ? "off" : "nickname"} autocapitalize=${isCode ? "characters" : "words"}
        onInput=${(/** @type {{target: HTMLInputElement}} */ event) => setText(event.target.value)} />
    </label>
    <button class="button" type="submit">${action}</button>
    <p class="problem" role="alert">${state.error}</p>
  </form>`;
}

/**
 * A row of buttons, of which one is pressed.
 * @template T
 * @param {string} label
 * @param {[T, string, string?][]} options Each one's value, label and meaning.
 * @param {T} current
 * @param {(value: T) => unknown} choose
 */
export function choices(label, options, current, choose) {
  const meaning = options.find(([value]) => value === current)?.[2];
  return html`<div class="choices" role="group" aria-label=${label}>
    <span class="choices-label" aria-hidden="true">${label}</span>
    <div class="choices-row">
      ${options.map(([value, text]) => button(text, () => choose(value), { kind: "quiet", pressed: value === current }))}
    </div>
    ${meaning && html`<p class="hint">${meaning}</p>`}
  </div>`;
}

/** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => unknown} set */
export function toggle(label, isOn, set) {
  return html`<button type="button" class="toggle" role="switch" aria-checked=${isOn}
    onClick=${() => set(!isOn)}><span>${label}</span><span class="toggle-knob" /></button>`;
}

/** @param {string} label @param {Content} body */
export const folded = (label, body) =>
  html`<details class="folded"><summary>${label}</summary><div class="stack">${body}</div></details>`;

/** Something to type, such as a command. @param {string} text */
export const typed = (text) => html`<code translate=${false}>${text}</code>`;
