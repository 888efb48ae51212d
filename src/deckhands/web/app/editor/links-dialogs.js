// Dialogs for a draft's private and shared links, kept apart so that they are not confused.
/** @import * as P from "../protocol.js" */

import { button } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { Dialog } from "../components/dialog.js";
import { folded } from "../components/forms.js";
import { LinkField } from "../components/link-field.js";
import { qrCode } from "../components/qr.js";
import { toast } from "../components/toasts.js";
import { t } from "../language.js";
import { getLinks, shareDraft, stopSharing } from "../net/drafts.js";
import { useLoaded } from "../net/use-loaded.js";
import { h, html } from "../ui.js";
import { renewLink, tokenOf } from "./sync.js";

/** @type {Record<string, string>} */
const REACH = {
  "this-computer": "editor-link-only-here",
  "home-network": "editor-link-network",
};

/** @param {{link: P.DraftLink, reach: string, isPrivate: boolean}} props */
function Link({ link, reach, isPrivate }) {
  const label = isPrivate ? t("editor-private-label") : t("editor-share-label");
  const qrLabel = isPrivate ? t("editor-private-qr") : t("editor-share-qr");
  return html`${h(LinkField, { link: link.url, label, copied: isPrivate ? t("web-private-link-copied") : undefined })}
    ${REACH[reach] && html`<p class="hint">${t(REACH[reach])}</p>`}
    ${reach !== "this-computer" && folded(t("editor-link-show-qr"), qrCode(link.qr, qrLabel))}`;
}

/** @param {string | undefined} error @param {() => void} retry */
const notYet = (error, retry) =>
  error
    ? html`<p class="remark problem" role="alert">${error}</p>${button(t("web-try-again"), retry)}`
    : html`<p class="hint" role="status">${t("editor-link-wait")}</p>`;

/** @param {Error} error */
const complain = (error) => toast(error.message);

/** @param {{id: string, onClose: () => void}} props */
export function PrivateLinkDialog({ id, onClose }) {
  const { value: links, error, retry } = useLoaded(async () => getLinks(await tokenOf(id)), []);
  async function replace() {
    const question = {
      title: t("editor-replace-title"),
      text: t("editor-replace-text"),
      action: t("editor-replace-yes"),
    };
    if (await confirmed(question)) await renewLink(id).then(retry, complain);
  }
  const body = html`<div class="stack draft-link">
    <p>${t("editor-private-text")}</p>
    <p class="remark warning">${t("editor-private-warning")}</p>
    ${
      links
        ? html`${h(Link, { link: links.private, reach: links.reach, isPrivate: true })}
          <p class="hint">${t("editor-private-days", { days: links.days })}</p>
          ${button(t("editor-replace"), replace, { kind: "plain" })}`
        : notYet(error, retry)
    }
  </div>`;
  return h(Dialog, { title: t("editor-private-title"), onClose, body });
}

/** @param {{id: string, onClose: () => void}} props */
export function ShareDialog({ id, onClose }) {
  const { value: links, error, retry } = useLoaded(async () => shareDraft(await tokenOf(id)), []);
  async function stop() {
    const question = {
      title: t("editor-stop-title"),
      text: t("editor-stop-text"),
      action: t("editor-stop-yes"),
    };
    if (!(await confirmed(question))) return;
    await tokenOf(id)
      .then(stopSharing)
      .then(() => {
        toast(t("editor-stopped"));
        onClose();
      }, complain);
  }
  const body = html`<div class="stack draft-link">
    <p>${t("editor-share-text")}</p>
    ${
      links?.shared
        ? html`${h(Link, { link: links.shared, reach: links.reach, isPrivate: false })}
          ${button(t("editor-stop"), stop, { kind: "plain" })}`
        : notYet(error, retry)
    }
  </div>`;
  return h(Dialog, { title: t("editor-share-title"), onClose, body });
}
