/** @import { LiesScene } from "./cards.js" */

import { button } from "../../components/button.js";
import { openDialogs } from "../../components/dialog.js";
import { toast } from "../../components/toasts.js";
import { t } from "../../language.js";
import { Dock, question } from "../../match/dock.js";
import { optionsAfter, useChoice, useUnsent } from "../../match/offers.js";
import { classes, h, html, useEffect } from "../../ui.js";
import { byHand } from "./by-hand.js";
import { taleCard } from "./cards.js";
import { cardLast, handAndTales, Telling } from "./telling.js";

/** The time to read a claim that is believed unasked, and to doubt it after all, in milliseconds. */
const BEFORE_BELIEVING = 2200;

/** @typedef {{isOn: boolean, isDue: boolean, set: (isOn: boolean) => void}} Trust */

/** @param {{scene: LiesScene, own: import("../../ui.js").Content}} props */
export function LiesDock({ scene, own }) {
  const { update, view } = scene;
  const choice = useChoice(scene, cardLast(scene.latest.offers), `${scene.latest.prompt}`);
  const isAnswering = update.offers.length > 0 && view.phase === "contest";
  const isTelling = update.offers.length > 0 && !isAnswering;
  const trust = useTrust(scene, isAnswering);
  const body = isTelling
    ? view.by_hand
      ? byHand(scene, choice, own)
      : h(Telling, { scene, choice, own })
    : isAnswering
      ? answering(scene, own, trust)
      : idle(scene, own, trust);
  return h(Dock, { step: `${update.offers.length > 0} ${update.prompt} ${choice.path}`, body });
}

/**
 * Against bots, one may believe every tale until one's own turn. It still asks a target, and asks
 * when someone could win.
 * @param {LiesScene} scene @param {boolean} isAnswering @returns {Trust}
 */
function useTrust(scene, isAnswering) {
  const { update, me, beats } = scene;
  const ownTurn = beats.findLastIndex(({ turnOf }) => turnOf === me);
  const [isOn, set] = useUnsent(scene, "trust", false, `${ownTurn}`);
  const { targets, could_win } = update.outlook;
  const matters = targets.includes(me ?? -1) || could_win.length > 0;
  const isReading = openDialogs.use() > 0;
  const isDue = isOn && isAnswering && !matters && !isReading;
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(() => believe(scene), BEFORE_BELIEVING);
    return () => clearTimeout(timer);
  }, [isDue, update.prompt]);
  return { isOn, isDue, set };
}

/** @param {LiesScene} scene */
function believe({ update, play }) {
  const offer = update.offers.find(({ parts }) => parts[0].value === "pass");
  return offer && play(offer.move);
}

/** @param {LiesScene} scene @param {import("../../ui.js").Content} own @param {Trust} trust */
function idle(scene, own, trust) {
  const note = trust.isOn
    ? button(t("web-lies-stop-trusting"), () => trust.set(false), { kind: "quiet trust" })
    : html`<p class="hint">${t(standing(scene))}</p>`;
  return html`<div class="own-row">${own}${note}</div>${handAndTales(scene)}`;
}

/** The id of a message on one's part in the tale at hand. @param {LiesScene} scene */
function standing({ update: { answer }, view, events, me }) {
  if (answer) return answer === "pass" ? "web-lies-believed" : "web-lies-contested";
  if (view.phase !== "contest" || view.turn === me || view.waiting.includes(me ?? -1))
    return "web-lies-your-tales";
  const since = events.slice(events.findLastIndex(({ type }) => type === "sea-of-lies.Told"));
  const hasPassed = since.some((event) => event.type === "sea-of-lies.Passed" && event.seat === me);
  return hasPassed ? "web-lies-believed" : "web-lies-too-poor";
}

/** @param {LiesScene} scene @param {import("../../ui.js").Content} own @param {Trust} trust */
function answering(scene, own, trust) {
  const options = optionsAfter(scene.update.offers, []).sort((one, other) =>
    one.key.localeCompare(other.key),
  );
  function startTrusting() {
    trust.set(true);
    return believe(scene);
  }
  const trusting = trust.isOn
    ? button(t("web-lies-stop-trusting"), () => trust.set(false), { kind: "plain trust" })
    : button(t("web-lies-trust"), startTrusting, { kind: "plain trust" });
  return html`<div class="own-row">${own}${scene.view.hand.map((kind) => taleCard(kind, "small", { caption: t("web-lies-you-hold") }))}</div>
    ${question(html`<span class="unseen">${options[0].part.question} </span>${options[0].part.detail}`)}
    ${scene.clock}
    <div class="answers">
      ${options.map(({ part, stakes, barred, obvious, offers }) =>
        button(
          html`<strong>${part.label}</strong><small>${stakes}</small>`,
          () => (barred ? toast(barred) : scene.play(offers[0].move)),
          {
            kind: classes(
              part.value === "contest" ? "danger liar" : "quiet believe",
              obvious && "glow",
              trust.isDue && "due",
            ),
            barred: Boolean(barred),
          },
        ),
      )}
      ${scene.isSolo && trusting}
    </div>`;
}
