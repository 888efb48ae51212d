// The player's own platoon, boat and hand.
/** @import { Option } from "../../match/offers.js" */
/** @import { CrownScene } from "./cards.js" */
import { button } from "../../components/button.js";
import { Dialog } from "../../components/dialog.js";
import { icon } from "../../components/icon.js";
import { classes, h, html, useState } from "../../ui.js";
import { grouped, spread, tile } from "./cards.js";

const ROOM_IN_HAND = { narrow: 5, wide: 7 };

/**
 * @param {object} props
 * @param {CrownScene} props.scene
 * @param {(seat: number) => void} props.inspect
 * @param {number | null} props.member The one whose actions are shown.
 * @param {((member: number) => void) | null} props.tapMember
 * @param {Option[]} props.boons Those that can be played now.
 * @param {(option: Option) => void} props.tapBoon
 * @param {(card: string) => {label: string, use: () => void}[]} props.usesOf
 */
export function Belongings({ scene, inspect, member, tapMember, boons, tapBoon, usesOf }) {
  const [open, setOpen] = useState(/** @type {string[] | "boons" | null} */ (null));
  const { view, faces } = scene;
  const me = scene.me ?? 0;
  const { members, hand, worth, score, bonus } = view.platoons[me];
  const boonOf = (/** @type {string} */ id) => boons.find(({ part }) => part.value === id);
  const rank = (/** @type {string} */ id) => (boonOf(id) ? 1e9 : 0) + (faces[id].value ?? 0);
  const groups = grouped(hand).sort(([one], [other]) => rank(other) - rank(one));
  const room = matchMedia("(min-width: 900px)").matches ? ROOM_IN_HAND.wide : ROOM_IN_HAND.narrow;
  const shown = groups.slice(0, groups.length > room ? room - 1 : room);
  const rest = groups.slice(shown.length);
  /** @param {[string, number]} group */
  function held([id, copies]) {
    const boon = boonOf(id);
    function onClick() {
      setOpen(boon ? null : [id]);
      if (boon) tapBoon(boon);
    }
    return html`<button type="button" class=${classes("card-button", boon && "glow")} key=${id} onClick=${onClick}>
      ${boon && html`<span class="unseen">Play </span>`}${tile(faces[id], copies)}
      ${groups.length <= room / 2 && html`<span class="caption" aria-hidden="true">${faces[id].name}</span>`}
    </button>`;
  }
  const playable =
    boons.length > 0 &&
    html`<span class="hint">Play:</span>${groups.filter(([id]) => boonOf(id)).map(held)}`;
  const uses = (Array.isArray(open) ? usesOf(open[0]) : []).map(({ label, use }) =>
    button(label, () => {
      setOpen(null);
      use();
    }),
  );
  const details = h(Dialog, {
    title: "In your hand",
    kind: open === "boons" ? "reading" : undefined,
    onClose: () => setOpen(null),
    body: spread(scene, open === "boons" ? hand : (open ?? [])),
    foot: open === "boons" ? playable : uses.length > 0 && uses,
  });
  return html`<div class="platoon">
      ${members.map(({ card, carry, draw, skill, spent }, place) => {
        const onClick = () =>
          tapMember && !spent && place !== member ? tapMember(place) : inspect(me);
        return html`<button type="button" class=${classes("member", spent && "spent")} aria-pressed=${place === member} onClick=${onClick}>
          <span class="member-cards">${tile({ ...faces[card], value: null })}${carry && tile({ ...faces[carry], value: null })}</span>
          <span class="member-name" aria-hidden="true">${faces[card].name.replace(/^Captain /, "")}</span>
          <span class="figures"><span>Draw <b>${draw}</b></span><span>Skill <b>${skill}</b></span></span>
          ${spent && html`<span class="flag away">Spent</span>`}
        </button>`;
      })}
      <button type="button" class="boat" data-anchor=${me} onClick=${() => inspect(me)}>
        ${icon("sailboat")}<span><strong>${score}</strong><small>points</small></span>
        ${bonus > 0 && html`<span class="flag">Most yikes</span>`}
      </button>
    </div>
    <div class=${classes("own-hand", hand.length > 0 && "laden")} role="group" aria-label="Your hand">
      <p><strong>Hand</strong><small>${hand.length ? html`Worth ${worth}<br />At risk` : "Empty"}</small></p>
      ${shown.map(held)}
      ${
        rest.length > 0 &&
        html`<button type="button" class=${classes("button quiet round", rest.some(([id]) => boonOf(id)) && "glow")} onClick=${() => setOpen("boons")}>
        +${rest.reduce((sum, [, copies]) => sum + copies, 0)}<span class="unseen"> more cards</span>
      </button>`
      }
    </div>
    ${open && details}`;
}
