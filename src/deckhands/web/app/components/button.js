/** @import { Content } from "../ui.js" */

import { t } from "../language.js";
import { go, linkTo } from "../routing.js";
import { classes, h, html, useRef, useState } from "../ui.js";
import { icon } from "./icon.js";

/**
 * @typedef {object} Look
 * @property {string} [kind] "quiet", "danger", "big", "glow" or several; plain brass without.
 * @property {string} [icon]
 * @property {boolean} [barred] It looks shut, but a tap can still be answered with the reason.
 * @property {boolean} [pressed]
 */

/**
 * If its handler returns a promise, it ignores taps until that settles.
 * @param {object} props
 * @param {string} props.name Preact may use one element for the next button, which is not busy.
 * @param {() => unknown} props.onClick
 * @param {object} props.attributes
 * @param {Content} props.content
 */
function Button({ name, onClick, attributes, content }) {
  const busy = useRef(new Set()).current;
  const [, redraw] = useState({});
  function tap() {
    if (busy.has(name)) return;
    const work = onClick();
    if (!(work instanceof Promise)) return;
    busy.add(name);
    redraw({});
    work.finally(() => {
      busy.delete(name);
      redraw({});
    });
  }
  return html`<button type="button" ...${attributes} aria-busy=${busy.has(name) || undefined}
    onClick=${tap}>${content}</button>`;
}

/** @param {Content} label @param {() => unknown} onClick @param {Look} [look] */
export function button(label, onClick, { kind, icon: name, barred, pressed } = {}) {
  return h(Button, {
    name: typeof label === "string" ? label : "",
    onClick,
    attributes: { class: classes("button", kind, barred && "barred"), "aria-pressed": pressed },
    content: html`${name && icon(name)}<span>${label}${barred && html`<span class="unseen">${t("web-separator") + t("web-not-now")}</span>`}</span>`,
  });
}

/** @param {string} label @param {string} name The icon's. @param {() => unknown} onClick */
export function iconButton(label, name, onClick) {
  const attributes = { class: "button quiet round", "aria-label": label, title: label };
  return h(Button, { name: label, onClick, attributes, content: icon(name) });
}

/** @param {Content} label @param {string} path @param {Look} [look] */
export function linkButton(label, path, { kind = "quiet", icon: name } = {}) {
  /** @param {MouseEvent} event */
  function follow(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(path);
  }
  return html`<a class=${classes("button", kind)} href=${linkTo(path)} onClick=${follow}>
    ${name && icon(name)}<span>${label}</span>
  </a>`;
}
