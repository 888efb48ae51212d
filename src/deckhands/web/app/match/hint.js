/** @import * as P from "../protocol.js" */

import { button } from "../components/button.js";
import { Dialog } from "../components/dialog.js";
import { icon } from "../components/icon.js";
import { t } from "../language.js";
import { useLoaded } from "../net/use-loaded.js";
import { h, html } from "../ui.js";

/**
 * What the coach would do, and why.
 * @param {{scene: import("./scene.js").Scene, ask: () => Promise<P.Hint>, onClose: () => void}} props
 */
export function HintDialog({ scene, ask, onClose }) {
  const { prompt, offers } = scene.update;
  const { value, error } = useLoaded(ask, [prompt]);
  const hint = value?.prompt === prompt ? value : undefined;
  // A move that has to be paid for is left to its own dialog.
  const offer = offers.find(({ move, price }) => move === hint?.move && !price);
  /** @param {string} move */
  function follow(move) {
    onClose();
    scene.play(move);
  }
  const words = hint
    ? html`<strong>${hint.label}</strong>${hint.reason}`
    : (error ?? t("web-match-thinking"));
  return h(Dialog, {
    title: t("web-match-hint"),
    onClose,
    body: html`<p class="tip advice" role="status">${icon("parrot-head")}<span>${words}</span></p>`,
    foot: html`${button(t("web-match-to-table"), onClose, { kind: "quiet" })}
      ${offer && button(t("web-match-follow-hint"), () => follow(offer.move))}`,
  });
}
