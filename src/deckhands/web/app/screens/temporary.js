// For a page at a tunnel's address, which will stop working. Another address has its own storage.
import { Dialog } from "../components/dialog.js";
import { TextForm } from "../components/forms.js";
import { t } from "../language.js";
import { replaceAddress } from "../routing.js";
import { keepTicket, recall } from "../storage.js";
import { h, html, useEffect, useState } from "../ui.js";

const IS_TEMPORARY = "temporary" in document.documentElement.dataset;
const BEFORE_ASKING = 8000;

export const temporaryNote = () =>
  IS_TEMPORARY && html`<p class="hint temporary">${t("web-sharing-temporary")}</p>`;

/** Takes in a seat that `NewLink` has brought from the address before. @param {string} code */
export function takeCarriedSeat(code) {
  const [, token] = /^#seat=([\w-]+)$/.exec(location.hash) ?? [];
  if (!token) return;
  if (!recall().places[code]) keepTicket({ code, token, link: "" });
  replaceAddress(`t/${code}`);
}

/** @param {string} host */
const domainOf = (host) => host.slice(host.indexOf("."));

/** Offered once the table has been out of reach for a while. @param {{code: string, token: string, isCutOff: boolean}} props */
export function NewLink({ code, token, isCutOff }) {
  const [isOffered, setOffered] = useState(false);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const timer = IS_TEMPORARY && isCutOff && setTimeout(() => setOffered(true), BEFORE_ASKING);
    return () => {
      clearTimeout(timer || undefined);
      setOffered(false);
    };
  }, [isCutOff]);
  if (!isOffered) return null;
  /** The token goes only to this table at another address of the same service. @param {string} text */
  function follow(text) {
    const domain = domainOf(location.host);
    const host = text
      .toLowerCase()
      .match(/[a-z0-9.:-]+/g)
      ?.find((one) => domainOf(one) === domain);
    if (!host || host === location.host) throw new Error(t("web-sharing-follow-wrong", { code }));
    location.assign(`https://${host}/t/${code}#seat=${token}`);
  }
  const form = { label: t("web-sharing-follow-label"), action: t("web-sharing-follow-go") };
  const body = html`<div class="stack">
    <p>${t("web-sharing-follow-text")}</p>${h(TextForm, { ...form, onSubmit: follow })}
  </div>`;
  return html`<div class="calls low"><aside class="call" aria-label=${t("web-sharing-follow")}>
      <button type="button" class="button" onClick=${() => setOpen(true)}>${t("web-sharing-follow")}</button>
    </aside></div>
    ${isOpen && h(Dialog, { title: t("web-sharing-follow"), onClose: () => setOpen(false), body })}`;
}
