// The player's own platoon, boat and hand.
/** @import { Option } from "../../match/offers.js" */
/** @import { CrownScene } from "./cards.js" */

import { drawing } from "../../components/art.js";
import { button } from "../../components/button.js";
import { Dialog } from "../../components/dialog.js";
import { avatar } from "../../components/seats.js";
import { t } from "../../language.js";
import { latestChange } from "../../match/caption.js";
import { classes, h, html, useEffect, useState } from "../../ui.js";
import { grouped, isTired, spread, tile } from "./cards.js";

/** How many cards and powers fit, on a laptop, a phone on its side and an upright one. */
function useRoomInHand() {
  const [, redraw] = useState({});
  useEffect(() => {
    const onResize = () => redraw({});
    addEventListener("resize", onResize);
    return () => removeEventListener("resize", onResize);
  }, []);
  if (matchMedia("(min-width: 56.25em) and (min-height: 31.25em)").matches) return 7;
  return matchMedia("(min-width: 36em) and (max-height: 31.24em)").matches ? 4 : 5;
}

/**
 * @param {object} props
 * @param {CrownScene} props.scene
 * @param {(seat: number) => void} props.inspect
 * @param {number | null} props.member The one whose actions are shown.
 * @param {((member: number) => void) | null} props.tapMember
 * @param {Option[]} props.boons Those that can be played now.
 * @param {Option[]} props.powers Those that can be used now.
 * @param {(option: Option) => void} props.tapBoon For a power too.
 * @param {(card: string) => {label: string, use: () => void}[]} props.usesOf
 */
export function Belongings({ scene, inspect, member, tapMember, boons, powers, tapBoon, usesOf }) {
  const [open, setOpen] = useState(/** @type {string[] | "boons" | null} */ (null));
  const { view, faces } = scene;
  const me = scene.me ?? 0;
  const { members, hand, worth, score, bonus } = view.platoons[me];
  const boonOf = (/** @type {string} */ id) => boons.find(({ part }) => part.value === id);
  const rank = (/** @type {string} */ id) =>
    (faces[id].kind === "boon" ? 1e9 : 0) + (faces[id].value ?? 0);
  const groups = grouped(hand).sort(([one], [other]) => rank(other) - rank(one));
  const slots = useRoomInHand();
  const room = Math.max(1, slots - powers.length);
  const shown = groups.slice(0, groups.length > room ? room - 1 : room);
  const rest = groups.slice(shown.length);
  const cards = rest.reduce((sum, [, copies]) => sum + copies, 0);
  /** @param {[string, number]} group */
  function held([id, copies]) {
    const boon = boonOf(id);
    function onClick() {
      setOpen(boon ? null : [id]);
      if (boon) tapBoon(boon);
    }
    return html`<button type="button" class=${classes("card-button", boon && "glow")} key=${id} onClick=${onClick}>
      ${boon && html`<span class="unseen">${t("web-crown-play")} </span>`}${tile(faces[id], copies)}
      ${groups.length <= room / 2 && html`<span class="caption" aria-hidden="true">${faces[id].name}</span>`}
    </button>`;
  }
  /** @param {Option} option */
  const power = (
    option,
  ) => html`<button type="button" class="card-button power glow" key=${option.key} onClick=${() => tapBoon(option)}>
    <span class="flag">${t("web-crown-use")}</span> ${tile({ ...faces[option.part.value], value: null })}
  </button>`;
  const playable =
    boons.length > 0 &&
    html`<span class="hint">${t("web-crown-playable")}</span>${groups.filter(([id]) => boonOf(id)).map(held)}`;
  const uses = (Array.isArray(open) ? usesOf(open[0]) : []).map(({ label, use }) =>
    button(label, () => {
      setOpen(null);
      use();
    }),
  );
  const details = h(Dialog, {
    title: t("web-crown-in-your-hand"),
    kind: open === "boons" ? "reading" : undefined,
    onClose: () => setOpen(null),
    body: spread(scene, open === "boons" ? hand : (open ?? [])),
    foot: open === "boons" ? playable : uses.length > 0 && uses,
  });
  return html`<div class="platoon" data-anchor=${`${me}-members`}>
      ${members.map(({ card, carry, draw, skill, spent }, place) => {
        const onClick = () =>
          tapMember && !spent && place !== member ? tapMember(place) : inspect(me);
        return html`<button type="button" class=${classes("member", spent && "spent")} aria-pressed=${place === member} onClick=${onClick}>
          <span class="member-cards"><span class="unseen">${faces[card].kind === "captain" && `${faces[card].name}, `}</span>${faces[card].kind === "captain" ? avatar(scene, me, scene.marks.moods[me]) : tile({ ...faces[card], value: null })}${carry && tile({ ...faces[carry], value: null })}</span>
          <span class="member-name" aria-hidden="true">${faces[card].name}</span>
          <span class="figures"><span>${t("web-crown-short-draw")} <b>${draw}</b></span><span>${t("web-crown-short-skill")} <b>${skill}</b></span></span>
          ${(spent || isTired(view, me, place)) && html`<span class="flag away">${t(spent ? "web-crown-spent" : "web-crown-tired")}</span>`}
        </button>`;
      })}
      <button type="button" class="boat" data-anchor=${`${me}-boat`} onClick=${() => inspect(me)}>
        ${drawing("boat")}${latestChange(scene, me, ["boat"])}<span><strong>${score}</strong><small>${t("web-crown-points", { score })}</small></span>
        ${bonus > 0 && html`<span class="flag">${t("web-crown-bonus", { bonus })}</span>`}
      </button>
    </div>
    <div class=${classes("own-hand", hand.length > 0 && "laden")} role="group" aria-label=${t("web-crown-your-hand")}
      data-anchor=${`${me}-hand`}>
      ${latestChange(scene, me, ["sack", ""])}
      <p><strong>${t("web-crown-hand")}</strong><small>${hand.length ? html`${t("web-crown-hand-value", { worth })}<br />${t("web-crown-at-risk")}` : t("web-crown-empty")}</small></p>
      ${shown.map(held)}
      ${
        rest.length > 0 &&
        html`<button type="button" class=${classes("button quiet round", rest.some(([id]) => boonOf(id)) && "glow")} onClick=${() => setOpen("boons")}>
        +${cards}<span class="unseen"> ${t("web-crown-more-cards", { cards })}</span>
      </button>`
      }
      ${powers.map(power)}
    </div>
    ${open && details}`;
}
