import { t } from "../../language.js";
import { advance } from "./advance.js";
import { beatsOf } from "./beats.js";
import { CrownDock } from "./dock.js";
import { scoreInWords, seat, seatDetails } from "./seat.js";
import { Stage, scenery } from "./stage.js";

/** @type {import("../../match/scene.js").TableLook} */
export const sunkenCrown = {
  seat,
  seatDetails,
  Stage,
  scenery,
  Dock: CrownDock,
  beats: beatsOf,
  advance,
  hasSecrets: (/** @type {import("../../protocol.js").CrownView} */ view) =>
    view.islands.some(({ fixed }) => fixed),
  result: (/** @type {import("../../protocol.js").CrownView} */ { platoons }, number) => ({
    score: platoons[number].score,
    unit: t("web-crown-points", { score: platoons[number].score }),
    how: scoreInWords(platoons[number]),
  }),
};
