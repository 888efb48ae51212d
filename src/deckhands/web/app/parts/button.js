/** @import { Content } from "../ui.js" */
import { go, urlOf } from "../routing.js";
import { classes, html } from "../ui.js";
import { icon } from "./icon.js";

/**
 * @typedef {object} Look
 * @property {string} [kind] "quiet", "danger", "big", "glow" or several; plain brass without.
 * @property {string} [icon]
 * @property {boolean} [barred] It looks shut, but a tap can still be answered with the reason.
 * @property {boolean} [pressed]
 */

/** @param {Content} label @param {() => unknown} onClick @param {Look} [look] */
export function button(label, onClick, { kind, icon: name, barred, pressed } = {}) {
  return html`<button type="button" class=${classes("button", kind, barred && "barred")}
    aria-pressed=${pressed} onClick=${onClick}>
    ${name && icon(name)}<span>${label}${barred && html`<span class="unseen">, not now</span>`}</span>
  </button>`;
}

/** @param {string} label @param {string} name The icon's. @param {() => unknown} onClick */
export function iconButton(label, name, onClick) {
  return html`<button type="button" class="button quiet round" aria-label=${label} title=${label}
    onClick=${onClick}>${icon(name)}</button>`;
}

/** @param {string} label @param {string} path @param {Look} [look] */
export function linkButton(label, path, { kind = "quiet", icon: name } = {}) {
  /** @param {MouseEvent} event */
  function follow(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(path);
  }
  return html`<a class=${classes("button", kind)} href=${urlOf(path)} onClick=${follow}>
    ${name && icon(name)}<span>${label}</span>
  </a>`;
}
