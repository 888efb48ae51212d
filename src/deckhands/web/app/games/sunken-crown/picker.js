// The dialog that asks for the rest of a move: card, target, member or payment.
/** @import * as P from "../../protocol.js" */
/** @import { Choice, Option } from "../../match/offers.js" */
/** @import { CrownScene } from "./cards.js" */

import { button } from "../../components/button.js";
import { Dialog } from "../../components/dialog.js";
import { avatar } from "../../components/seats.js";
import { toast } from "../../components/toasts.js";
import { t, withElements } from "../../language.js";
import { useArmed } from "../../match/dock.js";
import { useUnsent } from "../../match/offers.js";
import { classes, h, html, useEffect, useRef, useState } from "../../ui.js";
import { effectOf, tile, wholeCard } from "./cards.js";
import { payment } from "./payment.js";

const ROOM_FOR_WORDS = 8;

/** @param {number} odds */
const percent = (odds) => `${Math.round(100 * odds)}%`;

/** @param {{scene: CrownScene, choice: Choice, play: CrownScene["play"], isMidAction: boolean}} props */
export function Picker({ scene, choice, play, isMidAction }) {
  const { offer, options, path } = choice;
  const [chosen, setChosen] = useUnsent(
    scene,
    "payment",
    /** @type {string[] | null} */ (null),
    `${scene.view.turns} ${path}`,
  );
  // A rival's moves renew the prompt, but need not change what a boon can be played on.
  const { must_answer, prompt } = scene.latest;
  const asked = `${must_answer && prompt} ${path} ${options.map(({ key }) => key)}`;
  const isArmed = useArmed(asked) && !scene.isSending;
  // The sheet hides the table, so a boon that lands meanwhile is told on top of it.
  const told = useRef(scene.lines.length);
  useEffect(() => {
    if (!isMidAction) for (const { text } of scene.lines.slice(told.current).slice(-2)) toast(text);
    told.current = scene.lines.length;
  }, [scene.lines.length]);
  const [isStowingAll, setStowingAll] = useState(false);
  const isStowing = isMidAction && scene.view.phase === "stow";
  useEffect(() => {
    if (!isStowingAll || !isStowing) return;
    const worth = (/** @type {Option} */ { part }) => scene.faces[part.value].value ?? 0;
    const cards = options.filter(({ part, barred }) => part.role === "card" && !barred);
    const [dearest] = cards.sort((one, other) => worth(other) - worth(one));
    if (dearest) play(dearest.offers[0].move).then((isMade) => isMade || setStowingAll(false));
  }, [isStowingAll, prompt]);
  const kind = classes("picker", !isArmed && "unarmed");
  const onClose = isMidAction ? null : () => choice.setPath([]);
  const back =
    path.length > (isMidAction ? 0 : 1) &&
    button(t("web-match-back"), choice.back, { kind: "quiet" });
  if (offer?.price) {
    const { body, foot } = payment(scene, offer, chosen, setChosen, play);
    return h(Dialog, { title: offer.label, kind, onClose, body, foot: [back, foot] });
  }
  if (offer) {
    const card = offer.parts.find(({ role }) => role === "card" || role === "power");
    const last = offer.parts.at(-1);
    const aim = last?.role === "on" && looksOf(scene, last, offer).name;
    const detail = last !== card && html`${aim && html`<strong>${aim}. </strong>`}${last?.detail}`;
    return h(Dialog, {
      title:
        aim && card?.role === "card"
          ? t("web-crown-play-card", { card: scene.faces[card.value].name })
          : offer.label,
      kind,
      onClose,
      body: html`<div class="weighing">
        ${card && wholeCard(scene.faces[card.value])}
        ${offer.odds !== null && html`<p class="odds">${withElements("web-crown-odds", { odds: html`<strong>${percent(offer.odds)}</strong>` })}</p>`}
        <div class="stack"><p>${detail}</p><p>${offer.stakes}</p></div>
      </div>`,
      foot: [
        back,
        button(t("web-match-do-it"), () => play(offer.move), {
          kind: classes("big", offer.obvious && "glow"),
        }),
      ],
    });
  }
  /** Stowing and effects go step by step, so the last tap is the move. @param {Option} option */
  function pick(option) {
    const isLast = option.offers[0].parts.length === path.length + 1;
    if (option.barred) toast(option.barred);
    else if (isLast && (isMidAction || path[0] === "choice:stow")) play(option.offers[0].move);
    else choice.choose(option);
  }
  const things = options.filter(({ part }) => part.role !== "choice");
  const stop = options.find(({ part }) => part.role === "choice");
  const stopButton = stop && button(stop.part.label, () => pick(stop), { kind: "quiet" });
  const stowAll =
    isStowing && things.length > 1 && button(t("web-crown-stow-all"), () => setStowingAll(true));
  const coverButton = isMidAction && scene.coverButton; // since this sheet cannot be closed
  const isDense = things.length > ROOM_FOR_WORDS;
  return h(Dialog, {
    title: options[0].part.question,
    kind,
    onClose,
    body: html`${path[0] === "choice:stow" && html`<p class="hint">${things[0].stakes}</p>`}
      <div class=${classes("options", isDense && "dense")}>${things.map((option) => thing(scene, option, () => pick(option)))}</div>`,
    foot: stop || coverButton ? [back, stopButton, stowAll, coverButton] : back,
  });
}

