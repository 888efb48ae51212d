// A payment, picked as a set with a running total. Nothing is sent until it is confirmed.
/** @import * as P from "../../protocol.js" */
/** @import { CrownScene } from "./cards.js" */

import { button } from "../../components/button.js";
import { toast } from "../../components/toasts.js";
import { t, withElements } from "../../language.js";
import { classes, html } from "../../ui.js";
import { effectOf, grouped, tile } from "./cards.js";

/**
 * @param {CrownScene} scene
 * @param {P.Offer} offer
 * @param {string[]} chosen Card ids. Any that has left the purse since is passed over.
 * @param {(chosen: string[]) => void} setChosen
 * @param {CrownScene["play"]} play
 */
export function payment({ update: { purse }, faces, view }, offer, chosen, setChosen, play) {
  const copiesIn = (/** @type {string[]} */ ids, /** @type {string} */ id) =>
    ids.filter((other) => other === id).length;
  const ids = purse.map(({ card }) => card);
  // In the purse's order, which is the one that the server takes.
  const paid = purse.filter(
    ({ card }, place) => copiesIn(ids.slice(0, place), card) < copiesIn(chosen, card),
  );
  const kept = paid.map(({ card }) => card);
  const total = paid.reduce((sum, { value }) => sum + value, 0);
  const isEnough = total >= offer.price;
  /** @param {[string, number]} group */
  function tender([id, copies]) {
    const picked = copiesIn(kept, id);
    const next =
      picked < copies && !isEnough ? [...kept, id] : kept.filter((other) => other !== id);
    const onClick = () => (isEnough && !picked ? toast(t("web-crown-enough")) : setChosen(next));
    return html`<button type="button" class="card-button tender" key=${id} aria-pressed=${picked > 0} onClick=${onClick}>
      ${tile(faces[id], copies)}<span class="caption" aria-hidden="true">${faces[id].name}</span>${picked > 0 && html`<span class="flag">${t("web-crown-picked", { copies: picked })}</span>`}
    </button>`;
  }
  const crew = faces[offer.parts.find(({ role }) => role === "card")?.value ?? view.recruit ?? ""];
  const confirm = () =>
    isEnough
      ? play(offer.move, { payment: paid.map(({ move }) => move) })
      : toast(t("web-crown-too-little", { due: offer.price - total }));
  return {
    body: html`<p class="hint">${t("web-crown-how-to-pay", { figures: effectOf(crew), price: offer.price })}</p>
      <div class="purse">${grouped(ids).map(tender)}</div>`,
    foot: html`<p class=${classes("running-total", isEnough && "enough")} role="status">${withElements("web-crown-paid", { total: html`<strong>${total}</strong>` }, { price: offer.price })}</p>
      ${button(t("web-crown-hire"), confirm, { kind: "big", barred: !isEnough })}`,
  };
}
