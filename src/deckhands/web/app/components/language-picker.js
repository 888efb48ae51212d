import { chooseLanguage, LANGUAGES, language, t } from "../language.js";
import { classes, h, html, useState } from "../ui.js";
import { icon } from "./icon.js";
import { toast } from "./toasts.js";

/** The browser's own menu lies unseen over a button, so it works inside a dialog too. @param {{isRound: boolean}} props */
function LanguagePicker({ isRound }) {
  const current = language.use();
  const [coming, setComing] = useState("");
  /** @param {{target: {value: string}}} event */
  async function choose({ target: { value: tag } }) {
    setComing(tag);
    if (!(await chooseLanguage(tag))) toast(t("web-language-failed"));
    setComing((latest) => (latest === tag ? "" : latest));
  }
  return html`<span class=${classes("button quiet language-picker", isRound && "round")}>
    ${icon("wireframe-globe")}
    ${!isRound && html`<span aria-hidden="true" translate=${false}>${LANGUAGES[current]}</span>`}
    <select aria-label=${t("web-language")} title=${t("web-language")} value=${coming || current} onChange=${choose}>
      ${Object.entries(LANGUAGES).map(([tag, name]) => html`<option value=${tag} lang=${tag} translate=${false}>${name}</option>`)}
    </select>
  </span>`;
}

/** A globe with the language's name, or alone where there is little room. @param {{isRound?: boolean}} [look] */
export const languagePicker = ({ isRound = false } = {}) => h(LanguagePicker, { isRound });
