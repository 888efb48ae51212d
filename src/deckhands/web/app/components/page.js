/** @import { Content } from "../ui.js" */

import { t } from "../language.js";
import { transport } from "../net/transport.js";
import { go } from "../routing.js";
import { isolatedTitle } from "../text-direction.js";
import { h, html, useEffect } from "../ui.js";
import { iconButton, linkButton } from "./button.js";
import { icon } from "./icon.js";
import { languagePicker } from "./language-picker.js";

/** @param {string} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${isolatedTitle(title)} · Deckhands` : "Deckhands";
  }, [title]);
}

/** A page that asks or says one thing. @param {{title: string, body?: Content}} props */
export function SmallPage({ title, body }) {
  useTitle(title);
  return html`<main class="page small">
    <div class="emblem">${icon("anchor")}</div>
    <h1>${title}</h1>
    <div class="panel stack">${body}</div>
    <div class="row centred">${linkButton(t("web-go-home"), "", { icon: "house" })}${languagePicker()}</div>
  </main>`;
}

/** @param {string} title @param {string} line */
export const pageHead = (title, line) => html`<header class="page-head">
  ${iconButton(t("web-go-home"), "house", () => go(""))}
  <div><h1>${title}</h1><p>${line}</p></div>
  ${languagePicker({ isRound: true })}
</header>`;

/** @param {string | null} [trouble] */
export const waiting = (trouble) =>
  trouble
    ? h(SmallPage, { title: t("web-one-moment"), body: html`<p role="status">${trouble}</p>` })
    : html`<main class="page small"><h1 class="unseen">${t("web-loading")}</h1><div class="emblem turning">${icon("ship-wheel")}</div>${transport.device && h(transport.device.Loading, {})}</main>`;

/** @param {string} text @param {Content} [more] */
export const problem = (text, more) =>
  h(SmallPage, { title: t("web-aground"), body: html`<p role="alert">${text}</p>${more}` });
