import { t } from "../../language.js";
import { html } from "../../ui.js";
import { characterCard, taleCard } from "./cards.js";
import { LiesDock } from "./dock.js";
import { seat, seatDetails } from "./seat.js";
import { Stage } from "./stage.js";

const REVEAL = 1500;

/** @type {import("../../match/scene.js").GameLook} */
export const seaOfLies = {
  get title() {
    return t("web-lies-title");
  },
  art: () =>
    html`<span class="fan" aria-hidden="true">${["feat", "hogwash", "secret"].map((kind) => taleCard(kind, "small"))}</span>`,
  card: characterCard,
  seat,
  seatDetails,
  Stage,
  Dock: LiesDock,
  suspense: (events) => (events.some(({ type }) => type === "sea-of-lies.Revealed") ? REVEAL : 0),
  flight: (event) =>
    event.type === "sea-of-lies.CrewMoved"
      ? { from: event.source, to: event.to, count: event.amount, kind: "token" }
      : null,
  hasSecrets: () => true,
  result: (/** @type {import("../../protocol.js").LiesView} */ view, number) => ({
    score: view.crew[number],
    unit: t("web-lies-crew", { crew: view.crew[number] }),
    how: view.winners.includes(number)
      ? t("web-lies-first")
      : view.second === number
        ? t("web-lies-second")
        : "",
  }),
};
