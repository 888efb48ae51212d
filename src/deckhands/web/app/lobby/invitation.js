/** @import { Session } from "../net/table.js" */

import { choices, folded } from "../components/forms.js";
import { icon } from "../components/icon.js";
import { LinkField } from "../components/link-field.js";
import { qrCodeUrl } from "../net/api.js";
import { urlOf } from "../routing.js";
import { h, html, useState } from "../ui.js";

/** @param {string} link */
const spoken = (link) => link.replace(/^https?:\/\//, "");

/** @param {string} link */
const siteOf = (link) => link.replace(/\/t\/\w+$/, "");

/** The code, with a QR code only if a phone could follow it. @param {Session} session */
export function joiningSign({ code, welcome, table }, link = welcome.link) {
  const works = welcome.reach !== "this-computer" && !table.settings.locked;
  const site = spoken(siteOf(link));
  return html`<div class="sign">
    ${works && html`<img class="qr" alt="QR code of the table's link" src=${qrCodeUrl(code, siteOf(link))} />`}
    <p>
      <span class="hint">${table.settings.locked ? "This table is locked" : works ? `At ${site}, type` : "Table"}</span>
      <strong class="code" translate="no">${code}</strong>
    </p>
  </div>`;
}

const lettingIn = () => html`<h2>Only this computer can reach the table</h2>
  <p>To let in friends on your Wi-Fi, press Ctrl-C where Deckhands is running, and start it again with:</p>
  <p><code translate="no">deckhands --lan</code> or <code translate="no">make play ARGS=--lan</code></p>
  <p>Leave this page open. The table is kept, and a link and a QR code appear here.</p>`;

const elsewhere = () =>
  folded(
    "Friends who are elsewhere",
    html`<p>They need an address on the internet. Point a tunnel or a proxy at the computer that runs Deckhands, and start it with:</p>
      <p><code translate="no">deckhands serve --public-url https://your.address</code></p>
      <p>The hosting page of the manual has a recipe.</p>`,
  );

/** @param {{session: Session, isBig?: boolean}} props */
export function Invitation({ session, isBig }) {
  const { link: best, other_links: others, reach } = session.welcome;
  const [chosen, choose] = useState("");
  if (reach === "this-computer") return html`${joiningSign(session)}${lettingIn()}`;
  const link = others.includes(chosen) ? chosen : best;
  if (isBig) return joiningSign(session);
  /** @type {[string, string][]} */
  const addresses = [best, ...others].map((one) => [one, spoken(siteOf(one))]);
  return html`${joiningSign(session, link)}
    ${h(LinkField, { link, label: "The table's link" })}
    ${link.startsWith("http:") && html`<p class="hint">This link is not encrypted: anyone who can read this network can read the cards, and take a seat.</p>`}
    ${others.length > 0 && folded("The link does not open?", choices("Try this computer's other addresses", addresses, link, choose))}`;
}

/** @param {Session} session */
export function otherWaysIn({ code, welcome: { link, reach } }) {
  const tv = spoken(link).replace("/t/", "/tv/");
  return html`${reach !== "anywhere" && elsewhere()}
    ${folded(
      "Show it on a big screen",
      html`${reach !== "this-computer" && html`<p>On a TV, open <code translate="no">${tv}</code></p>`}
        <a class="button quiet" target="_blank" href=${urlOf(`tv/${code}`)}>${icon("tv")}Open it in a new tab</a>`,
    )}`;
}
