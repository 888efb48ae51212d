import { drawing } from "../../components/art.js";
import { t } from "../../language.js";
import { advance, beatsOf } from "./beats.js";
import { LiesDock } from "./dock.js";
import { seat, seatDetails } from "./seat.js";
import { Stage } from "./stage.js";

/** @type {import("../../match/scene.js").TableLook} */
export const seaOfLies = {
  seat,
  seatDetails,
  Stage,
  Dock: LiesDock,
  scenery: () => drawing("deck"),
  beats: beatsOf,
  advance,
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
