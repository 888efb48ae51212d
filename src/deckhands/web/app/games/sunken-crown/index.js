import { icon } from "../../components/icon.js";
import { t } from "../../language.js";
import { html } from "../../ui.js";
import { wholeCard } from "./cards.js";
import { CrownDock } from "./dock.js";
import { scoreInWords, seat, seatDetails } from "./seat.js";
import { light, Stage } from "./stage.js";

const DICE = 1900;

/** @param {string} kind @param {string} art */
const sample = (kind, art) => html`<span class="card small ${kind}">
  <span class="card-name">${t("web-crown-sample", { kind })}</span><span class="card-art">${icon(art)}</span>
</span>`;

/** @type {import("../../match/scene.js").GameLook} */
export const sunkenCrown = {
  get title() {
    return t("web-crown-title");
  },
  art: () => html`<span class="fan" aria-hidden="true">
    ${sample("yikes", "kraken-tentacle")}${sample("boon", "spyglass")}${sample("carry", "crown")}
  </span>`,
  card: wholeCard,
  seat,
  seatDetails,
  Stage,
  light,
  Dock: CrownDock,
  suspense(events) {
    const has = (/** @type {string} */ name) =>
      events.some(({ type }) => type === `sunken-crown.${name}`);
    return has("Settled") && (has("Rolled") || has("BoonPlayed")) ? DICE : 0;
  },
  flight(event) {
    const piece = { count: 1, kind: "loot" };
    if (event.type === "sunken-crown.Joined") return { from: "centre", to: event.seat, ...piece };
    if (event.type === "sunken-crown.Plundered" && event.cards.length)
      return { from: event.victim, to: event.seat, ...piece, count: event.cards.length };
    if (event.type !== "sunken-crown.Taken" || !event.card) return null;
    return { from: event.victim, to: event.seat ?? "centre", ...piece };
  },
  hasSecrets: (/** @type {import("../../protocol.js").CrownView} */ view) =>
    view.islands.some(({ fixed }) => fixed),
  result: (/** @type {import("../../protocol.js").CrownView} */ { platoons }, number) => ({
    score: platoons[number].score,
    unit: t("web-crown-points", { score: platoons[number].score }),
    how: scoreInWords(platoons[number]),
  }),
};
