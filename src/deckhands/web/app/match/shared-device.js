/** @import * as P from "../protocol.js" */
/** @import { Side } from "../net/side.js" */
import { GAMES } from "../games/index.js";
import { button } from "../parts/button.js";
import { avatar } from "../parts/seats.js";
import { h, html, useRef, useState } from "../ui.js";
import { Dock, question } from "./dock.js";

/** One's own turn is one occasion, however many moves it takes. @param {Side} side */
function occasionOf({ update: { seat, prompt, must_answer, view } }) {
  return `${seat} ${must_answer && seat === view.turn ? `turn ${view.turns}` : `${prompt} ${must_answer}`}`;
}

/**
 * Whose side a device shows. With several seats on it, a hand is covered until its owner taps,
 * and again as soon as they have answered.
 * @param {P.Cards} cards @param {P.Player[]} players @param {Map<number | null, Side>} sides
 */
export function useSharedDevice(cards, players, sides) {
  const takenFor = useRef("");
  const [, redraw] = useState({});
  const publicSide = sides.get(null);
  const own = [...sides.values()].filter((side) => side !== publicSide);
  if (!publicSide || !own.length)
    return { side: publicSide ?? own[0], cover: null, switcher: null };

  const holder = own.find((side) => occasionOf(side) === takenFor.current);
  if (!holder) takenFor.current = ""; // once it has left their hands, it takes a new tap
  /** @param {string} label @param {Side | null} side @param {string} [kind] */
  function handing(label, side, kind = "quiet") {
    const hand = () => {
      takenFor.current = side ? occasionOf(side) : "";
      redraw({});
    };
    return button(label, hand, { kind });
  }
  const nameOf = (/** @type {Side} */ { update }) => players[update.seat ?? 0].name;
  const row = (/** @type {Side[]} */ them) => them.map((side) => handing(nameOf(side), side));
  const next = own.find(({ update }) => update.must_answer);
  const hasSecrets = GAMES[cards.game].hasSecrets(publicSide.update.view);
  const side = holder ?? (hasSecrets ? undefined : next);
  // Those who may play a boon although nobody waits for them.
  const eager = own.filter(
    (other) => other !== side && other.update.offers.length && !other.update.must_answer,
  );

  if (side) {
    const mayPutDown = holder && (!holder.update.must_answer || (hasSecrets && eager.length > 0));
    const switches = hasSecrets ? [] : row(eager);
    const switcher = html`<div class="row switcher">
      <span class="hint">${nameOf(side)}'s side${switches.length > 0 && ". A boon from:"}</span>
      ${switches}${mayPutDown && handing("Hand it back", null)}
    </div>`;
    return { side, cover: null, switcher };
  }
  const body = next
    ? html`${avatar({ cards, players }, next.update.seat ?? 0)}${question(`Pass to ${nameOf(next)}`)}
        ${handing(`I am ${nameOf(next)}`, next, "big")}
        ${eager.length > 0 && html`<div class="row"><span class="hint">Or a boon from:</span>${row(eager)}</div>`}`
    : html`${question("Look at your cards?")}<div class="row">${row(own)}</div>`;
  const cover = h(Dock, { step: next ? nameOf(next) : "nobody", body, kind: "passing" });
  return { side: publicSide, cover, switcher: null };
}
