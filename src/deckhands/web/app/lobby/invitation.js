/** @import { Session } from "../net/table.js" */

import { choices, folded, typed } from "../components/forms.js";
import { icon } from "../components/icon.js";
import { LinkField } from "../components/link-field.js";
import { t, withElements } from "../language.js";
import { qrCodeUrl } from "../net/api.js";
import { sharing } from "../net/sharing.js";
import { transport } from "../net/transport.js";
import { urlOf } from "../routing.js";
import { temporaryNote } from "../screens/temporary.js";
import { h, html, useState } from "../ui.js";
import { LettingIn } from "./letting-in.js";

/** @param {string} link */
const spoken = (link) => link.replace(/^https?:\/\//, "");

/** @param {string} link */
const siteOf = (link) => link.replace(/\/t\/\w+$/, "");

/** The code, with a QR code only if a phone could follow it. @param {Session} session */
export function joiningSign({ code, welcome, table }, link = welcome.link) {
  const works = welcome.reach !== "this-computer" && !table.settings.locked;
  const site = spoken(siteOf(link));
  return html`<div class="sign">
    ${works && html`<img class="qr" alt=${t("web-lobby-qr")} src=${qrCodeUrl(code, siteOf(link))} />`}
    <p>
      <span class="hint">${table.settings.locked ? t("web-lobby-sign-locked") : works ? t("web-lobby-sign-site", { site }) : t("web-lobby-sign-table")}</span>
      <strong class="code" translate=${false}>${code}</strong>
    </p>
  </div>`;
}

/** For a browser that has no buttons for it. */
const elsewhere = () =>
  folded(
    t("web-lobby-elsewhere"),
    html`<p>${withElements("web-lobby-elsewhere-text", { command: typed("deckhands --share") })}</p>`,
  );

/** @param {{session: Session, isBig?: boolean}} props */
export function Invitation({ session, isBig }) {
  const { link: best, other_links: others, reach } = session.welcome;
  const [chosen, choose] = useState("");
  const [mayOpen, { device }] = [Boolean(sharing.use()), transport];
  if (device) return html`<p>${t("web-device-lobby")}</p>${h(device.Friends, {})}`;
  if (reach === "this-computer")
    return html`${joiningSign(session)}<h2>${t("web-lobby-only-here")}</h2>
      ${mayOpen ? !isBig && h(LettingIn, {}) : html`<p>${withElements("web-lobby-lan", { command: typed("deckhands"), option: typed("--lan") })}</p>`}`;
  const link = others.includes(chosen) ? chosen : best;
  if (isBig) return joiningSign(session);
  /** @type {[string, string][]} */
  const addresses = [best, ...others].map((one) => [one, spoken(siteOf(one))]);
  return html`${joiningSign(session, link)}
    ${h(LinkField, { link, label: t("web-lobby-link") })}
    ${link.startsWith("http:") && html`<p class="hint">${t("web-lobby-not-encrypted")}</p>`}
    ${others.length > 0 && folded(t("web-lobby-link-fails"), choices(t("web-lobby-other-addresses"), addresses, link, choose))}
    ${h(LettingIn, {})}${temporaryNote()}`;
}

/** @param {Session} session */
export function otherWaysIn({ code, welcome: { link, reach } }) {
  const tv = spoken(link).replace("/t/", "/tv/");
  if (transport.device) return null;
  return html`${reach !== "anywhere" && !sharing.value && elsewhere()}
    ${folded(
      t("web-lobby-tv"),
      html`${reach !== "this-computer" && html`<p>${withElements("web-lobby-tv-address", { address: typed(tv) })}</p>`}
        <a class="button quiet" target="_blank" href=${urlOf(`tv/${code}`)}>${icon("tv")}${t("web-lobby-tv-tab")}</a>`,
    )}`;
}
