/** @import { Visit } from "../net/table.js" */
import { API } from "../net/api.js";
import { button } from "../parts/button.js";
import { folded } from "../parts/forms.js";
import { icon } from "../parts/icon.js";
import { toast } from "../parts/toasts.js";
import { urlOf } from "../routing.js";
import { html, useRef } from "../ui.js";

/** @param {string} link */
const spoken = (link) => link.replace(/^https?:\/\//, "");

/** The code, with a QR code only if a phone could follow it. @param {Visit} visit */
export function joiningSign({ code, welcome, table }) {
  const works = welcome.reach !== "this-computer" && !table.settings.locked;
  const site = spoken(welcome.link).replace(/\/t\/.*/, "");
  return html`<div class="sign">
    ${works && html`<img class="qr" alt="QR code of the table's link" src=${`${API}/tables/${code}/qr.svg?${site}`} />`}
    <p>
      <span class="hint">${table.settings.locked ? "This table is locked" : works ? `At ${site}, type` : "Table"}</span>
      <strong class="code">${code}</strong>
    </p>
  </div>`;
}

const lettingIn = () => html`<h2>Only this computer can reach the table</h2>
  <p>To let in friends on your Wi-Fi, press Ctrl-C where Deckhands is running, and start it again with:</p>
  <p><code>deckhands --lan</code> or <code>make play ARGS=--lan</code></p>
  <p>Leave this page open. The table is kept, and a link and a QR code appear here.</p>`;

const elsewhere = () =>
  folded(
    "Friends who are elsewhere",
    html`<p>They need an address on the internet. Point a tunnel or a proxy at the computer that runs Deckhands, and start it with:</p>
      <p><code>deckhands serve --public-url https://your.address</code></p>
      <p>The hosting page of the manual has a recipe.</p>`,
  );

/** @param {{visit: Visit, isBig?: boolean}} props */
export function Invitation({ visit, isBig }) {
  const { link, reach } = visit.welcome;
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  // Over plain HTTP there is no clipboard API and no share sheet.
  async function share() {
    if (navigator.share && matchMedia("(pointer: coarse)").matches)
      return navigator.share({ url: link }).catch(() => {});
    field.current?.select();
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    toast(
      isCopied || document.execCommand("copy")
        ? "The link is copied."
        : "The link is selected: copy it.",
    );
  }
  const sharing = html`<div class="share">
    <input class="field" readonly value=${link} aria-label="The table's link" ref=${field} />
    ${button("Share", share, { icon: "share" })}
  </div>`;
  if (reach === "this-computer") return html`${joiningSign(visit)}${lettingIn()}`;
  return html`${joiningSign(visit)}${!isBig && sharing}`;
}

/** @param {Visit} visit */
export function otherWaysIn({ code, welcome: { link, reach } }) {
  const tv = spoken(link).replace("/t/", "/tv/");
  return html`${reach !== "anywhere" && elsewhere()}
    ${folded(
      "Show it on a big screen",
      html`${reach !== "this-computer" && html`<p>On a TV, open <code>${tv}</code></p>`}
        <a class="button quiet" target="_blank" href=${urlOf(`tv/${code}`)}>${icon("tv")}Open it in a new tab</a>`,
    )}`;
}
