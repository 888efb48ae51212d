/** @import { LiesScene } from "./cards.js" */

import { button } from "../../components/button.js";
import { toast } from "../../components/toasts.js";
import { t } from "../../language.js";
import { Dock, question } from "../../match/dock.js";
import { optionsAfter, useChoice } from "../../match/offers.js";
import { classes, h, html } from "../../ui.js";
import { byHand } from "./by-hand.js";
import { taleCard, taleLines } from "./cards.js";
import { Telling } from "./telling.js";

/** @param {{scene: LiesScene, own: import("../../ui.js").Content}} props */
export function LiesDock({ scene, own }) {
  const { update, view } = scene;
  const choice = useChoice(scene, scene.latest.offers, `${scene.latest.prompt}`);
  const isAnswering = update.offers.length > 0 && view.phase === "contest";
  const isTelling = update.offers.length > 0 && !isAnswering;
  const body = isTelling
    ? view.by_hand
      ? byHand(scene, choice, own)
      : h(Telling, { scene, choice, own })
    : isAnswering
      ? answering(scene, own)
      : idle(scene, own);
  return h(Dock, { step: `${update.offers.length > 0} ${update.prompt} ${choice.path}`, body });
}

/** @param {LiesScene} scene @param {import("../../ui.js").Content} own */
function idle({ view, faces, me, update }, own) {
  const said = { contest: t("web-lies-contested"), pass: t("web-lies-believed") };
  return html`<div class="own-row">${own}${update.answer && html`<p>${said[update.answer]}</p>`}</div>
    <div class="resting">
      ${view.hand.slice(0, 2).map((kind) => taleCard(kind))}
      ${view.hand.length < 2 && taleLines(faces[view.seats[me ?? 0]])}
    </div>`;
}

/** @param {LiesScene} scene @param {import("../../ui.js").Content} own */
function answering(scene, own) {
  const options = optionsAfter(scene.update.offers, []).sort((one, other) =>
    one.key.localeCompare(other.key),
  );
  return html`<div class="own-row">${own}${scene.view.hand.map((kind) => taleCard(kind, "small", { caption: t("web-lies-you-hold") }))}</div>
    ${question(html`<span class="unseen">${options[0].part.question} </span>${options[0].part.detail}`)}
    ${scene.clock}
    <div class="answers">
      ${options.map(({ part, stakes, barred, obvious, offers }) =>
        button(
          html`<strong>${part.label}</strong><small>${stakes}</small>`,
          () => (barred ? toast(barred) : scene.play(offers[0].move)),
          {
            kind: classes(part.value === "contest" ? "danger liar" : "quiet", obvious && "glow"),
            barred: Boolean(barred),
          },
        ),
      )}
    </div>`;
}
