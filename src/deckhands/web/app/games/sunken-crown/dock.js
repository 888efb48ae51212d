/** @import * as P from "../../protocol.js" */
/** @import { Choice, Option, TableTap } from "../../match/offers.js" */
/** @import { CrownScene } from "./cards.js" */

import { button, iconButton } from "../../components/button.js";
import { confirmed } from "../../components/confirm.js";
import { toast } from "../../components/toasts.js";
import { t } from "../../language.js";
import { glance } from "../../match/caption.js";
import { Dock, question } from "../../match/dock.js";
import { keyOf, optionsAfter, useChoice, useTableTaps, useUnsent } from "../../match/offers.js";
import { classes, h, html } from "../../ui.js";
import { Belongings } from "./belongings.js";
import { lootInWords } from "./cards.js";
import { Picker } from "./picker.js";

const EXPLORE = "choice:explore";
const ROB = "choice:rob";
const MID_ACTION = ["stow", "pay", "choose", "by-hand"];

/** @type {Record<string, string>} */
const ICONS = {
  explore: "compass",
  stow: "sailboat",
  rob: "robber",
  hire: "bandana",
  equip: "swap-bag",
};

/**
 * The offers as the page asks them: a member is tapped before the action, and a boon or a power by
 * its card.
 * @param {P.Offer[]} offers @param {number} member
 */
function asTapped(offers, member) {
  return offers.flatMap((offer) => {
    const [first, second, ...rest] = offer.parts;
    if (["choice:boon", "choice:power"].includes(keyOf(first)))
      return second ? [{ ...offer, parts: [second, ...rest] }] : [];
    if (second?.role !== "member") return [offer];
    return Number(second.value) === member ? [{ ...offer, parts: [first, ...rest] }] : [];
  });
}

/** @param {{scene: CrownScene, inspect: (seat: number) => void}} props */
export function CrownDock({ scene, inspect }) {
  const { update, view } = scene;
  const { members } = view.platoons[scene.me ?? 0];
  const [tapped, tap] = useUnsent(scene, "member", -1, "");
  const member =
    members[tapped]?.spent === false ? tapped : members.findIndex(({ spent }) => !spent);
  const offers = asTapped(update.offers, member);
  const { latest } = scene;
  const isMidAction = latest.must_answer && MID_ACTION.includes(latest.view.phase);
  // Its sheet would hide the table, so it waits until the timeline has got there.
  const isAsking = isMidAction && MID_ACTION.includes(view.phase);
  const choice = useChoice(scene, asTapped(latest.offers, member), `${isMidAction}`);
  const isExploring = choice.path[0] === EXPLORE;
  /** @type {CrownScene["play"]} */
  async function play(move, more) {
    const isMade = await scene.play(move, more);
    if (isMade) choice.setPath([]);
    return isMade;
  }
  useTableTaps(
    () => [...islandTaps(offers, choice, play), ...rivalTaps(offers, choice)],
    [update.offers.length && latest, member, choice.path.join()],
  );

  const top = optionsAfter(offers, []);
  const isActing = update.must_answer && view.phase === "act";
  const body = html`${h(Belongings, {
    scene,
    inspect,
    member: isActing ? member : view.turn === scene.me ? view.actor : null,
    tapMember: isActing ? tap : null,
    boons: isMidAction ? [] : top.filter(({ part, barred }) => part.role === "card" && !barred),
    powers: top.filter(({ part, barred }) => part.role === "power" && !barred),
    usesOf: (card) =>
      top.flatMap(({ key, part }) => {
        const option = optionsAfter(offers, [key]).find(
          (one) => one.key === `card:${card}` && !one.barred,
        );
        const use = () => choice.setPath([key, `card:${card}`]);
        return option && part.role === "choice" ? [{ label: part.label, use }] : [];
      }),
    tapBoon: (option) => choice.setPath([option.key]),
  })}
    <div class=${classes("orders", view.turn !== scene.me && "watching")}>${isExploring && offers.length ? exploring(scene, choice, play) : isMidAction ? null : orders(scene, top, choice, play)}</div>
    ${(isAsking || (!isMidAction && choice.path.length > 0 && !isExploring)) && h(Picker, { scene, choice, play, isMidAction })}`;
  return h(Dock, {
    step: `${update.must_answer} ${update.prompt} ${isExploring && choice.path}`,
    body,
  });
}

/** @param {P.Offer[]} offers @param {Choice} choice @param {CrownScene["play"]} play @returns {[string, TableTap][]} */
function islandTaps(offers, choice, play) {
  const isExploring = choice.path[0] === EXPLORE;
  const open = optionsAfter(offers, [EXPLORE]).filter(({ barred }) => !barred);
  return open.map(({ key, part, offers: [{ move, odds }], obvious }) => {
    const take = () =>
      isExploring && !choice.offer && odds === null ? play(move) : choice.setPath([EXPLORE, key]);
    const glows = obvious || (isExploring && (!choice.offer || choice.path[1] === key));
    return [`island-${Number(part.value) - 1}`, { take, glows }];
  });
}

