/** @import * as P from "../protocol.js" */
/** @import { Side } from "../net/side.js" */
import { GAMES } from "../games/index.js";
import { button } from "../parts/button.js";
import { avatar } from "../parts/seats.js";
import { h, html, useState } from "../ui.js";
import { Dock, question } from "./dock.js";

/**
 * Whose side a device shows. With several seats on it, a hand is covered until its owner taps,
 * and again as soon as they have answered.
 * @param {P.Cards} cards @param {P.Player[]} players @param {Map<number | null, Side>} sides
 */
export function useSharedDevice(cards, players, sides) {
  const [taken, take] = useState({ seat: -1, occasion: "" });
  const publicSide = sides.get(null);
  const own = [...sides.values()].filter((side) => side !== publicSide);
  if (!publicSide || !own.length)
    return { side: publicSide ?? own[0], cover: null, switcher: null };

  const { view } = publicSide.update;
  const hasSecrets = GAMES[cards.game].hasSecrets(view);
  const asked = own.filter(({ update }) => update.must_answer);
  /** One's own turn is one occasion, however many moves it takes. @param {P.Update} update */
  const occasionOf = (update) =>
    update.must_answer && update.seat === view.turn
      ? `turn ${view.turns}`
      : `${update.prompt} ${update.must_answer}`;
  const holder = own.find(
    ({ update }) => update.seat === taken.seat && occasionOf(update) === taken.occasion,
  );
  /** @param {Side} side @param {string} label @param {string} kind */
  const taking = ({ update }, label, kind) =>
    button(label, () => take({ seat: update.seat ?? -1, occasion: occasionOf(update) }), { kind });
  const nameOf = (/** @type {Side} */ { update }) => players[update.seat ?? 0].name;

  const side = holder ?? (hasSecrets ? undefined : asked[0]);
  const others = own.filter(
    (other) =>
      other !== (side ?? asked[0]) && (other.update.offers.length || !asked.length || holder),
  );
  const switches = others
    .filter((other) => !holder || (other.update.offers.length > 0 && !hasSecrets))
    .map((other) => taking(other, nameOf(other), "quiet"));
  const putDown =
    holder &&
    !holder.update.must_answer &&
    button("Hand it back", () => take({ seat: -1, occasion: "" }), { kind: "quiet" });
  if (side) {
    const label = html`<span class="hint">${nameOf(side)}'s side${switches.length > 0 && ". Switch to:"}</span>`;
    return {
      side,
      cover: null,
      switcher: html`<div class="row switcher">${label}${switches}${putDown}</div>`,
    };
  }
  const [next] = asked;
  const body = next
    ? html`${avatar({ cards, players }, next.update.seat ?? 0)}${question(`Pass to ${nameOf(next)}`)}
        ${taking(next, `I am ${nameOf(next)}`, "big")}`
    : html`${question("Look at your cards?")}<div class="row">${switches}</div>`;
  return {
    side: publicSide,
    cover: h(Dock, { step: next ? nameOf(next) : "nobody", body, kind: "passing" }),
    switcher: null,
  };
}
