// The buttons that open this computer's server to the Wi-Fi or to a tunnel, and close it again.
import { button } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { Dialog } from "../components/dialog.js";
import { typed } from "../components/forms.js";
import { LinkField } from "../components/link-field.js";
import { toast } from "../components/toasts.js";
import { sentences, t } from "../language.js";
import { setOpen, sharing } from "../net/sharing.js";
import { recall, remember } from "../storage.js";
import { h, html, useEffect, useState } from "../ui.js";

const AN_EVENING = 12 * 3600 * 1000;

/** @param {"wifi" | "tunnel"} way @param {boolean} isOpen */
async function change(way, isOpen) {
  const id = `web-sharing-${way}-${isOpen ? "open" : "close"}`;
  const question = { title: t(`${id}-title`), text: t(`${id}-text`), action: t(`${id}-yes`) };
  if (await confirmed({ ...question, isHarmless: isOpen }))
    await setOpen(way, isOpen).catch((error) => toast(error.message));
}

export function LettingIn() {
  const [isInstalling, setInstalling] = useState(false);
  const state = sharing.use();
  if (!state) return null;
  const { wifi, tunnel, trouble, install } = state;
  const openTunnel = () => (install ? setInstalling(true) : change("tunnel", true));
  const isShut = wifi === "closed" && tunnel === "closed";
  const QUIET = { kind: "quiet" };
  return html`${wifi === "closed" && button(t("web-sharing-wifi-open"), () => change("wifi", true), { kind: isShut ? "" : "quiet", icon: "three-friends" })}
    ${tunnel === "closed" && button(t("web-sharing-tunnel-open"), openTunnel, { ...QUIET, icon: "share" })}
    ${trouble && html`<p class="problem" role="alert">${trouble}</p>`}
    ${isInstalling && install && html`<p role="alert">${t("web-sharing-install")}</p><p>${typed(install)}</p>`}
    ${tunnel !== "closed" && html`<p class="hint" role="status">${t("web-sharing-tunnel", { state: tunnel })}</p>`}
    ${tunnel !== "closed" && button(t("web-sharing-tunnel-close"), () => change("tunnel", false), QUIET)}
    ${wifi === "open" && button(t("web-sharing-wifi-close"), () => change("wifi", false), QUIET)}`;
}

/** On any page, tells the host that the link which their guests have no longer works. @param {{code: string}} props That of the table on screen, if any. */
export function NewLinkNotice({ code }) {
  const [, redraw] = useState({});
  const link = sharing.use()?.link ?? "";
  const { tunnel: last, places } = recall();
  const [table] = Object.entries(places)
    .filter(
      ([own, { others, seen }]) =>
        others?.length && (own === code || Date.now() - seen < AN_EVENING),
    )
    .sort(([, one], [, other]) => other.seen - one.seen);
  const isNews = Boolean(link && last && link !== last && table);
  function note() {
    remember((stored) => Object.assign(stored, { tunnel: link }));
    redraw({});
  }
  useEffect(() => void (link && !isNews && note()), [link]);
  if (!isNews) return null;
  return h(Dialog, {
    title: t("web-sharing-new-title"),
    onClose: note,
    ignoresTapOutside: true,
    body: html`<div class="stack">
      <p>${t("web-sharing-new-text")}</p>
      ${h(LinkField, { link: `${link}/t/${table[0]}`, label: t("web-lobby-link") })}
      <p>${sentences(t("web-sharing-new-seats", { same: t("web-lobby-same") }), t("web-sharing-new-unlock"))}</p>
    </div>`,
  });
}
