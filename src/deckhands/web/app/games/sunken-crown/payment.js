// A payment, picked as a set with a running total. Nothing is sent until it is confirmed.
/** @import * as P from "../../protocol.js" */
/** @import { CrownScene } from "./cards.js" */

import { button } from "../../components/button.js";
import { toast } from "../../components/toasts.js";
import { t, withElements } from "../../language.js";
import { classes, html } from "../../ui.js";
import { effectOf, grouped, tile } from "./cards.js";

/** The least that covers the price, in the fewest cards. @param {P.PurseCard[]} purse @param {number} price */
function cheapest(purse, price) {
  /** @type {Map<number, string[]>} */
  const ways = new Map([[0, []]]);
  for (const { card, value } of purse)
    for (const [sum, cards] of [...ways].filter(([sum]) => sum < price))
      if (cards.length + 1 < (ways.get(sum + value)?.length ?? Infinity))
        ways.set(sum + value, [...cards, card]);
  return ways.get(Math.min(...[...ways.keys()].filter((sum) => sum >= price))) ?? [];
}

/**
 * @param {CrownScene} scene
 * @param {P.Offer} offer
 * @param {string[] | null} picked Card ids, or null for the suggestion. Any that has left the purse since is passed over.
 * @param {(chosen: string[]) => void} setChosen
 * @param {CrownScene["play"]} play
 */
export function payment({ update: { purse }, faces, view }, offer, picked, setChosen, play) {
  const chosen = picked ?? cheapest(purse, offer.price);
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
    const count = copiesIn(kept, id);
    // Once there is enough, another card starts another payment.
    const added = isEnough ? [id] : [...kept, id];
    const onClick = () =>
      setChosen(
        count && (isEnough || count === copies) ? kept.filter((other) => other !== id) : added,
      );
    return html`<button type="button" class="card-button tender" key=${id} aria-pressed=${count > 0} onClick=${onClick}>
      ${tile(faces[id], copies)}<span class="caption" aria-hidden="true">${faces[id].name}</span>${count > 0 && html`<span class="flag">${t("web-crown-picked", { copies: count })}</span>`}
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
    foot: html`<p class=${classes("running-total", isEnough && "enough")} role="status">${withElements("web-crown-paid", { total: html`<strong>${total}</strong>` }, { price: offer.price })}
        ${total > offer.price && html`<small class="waste">${t("web-crown-waste", { waste: total - offer.price })}</small>`}</p>
      ${button(t("web-crown-hire"), confirm, { kind: "big", barred: !isEnough })}`,
  };
}