/** A robbery can start from a look at its victim. @param {P.Offer[]} offers @param {Choice} choice @returns {[number, TableTap][]} */
function rivalTaps(offers, choice) {
  const open = optionsAfter(offers, [ROB]).filter(({ barred }) => !barred);
  const seatOf = (/** @type {Option} */ { part }) => Number.parseInt(part.value, 10);
  return open.map((option) => {
    const isOnlyWay = open.filter((other) => seatOf(other) === seatOf(option)).length === 1;
    const take = () => choice.setPath(isOnlyWay ? [ROB, option.key] : [ROB]);
    return [seatOf(option), { take, glows: false, label: option.offers[0].parts[0].label }];
  });
}

/** @param {P.Island} island */
const isBlind = ({ top, lair }) => !top && !lair.length;

/** @param {CrownScene} scene @param {Choice} choice @param {CrownScene["play"]} play */
function exploring({ view }, { offer, options, setPath }, play) {
  const open = options.filter(({ barred }) => !barred);
  const odds = open.find(({ part }) => isBlind(view.islands[Number(part.value) - 1]))?.stakes;
  // The islands are the buttons; these are the same, within reach of a thumb or the keyboard.
  const numbers = open.map(({ key, part, offers: [{ move, label, odds }] }) =>
    // A lair is a fight, so its odds are shown first.
    button(
      html`<span class="unseen">${label}: </span>${part.value}`,
      () => (odds === null ? play(move) : setPath([EXPLORE, key])),
      {
        kind: odds === null ? "quiet round" : "danger round",
      },
    ),
  );
  return html`<div class="own-row">
      ${iconButton(t("web-match-back"), "back", () => setPath([]))}
      ${question(offer ? offer.stakes : html`${t("web-crown-tap-island")} <small>${odds}</small>`)}
    </div>
    ${offer ? button(t(offer.odds === null ? "web-crown-explore" : "web-crown-fight"), () => play(offer.move), { kind: classes("big", offer.obvious && "glow") }) : html`<div class="island-numbers">${numbers}</div>`}`;
}

/** @param {CrownScene} scene @param {Option[]} top @param {Choice} choice @param {CrownScene["play"]} play */
function orders(scene, top, choice, play) {
  const { update, view } = scene;
  const plain = top.filter(({ part }) => part.role === "choice");
  if (!plain.length) {
    const hasBoon = top.some(({ barred }) => !barred);
    return hasBoon && html`<p class="hint">${t("web-crown-boon-any-time")}</p>`;
  }
  const [first, ...others] = plain.filter(({ barred }) => !barred);
  const end = first?.part.value === "end" && !others.length && !scene.isGuided && first;
  const isActing = view.phase === "act" && !end;
  const isFresh = view.platoons[view.turn].members.every(({ spent }) => !spent);
  /** @param {Option} option */
  function order(option) {
    const [offer] = option.offers;
    if (option.barred) toast(option.barred);
    else if (option.part.value === "end" && isActing && isFresh) skipTheTurn(offer, play);
    else if (offer.parts.length === 1 && !offer.price) play(offer.move);
    else choice.choose(option);
  }
  const boon = view.challenge && firstBoon(scene, top, choice);
  const shown = end ? [end] : plain;
  const buttons = shown.map((option, place) => {
    const { part, barred, obvious } = option;
    const kind = classes(
      !isActing && "big",
      place > 0 && (!isActing || part.value === "end") && "quiet",
      (boon || (option === end && !obvious)) && "quiet",
      obvious && "glow",
    );
    const label = isActing || end ? part.label : html`${part.label}<small>${option.stakes}</small>`;
    return button(label, () => order(option), {
      kind,
      icon: isActing ? ICONS[part.value] : undefined,
      barred: Boolean(barred),
    });
  });
  const who =
    view.platoons[view.turn].members.length > 1
      ? t("web-crown-ask-member")
      : t("web-crown-ask-captain");
  const asked = end
    ? end.obvious
      ? t("web-crown-nothing-left")
      : t("web-crown-boon-or-end")
    : isActing
      ? html`${who}${
          isFresh &&
          glance(scene, "boat", (losses) =>
            lootInWords(
              scene,
              losses.flatMap(({ cards = [] }) => cards),
            ),
          )
        }`
      : plain[0].part.question;
  return html`${question(view.tide && isActing ? t("web-crown-tide") : asked)}
    <div class=${isActing ? "actions" : "actions few"}>${buttons}${boon}${update.auto && scene.stopAuto}</div>`;
}

/** Before any action, it is most likely a slip of the thumb. @param {P.Offer} offer @param {CrownScene["play"]} play */
async function skipTheTurn({ move, label }, play) {
  const asked = { title: t("web-crown-skip-title"), text: t("web-crown-skip-text"), action: label };
  if (await confirmed(asked)) play(move);
}

/** A challenge gives little time to look through one's hand. @param {CrownScene} scene @param {Option[]} top @param {Choice} choice */
function firstBoon({ faces }, top, choice) {
  const boon = top.find(({ part, barred }) => part.role === "card" && !barred);
  if (!boon) return null;
  const { name, effect } = faces[boon.part.value];
  const label = html`<span class="boon-name">${name}</span><small class="boon-effect">${effect}</small>`;
  return button(label, () => choice.choose(boon), {
    kind: classes("big quiet", boon.obvious && "glow"),
  });
}
