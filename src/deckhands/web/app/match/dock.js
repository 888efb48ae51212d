/** @import { Content } from "../ui.js" */
import { t } from "../language.js";
import { classes, html, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";

const ARMS_AFTER = 300;

/**
 * Whether taps count yet. They do not for a moment after the buttons change, since a finger may
 * have been on its way to the old ones.
 * @param {string} buttons
 */
export function useArmed(buttons) {
  const [armedFor, arm] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => arm(buttons), ARMS_AFTER);
    return () => clearTimeout(timer);
  }, [buttons]);
  return armedFor === buttons;
}

/**
 * The part of the screen under the thumb.
 * @param {object} props
 * @param {string} props.step It changes when the buttons do.
 * @param {Content} props.body With an element of class `question`, where the keyboard starts.
 * @param {string} [props.kind]
 */
export function Dock({ step, body, kind }) {
  const dock = useRef(/** @type {HTMLElement | null} */ (null));
  const isArmed = useArmed(step);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isLost = focused === document.body || dock.current?.contains(focused);
    const question = dock.current?.querySelector(".question");
    if (isLost && question instanceof HTMLElement) question.focus({ preventScroll: true });
  }, [step]);
  return html`<section class=${classes("dock", kind, !isArmed && "unarmed")} ref=${dock}
    aria-label=${t("web-match-dock")}>${body}</section>`;
}

/** @param {Content} text */
export const question = (text) => html`<h2 class="question" tabindex="-1">${text}</h2>`;
