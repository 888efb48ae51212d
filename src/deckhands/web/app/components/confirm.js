// Asks for confirmation before a destructive action.
/** @import { Content } from "../ui.js" */
import { render } from "../../vendor/preact.js";
import { t } from "../language.js";
import { route } from "../routing.js";
import { h, html, useLayoutEffect, useRef, useState } from "../ui.js";
import { button } from "./button.js";
import { Dialog } from "./dialog.js";
import { isUnderLastTap } from "./taps.js";

/**
 * @typedef {object} Question
 * @property {string} title Such as "Abandon the match?"
 * @property {Content} text What follows from a yes.
 * @property {string} action The confirming button's label, which names the deed.
 * @property {string} [cancel] The other button's.
 * @property {boolean} [isHarmless] It destroys nothing, and can be undone.
 */

const holder = document.createElement("div");

/**
 * Asks, in a sheet over any other. Back, Escape and leaving the page all mean no.
 * @param {Question} question @returns {Promise<boolean>}
 */
export function confirmed(question) {
  if (holder.isConnected) return Promise.resolve(false);
  return new Promise((resolve) => {
    /** @param {boolean} isYes */
    function answer(isYes) {
      render(null, holder);
      holder.remove();
      resolve(isYes);
    }
    document.body.append(holder);
    render(h(Confirmation, { ...question, answer }), holder);
  });
}

/** @param {Question & {answer: (isYes: boolean) => void}} props */
function Confirmation({ title, text, action, cancel = t("web-cancel"), isHarmless, answer }) {
  const [isRaised, setRaised] = useState(false);
  const page = route.use().join("/");
  const askedOn = useRef(page);
  useLayoutEffect(() => {
    if (page !== askedOn.current) queueMicrotask(() => answer(false));
  }, [page]);
  // It moves out of the way, so that no run of taps on the button that opened it can say yes.
  useLayoutEffect(() => setRaised([...holder.querySelectorAll(".yes")].some(isUnderLastTap)), []);
  return h(Dialog, {
    title,
    kind: isRaised ? "confirmation raised" : "confirmation",
    onClose: () => answer(false),
    ignoresTapOutside: true,
    body: html`<p>${text}</p>`,
    foot: html`${button(cancel, () => answer(false), { kind: "quiet" })}
      ${button(action, () => answer(true), { kind: isHarmless ? "yes" : "yes danger" })}`,
  });
}
