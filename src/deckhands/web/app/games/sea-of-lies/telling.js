// A turn: tap a tale, tap its targets, and tap the card to lay down.
/** @import * as P from "../../protocol.js" */
/** @import { Choice, Option } from "../../match/offers.js" */
/** @import { LiesScene } from "./cards.js" */

import { button, iconButton } from "../../components/button.js";
import { avatar } from "../../components/seats.js";
import { clearToasts, toast } from "../../components/toasts.js";
import { sentences, t } from "../../language.js";
import { glance } from "../../match/caption.js";
import { question } from "../../match/dock.js";
import { useTableTaps, useUnsent } from "../../match/offers.js";
import { classes, h, html, useState } from "../../ui.js";
import { effectOf, KINDS, kindName, kindSeal, taleCard } from "./cards.js";

const ROOM_FOR_TALES = 230; // letters

/** The card comes last, since laying it down is what tells the tale. @param {P.Offer[]} offers */
export const cardLast = (offers) =>
  offers.map((offer) => {
    const [first, ...rest] = offer.parts;
    return first.role === "card" ? { ...offer, parts: [...rest, first] } : offer;
  });

/** @param {{scene: LiesScene, choice: Choice, own: import("../../ui.js").Content}} props */
export function Telling({ scene, choice, own }) {
  const { options, offer, path } = choice;
  const role = options[0]?.part.role;
  /** @param {import("../../ui.js").Content} asked */
  const heading = (asked) => html`<div class="own-row">
    ${path.length > 0 ? iconButton(t("web-match-back"), "back", choice.back) : own}${question(asked)}
  </div>`;
  if (offer)
    return html`${heading(t("web-lies-confirm", { move: offer.label }))}
      ${button(t("web-match-do-it"), () => scene.play(offer.move), { kind: "big" })}`;
  if (role === "tale") {
    const crew = (/** @type {{amount: number}[]} */ losses) => {
      const count = -losses.reduce((sum, { amount }) => sum + amount, 0);
      return `${count} ${t("web-lies-crew", { crew: count })}`;
    };
    return html`${heading(html`${t("web-lies-pick-a-tale")}${glance(scene, undefined, crew)}`)}${handAndTales(scene, choice)}`;
  }
  if (role === "card") {
    const [tale, ...aims] = options[0].offers[0].parts.slice(0, -1);
    const inWords = (/** @type {P.Part} */ { role, label }) =>
      role === "option" ? label : t("web-lies-chosen", { targets: label });
    const detail = sentences(tale.detail, ...aims.map(inWords));
    const asked = html`${t("web-lies-lay-a-card", { tale: kindName(tale.value) })}<small>${detail}</small>`;
    return html`${heading(asked)}${h(Laying, { scene, options, tale: tale.value })}`;
  }
  const asked = heading(options[0].part.question);
  if (role === "option")
    return html`${asked}<div class="tale-options">${options.map((option) => side(choice, option))}</div>`;
  return html`${asked}${h(Targets, { scene, choice, key: path.join() })}`;
}

/** @param {boolean} isTruth */
const verdict = (isTruth) =>
  html`<span class=${isTruth ? "verdict true" : "verdict lie"}>${t(isTruth ? "web-lies-truth" : "web-lies-lie")}</span>`;

/** One's cards beside one's tales. With no `choice`, they are only to look at. @param {LiesScene} scene @param {Choice} [choice] */
export function handAndTales(scene, choice) {
  const { view, me } = scene;
  const tales = KINDS.slice(0, -1).map((kind) => {
    const option = choice?.options.find(({ part }) => part.value === kind);
    const effect = option?.part.detail || effectOf(scene, me ?? 0, kind);
    return { kind, option, text: (!scene.isGuided && option?.barred) || effect };
  });
  /** @param {string} kind */
  function take(kind) {
    const option = tales.find((one) => one.kind === kind)?.option;
    clearToasts();
    if (option && !option.barred) choice?.choose(option);
    else toast(option?.barred ?? t("web-lies-only-a-lie"));
  }
  /** @param {(typeof tales)[number]} tale */
  function row({ kind, option, text }) {
    const isOpen = option && !option.barred;
    const inside = html`${kindSeal(kind)}<span>
      <strong>${kindName(kind)}</strong>${" "}${isOpen && html`${verdict(view.hand.includes(kind))} `}
      <span class="tale-effect">${text}</span>
    </span>`;
    if (!option) return html`<div class="tale-option resting">${inside}</div>`;
    const look = classes("tale-option", option.obvious && "glow", option.barred && "barred");
    return html`<button type="button" class=${look} onClick=${() => take(kind)}>${inside}</button>`;
  }
  /** A card stands for its own tale. @param {string} kind */
  const card = (kind) =>
    choice
      ? html`<button type="button" class="card-button" onClick=${() => take(kind)}>${taleCard(kind, "small")}</button>`
      : taleCard(kind, "small");
  const letters = tales.reduce((sum, { text }) => sum + text.length, 0);
  return html`<div class="hand-and-tales">
    <div class="hand" role="group" aria-label=${t("web-lies-you-hold")}>${view.hand.map(card)}</div>
    <div class=${classes("tale-options", letters > ROOM_FOR_TALES && "wordy")}>${tales.map(row)}</div>
  </div>`;
}

/** One side of an effect that offers a choice. @param {Choice} choice @param {Option} option */
const side = (choice, option) =>
  html`<button type="button" class="tale-option" onClick=${() => choice.choose(option)}>
    <strong class="tale-effect">${option.part.label}</strong>
  </button>`;

/** One seat at a time, here or at the table, until they make up an option. @param {{scene: LiesScene, choice: Choice}} props */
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
  useTableTaps(
    () =>
      seats.map((seat) => [
        seat,
        { take: () => pick(seat), glows: true, isPicked: picked.includes(seat) },
      ]),
    [picked, scene.latest],
  );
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

/** @param {{scene: LiesScene, options: Option[], tale: string}} props */
function Laying({ scene, options, tale }) {
  const [story, setStory] = useUnsent(scene, "story", "", `${scene.latest.prompt} ${tale}`);
  function suggest() {
    const fresh = scene.cards.stories[tale].filter((line) => line !== story);
    setStory(fresh[Math.floor(Math.random() * fresh.length)]);
  }
  /** @param {Option} option */
  function lay({ part, barred, obvious, stakes, offers: [{ move }] }) {
    const isTruth = part.value === tale;
    return html`<button type="button" class=${classes("tale-option lay", obvious && "glow", barred && "barred")}
      onClick=${() => (barred ? toast(barred) : scene.play(move, { story }))}>
      <span aria-hidden="true">${taleCard(part.value, "tile")}</span>
      <span>${verdict(isTruth)} <strong>${t("web-lies-lay", { card: kindName(part.value) })}</strong><small>${stakes}</small></span>
    </button>`;
  }
  const isTrue = (/** @type {Option} */ { part }) => Number(part.value === tale);
  return html`<div class="share">
      <input class="field" value=${story} maxlength="140" readonly=${!scene.mayType} aria-label=${t("web-lies-story")} placeholder=${t("web-lies-add-story")}
        onInput=${(/** @type {{target: HTMLInputElement}} */ event) => setStory(event.target.value)} />
      ${button(t("web-lies-suggest"), suggest, { kind: "quiet" })}
    </div>
    <div class="tale-options laying">${options.toSorted((one, other) => isTrue(other) - isTrue(one)).map(lay)}</div>`;
}
