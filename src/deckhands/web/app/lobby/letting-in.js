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

const QUIET = { kind: "quiet" };
const AN_EVENING = 12 * 3600 * 1000;

/** @param {"wifi" | "tunnel"} way @param {boolean} isOpen */
async function change(way, isOpen) {
  const deed = `${way}-${isOpen ? "open" : "close"}`;
  const question = {
    title: t(`web-sharing-${deed}-title`),
    text: t(`web-sharing-${deed}-text`),
    action: t(`web-sharing-${deed}-yes`),
  };
  if (await confirmed({ ...question, isHarmless: isOpen }))
    await setOpen(way, isOpen).catch((error) => toast(error.message));
}

/** @param {{command: string, onClose: () => void}} props */
function InstallDialog({ command, onClose }) {
  const body = html`<div class="stack">
    <p>${sentences(t("web-sharing-install"), command.startsWith("winget") && t("web-sharing-install-restart"))}</p>
    <p>${typed(command)}</p>
    ${h(LinkField, { link: command, label: t("web-sharing-install-line"), copied: t("web-sharing-install-copied") })}
  </div>`;
  return h(Dialog, { title: t("web-sharing-tunnel-open"), onClose, body });
}

export function LettingIn() {
  const [isInstalling, setInstalling] = useState(false);
  const state = sharing.use();
  if (!state) return null;
  const { wifi, tunnel, trouble, install } = state;
  const openTunnel = () => (install ? setInstalling(true) : change("tunnel", true));
  const [label, kind] =
    tunnel === "closed" ? ["web-sharing-wifi-open", ""] : ["web-sharing-wifi-too", "quiet"];
  return html`${wifi === "closed" && button(t(label), () => change("wifi", true), { kind, icon: "three-friends" })}
    ${tunnel === "closed" && button(t("web-sharing-tunnel-open"), openTunnel, { ...QUIET, icon: "share" })}
    ${trouble && html`<p class="problem" role="alert">${trouble}</p>`}
    ${tunnel !== "closed" && html`<p class="hint" role="status">${t("web-sharing-tunnel", { state: tunnel })}</p>`}
    ${tunnel !== "closed" && button(t("web-sharing-tunnel-close"), () => change("tunnel", false), QUIET)}
    ${wifi === "open" && button(t("web-sharing-wifi-close"), () => change("wifi", false), QUIET)}
    ${isInstalling && install && h(InstallDialog, { command: install, onClose: () => setInstalling(false) })}`;
}

/** The latest table with other people at it. @param {string} onScreen */
const tableWithFriends = (onScreen) =>
  Object.entries(recall().places)
    .filter(
      ([code, { others, seen }]) =>
        others?.length && (code === onScreen || Date.now() - seen < AN_EVENING),
    )
    .sort(([, one], [, other]) => other.seen - one.seen)[0]?.[0];

/**
 * On any page, tells the host when their guests have lost their way in.
 * @param {{code: string}} props That of the table on screen, if any.
 */
export function SharingNotice({ code }) {
  const [, redraw] = useState({});
  const state = sharing.use();
  const [{ tunnel: last, waysIn }, table] = [recall(), tableWithFriends(code)];
  const link = state?.link ?? "";
  const isNewLink = Boolean(link && last && link !== last && table);
  /** @param {Partial<import("../storage.js").Stored>} seen */
  function note(seen) {
    remember((stored) => Object.assign(stored, seen));
    redraw({});
  }
  useEffect(() => void (link && !isNewLink && note({ tunnel: link })), [link]);
  if (!state || !table) return null;
  const stillOpen = waysIn.filter((way) => state[way] !== "closed");
  if (stillOpen.length < waysIn.length)
    return h(Dialog, {
      key: "shut",
      title: t("web-sharing-shut-title"),
      onClose: () => note({ waysIn: stillOpen }),
      ignoresTapOutside: true,
      body: html`<div class="stack"><p>${t("web-sharing-shut-text")}</p>${h(LettingIn, {})}</div>`,
    });
  if (!isNewLink) return null;
  return h(Dialog, {
    title: t("web-sharing-new-title"),
    onClose: () => note({ tunnel: link }),
    ignoresTapOutside: true,
    body: html`<div class="stack">
      <p>${t("web-sharing-new-text")}</p>
      ${h(LinkField, { link: `${link}/t/${table}`, label: t("web-lobby-link") })}
      <p>${sentences(t("web-sharing-new-seats", { same: t("web-lobby-same") }), t("web-sharing-new-unlock"))}</p>
    </div>`,
  });
}