/** @param {CrownScene} scene @param {Option} option @param {() => void} onClick */
function thing(scene, option, onClick) {
  const { picture, name, note } = looksOf(scene, option.part, option.offers[0]);
  return html`<button type="button" class=${classes("option", `pick-${option.part.role}`, option.obvious && "glow", option.barred && "barred")}
    key=${option.key} onClick=${onClick}>
    <span aria-hidden="true">${picture}</span><span><strong>${name}</strong><small>${note}</small></span>
  </button>`;
}

/**
 * What a part's value stands for. A boon is played "on" a card, a member, a seat or a side, and only
 * the move's notation tells which: "A plays pigeon on crown", or "A plays coffee on A1".
 * @param {P.Part} part @param {P.Offer} offer
 */
function subjectOf({ role, value }, { move }) {
  if (role !== "on") return role === "replacing" ? "member" : role;
  if (move.endsWith(` on ${value}`)) return "card";
  return / on [A-Z]\d+$/.test(move) ? "member" : "other";
}

/** @param {CrownScene} scene @param {P.Part} part @param {P.Offer} offer */
function looksOf(scene, part, offer) {
  const { faces, view, players } = scene;
  const own = view.platoons[scene.me ?? 0];
  if (part.role === "target") {
    const [seat, place] = part.value.split(" ").map(Number);
    const { members, worth } = view.platoons[seat];
    const carry = members[place]?.carry;
    const who = players[seat].name;
    if (scene.cards.house_rules.some(({ key, on }) => key === "plunder" && on))
      return {
        picture: html`<span class="prize">${avatar(scene, seat)}${faces[members[place].card].kind === "crew" && tile({ ...faces[members[place].card], value: null })}</span>`,
        name: t("web-crown-odds", { odds: percent(offer.odds ?? 0) }),
        note: t("web-crown-prize-all", {
          who,
          points: worth + (carry ? (faces[carry].value ?? 0) : 0),
        }),
      };
    return {
      picture: html`<span class="prize">${avatar(scene, seat)}${carry && tile(faces[carry])}</span>`,
      name: t("web-crown-odds", { odds: percent(offer.odds ?? 0) }),
      note: carry
        ? t("web-crown-prize-card", { who, card: faces[carry].name })
        : t("web-crown-prize-hand", { who, worth }),
    };
  }
  const subject = subjectOf(part, offer);
  if (subject === "member") {
    const member = faces[own.members[Number(part.value)].card];
    return { picture: tile(member), name: member.name, note: part.detail };
  }
  if (subject !== "card") return { picture: null, name: part.label, note: part.detail };
  const face = faces[part.value];
  const isOwn = view.phase !== "by-hand";
  const copies = isOwn ? own.hand.filter((id) => id === face.id).length : 1;
  return { picture: tile(face, copies), name: face.name, note: effectOf(face) };
}
