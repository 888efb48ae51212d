// Buttons for the teller to move crew by hand, for an effect that the rules cannot read.
/** @import { Choice, Option } from "../../match/offers.js" */
/** @import { LiesScene } from "./cards.js" */

import { button, iconButton } from "../../components/button.js";
import { t } from "../../language.js";
import { question } from "../../match/dock.js";
import { classes, html } from "../../ui.js";

/** @param {LiesScene} scene @param {Choice} choice @param {import("../../ui.js").Content} own */
export function byHand(scene, choice, own) {
  const { options, path } = choice;
  /** @param {Option} option */
  function take(option) {
    const [offer] = option.offers;
    if (offer.parts.length === path.length + 1) scene.play(offer.move);
    else choice.choose(option);
  }
  const asked = path.length ? options[0].part.question : t("web-lies-do-as-it-says");
  const sofar = options[0].offers[0].parts
    .slice(1, path.length)
    .map(({ role, label }) =>
      t(role === "from" ? "web-lies-from" : "web-lies-to", { place: label }),
    );
  return html`<div class="own-row">
      ${path.length ? iconButton(t("web-match-back"), "back", choice.back) : own}
      ${question(html`${sofar.length > 0 && html`<small>${sofar.join(" ")}</small>`}${asked}`)}
    </div>
    <div class=${classes("by-hand", options[0].part.role)}>
      ${options.map((option) => button(option.part.label, () => take(option), { kind: !path.length && option === options[0] ? "" : "quiet" }))}
    </div>`;
}
