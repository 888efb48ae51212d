// A turn: tap a card, tap a tale, tap the targets, and confirm.
/** @import * as P from "../../protocol.js" */
/** @import { Choice, Option } from "../../match/offers.js" */
/** @import { LiesScene } from "./cards.js" */

import { button, iconButton } from "../../components/button.js";
import { avatar } from "../../components/seats.js";
import { toast } from "../../components/toasts.js";
import { t } from "../../language.js";
import { question } from "../../match/dock.js";
import { useUnsent } from "../../match/offers.js";
import { classes, h, html, useState } from "../../ui.js";
import { kindName, kindSeal, taleCard } from "./cards.js";

const ROOM_FOR_TALES = 300; // letters

/** @param {{scene: LiesScene, choice: Choice, own: import("../../ui.js").Content}} props */
export function Telling({ scene, choice, own }) {
  const { options, offer, path } = choice;
  const role = options[0]?.part.role;
  if (role === "card")
    return html`<div class="own-row">${own}${question(options[0].part.question)}</div>${hand(scene, choice)}`;
  const heading = html`<div class="own-row">
    ${path.length > 0 ? iconButton(t("web-match-back"), "back", choice.back) : own}
    ${question(offer ? t("web-lies-confirm", { move: offer.label }) : options[0].part.question)}
  </div>`;
  if (offer) return html`${heading}${h(Confirming, { scene, offer, key: offer.move })}`;
  const letters = options.reduce((sum, { part }) => sum + part.detail.length, 0);
  if (role === "tale")
    return html`${heading}<div class=${classes("tale-options", letters > ROOM_FOR_TALES && "wordy")}>${options.map((option) => tale(choice, option))}</div>`;
  if (role === "option")
    return html`${heading}<div class="tale-options">${options.map((option) => side(choice, option))}</div>`;
  return html`${heading}${h(Targets, { scene, choice, key: path.join() })}`;
}

/** @param {Choice} choice @param {Option} option */
const take = (choice, option) => (option.barred ? toast(option.barred) : choice.choose(option));

/** @param {LiesScene} scene @param {Choice} choice */
function hand(scene, choice) {
  return html`<div class="hand">
    ${scene.view.hand.map((kind) => {
      const option = choice.options.find(({ part }) => part.value === kind);
      return html`<button type="button" class=${classes("card-button", option?.obvious && "glow", option?.barred && "barred")}
        onClick=${() => option && take(choice, option)}>${taleCard(kind, "large", { text: option?.part.detail })}</button>`;
    })}
  </div>`;
}

/** @param {boolean} isTruth */
const verdict = (isTruth) =>
  html`<span class=${isTruth ? "verdict true" : "verdict lie"}>${t(isTruth ? "web-lies-truth" : "web-lies-lie")}</span>`;

/** @param {Choice} choice @param {Option} option */
function tale(choice, option) {
  const { part, barred, stakes, obvious, offers } = option;
  const isTruth = offers[0].parts[0].value === part.value;
  return html`<button type="button" class=${classes("tale-option", obvious && "glow", barred && "barred")}
    onClick=${() => take(choice, option)}>
    ${kindSeal(part.value)}
    <span>
      <strong>${kindName(part.value)}</strong>${" "}
      ${!barred && html`${verdict(isTruth)} `}
      <span class="tale-effect">${barred || part.detail}</span><small>${!barred && stakes}</small>
    </span>
  </button>`;
}

/** One side of an effect that offers a choice. @param {Choice} choice @param {Option} option */
const side = (choice, option) =>
  html`<button type="button" class="tale-option" onClick=${() => take(choice, option)}>
    <strong class="tale-effect">${option.part.label}</strong>
  </button>`;

/** One seat at a time, until they make up one of the options. @param {{scene: LiesScene, choice: Choice}} props */
function Targets({ scene, choice }) {
  const [picked, setPicked] = useState(/** @type {number[]} */ ([]));
  const seatsOf = (/** @type {Option} */ { part }) => part.value.split(" ").map(Number);
  const open = choice.options.filter(({ barred }) => !barred);
  /** @param {number} seat */
  function pick(seat) {
    const now = picked.includes(seat)
      ? picked.filter((other) => other !== seat)
      : [...picked, seat];
    const whole = open.find((option) => seatsOf(option).every((one) => now.includes(one)));
    if (whole) choice.choose(whole);
    else setPicked(now);
  }
  const seats = [...new Set(open.flatMap(seatsOf))].sort();
  const isCopy = open[0].part.role === "copied";
  return html`${!isCopy && open[0].part.detail && html`<p class="hint">${open[0].part.detail}</p>`}
    <div class=${classes("targets", isCopy && "copied")}>
      ${seats.map((seat, place) => {
        const crew = scene.view.crew[seat];
        const note = isCopy ? open[place].part.detail : `${crew} ${t("web-lies-crew", { crew })}`;
        return html`<button type="button" class="target" aria-pressed=${picked.includes(seat)} onClick=${() => pick(seat)}>
          ${avatar(scene, seat)}<span><strong>${scene.players[seat].name}</strong><small>${note}</small></span>
        </button>`;
      })}
    </div>`;
}

/** @param {{scene: LiesScene, offer: P.Offer}} props */
function Confirming({ scene, offer }) {
  const told = offer.parts.find(({ role }) => role === "tale")?.value;
  const [story, setStory] = useUnsent(scene, "story", "", `${scene.latest.prompt} ${told}`);
  const play = () => scene.play(offer.move, { story });
  if (!told) return button(t("web-match-do-it"), play, { kind: "big" });
  const isTruth = offer.parts[0].value === told;
  function suggest() {
    const fresh = scene.cards.stories[told ?? ""].filter((line) => line !== story);
    setStory(fresh[Math.floor(Math.random() * fresh.length)]);
  }
  return html`<p class="stakes">${verdict(isTruth)} ${offer.stakes}</p>
    <div class="share">
      <input class="field" value=${story} maxlength="140" aria-label=${t("web-lies-story")} placeholder=${t("web-lies-add-story")}
        onInput=${(/** @type {{target: HTMLInputElement}} */ event) => setStory(event.target.value)} />
      ${button(t("web-lies-suggest"), suggest, { kind: "quiet" })}
    </div>
    ${button(t("web-lies-tell"), play, { kind: classes("big", offer.obvious && "glow") })}`;
}
