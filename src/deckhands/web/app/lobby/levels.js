import { t } from "../language.js";

/** A bot's level, as a label. @param {string} level */
export const levelName = (level) => t("web-level", { level });
