// Dialogs for a draft's private and shared links, kept apart so that they are not confused.
/** @import * as P from "../protocol.js" */

import { button } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { Dialog } from "../components/dialog.js";
import { folded } from "../components/forms.js";
import { LinkField } from "../components/link-field.js";
import { qrCode } from "../components/qr.js";
import { toast } from "../components/toasts.js";
import { getLinks, shareDraft, stopSharing } from "../net/drafts.js";
import { useLoaded } from "../net/use-loaded.js";
import { counted, h, html } from "../ui.js";
import { renewLink, tokenOf } from "./sync.js";

/** @type {Record<string, string>} */
const REACH = {
  "this-computer":
    "For now it works only on this computer. Start Deckhands with --lan, and it works on your Wi-Fi.",
  "home-network": "It works on this network, while Deckhands is running.",
};

/** @param {{link: P.DraftLink, reach: string, isPrivate: boolean}} props */
function Link({ link, reach, isPrivate }) {
  const name = isPrivate ? "private link" : "link for friends";
  return html`${h(LinkField, { link: link.url, label: `The ${name}`, isPrivate })}
    ${REACH[reach] && html`<p class="hint">${REACH[reach]}</p>`}
    ${reach !== "this-computer" && folded("Show its QR code", qrCode(link.qr, `QR code of the ${name}`))}`;
}

/** @param {string | undefined} error @param {() => void} retry */
const notYet = (error, retry) =>
  error
    ? html`<p class="remark problem" role="alert">${error}</p>${button("Try again", retry)}`
    : html`<p class="hint" role="status">One moment.</p>`;

/** @param {Error} error */
const complain = (error) => toast(error.message);

/** @param {{id: string, onClose: () => void}} props */
export function PrivateLinkDialog({ id, onClose }) {
  const { value: links, error, retry } = useLoaded(async () => getLinks(await tokenOf(id)), []);
  async function replace() {
    const question = {
      title: "Replace the private link?",
      text: "The old one stops working, in your bookmarks and on your other devices too, and so does any link that you have shared. The cards stay.",
      action: "Yes, replace the link",
    };
    if (await confirmed(question)) await renewLink(id).then(retry, complain);
  }
  const body = html`<div class="stack draft-link">
    <p>Bookmark it, or send it to yourself. It opens this draft on any device, even once this browser has forgotten it.</p>
    <p class="remark warning">It is not for friends: whoever has it can change your cards and read your notes. For them, use Share.</p>
    ${
      links
        ? html`${h(Link, { link: links.private, reach: links.reach, isPrivate: true })}
          <p class="hint">${`The server keeps a draft until it has gone unopened for ${counted(links.days, "day")}.`}</p>
          ${button("Someone else has this link", replace, { kind: "plain" })}`
        : notYet(error, retry)
    }
  </div>`;
  return h(Dialog, { title: "Your private link", onClose, body });
}

/** @param {{id: string, onClose: () => void}} props */
export function ShareDialog({ id, onClose }) {
  const { value: links, error, retry } = useLoaded(async () => shareDraft(await tokenOf(id)), []);
  async function stop() {
    const question = {
      title: "Stop sharing?",
      text: "This link stops working for everyone, for good. Copies that friends have made stay theirs. Sharing again makes a new link.",
      action: "Yes, revoke the link",
    };
    if (!(await confirmed(question))) return;
    await tokenOf(id)
      .then(stopSharing)
      .then(() => {
        toast("The shared link no longer works.");
        onClose();
      }, complain);
  }
  const body = html`<div class="stack draft-link">
    <p>With this link a friend can read these cards, play them, and make a copy. They see your latest changes, but not your notes, and they cannot change your draft.</p>
    ${
      links?.shared
        ? html`${h(Link, { link: links.shared, reach: links.reach, isPrivate: false })}
          ${button("Stop sharing", stop, { kind: "plain" })}`
        : notYet(error, retry)
    }
  </div>`;
  return h(Dialog, { title: "Share with a friend", onClose, body });
}
