// A card's `face` field, chosen by eye.
/** @import { Field } from "./fields.js" */

import { colourClass, portrait } from "../components/art.js";
import { button } from "../components/button.js";
import { t } from "../language.js";
import { html, useState } from "../ui.js";
import { textField } from "./fields.js";

/** @typedef {Record<string, string>} Look */
/** @typedef {Record<string, string[]>} Traits */

const MOODS = /** @type {const} */ (["calm", "smug", "shocked", "cross", "glad"]);

/** Each page of the picker, with the trait that colours it. @type {Record<string, string>} */
const PAGES = {
  hat: "hat-colour",
  hair: "hair-colour",
  beard: "hair-colour",
  head: "skin",
  eyes: "",
  brows: "",
  nose: "",
  mouth: "",
  extra: "",
  clothes: "clothes-colour",
};
/** The face itself stays, since a beak or a skull's teeth suit few heads. */
const OUTFIT = ["hat", "hat-colour", "hair", "hair-colour", "extra", "clothes", "clothes-colour"];

/** @param {Look} look @param {import("../components/art.js").Mood} [mood] */
const shown = (look, mood) => portrait({ look, kind: "character", icon: "" }, mood);

/** What can be read of the field, so that a choice shows before the server has seen it. @param {string} text @param {Traits} traits */
function chosenIn(text, traits) {
  const spelt = text.toLowerCase().replaceAll("color", "colour").replaceAll("gray", "grey");
  const entries = spelt.split(/[,;\n]/).map((entry) => entry.match(/[^\s:=_-]+/g)?.join("-"));
  return Object.fromEntries(
    Object.entries(traits).flatMap(([trait, words]) =>
      words.filter((word) => entries.includes(`${trait}-${word}`)).map((word) => [trait, word]),
    ),
  );
}

/**
 * @param {object} props
 * @param {Field} props.field
 * @param {Traits} props.traits
 * @param {Look} props.look As the server last saw the card.
 * @param {boolean} props.isOpen
 * @param {() => void} props.help Opens or closes it.
 */
export function FacePicker({ field, traits, look: seen, isOpen, help }) {
  const [page, setPage] = useState("hat");
  const chosen = chosenIn(field.value, traits);
  const look = { ...seen, ...chosen };
  const isReady = Boolean(seen.head);

  /** @param {Look} changes */
  function choose(changes) {
    const entries = Object.entries({ ...chosen, ...changes });
    field.set(entries.map((entry) => entry.join(" ")).join(", "));
  }
  /** @param {string} trait */
  const anyOf = (trait) => traits[trait][Math.floor(Math.random() * traits[trait].length)];
  const surprise = () => choose(Object.fromEntries(OUTFIT.map((trait) => [trait, anyOf(trait)])));

  /** @param {string} trait @param {string} word @param {string} kind @param {import("../ui.js").Content} [picture] */
  const option = (trait, word, kind, picture) =>
    html`<button type="button" class=${kind} key=${word} lang="en" translate=${false} title=${word} aria-label=${word}
      aria-pressed=${look[trait] === word} onClick=${() => choose({ [trait]: word })}>${picture}</button>`;

  const colour = PAGES[page];
  const bare = page === "hair" ? { ...look, hat: "none" } : look; // or the hat would hide the choice
  const picker =
    isOpen &&
    isReady &&
    html`<div class="builder stack">
      <div class="face-moods">${MOODS.map((mood) => shown(look, mood))}</div>
      <div class="face-traits" role="group" aria-label=${t("editor-face-parts")}>
        ${Object.keys(PAGES).map((part) => button(t("editor-face-part", { part }), () => setPage(part), { kind: "quiet", pressed: part === page }))}
      </div>
      <div class="pictures" role="group" aria-label=${t("editor-face-shapes")}>
        ${traits[page].map((word) => option(page, word, "button quiet", shown({ ...bare, [page]: word })))}
      </div>
      ${
        colour &&
        html`<div class="swatches" role="group" aria-label=${t("editor-face-colours")}>
          ${traits[colour].map((word) => option(colour, word, `swatch ${colourClass(colour, word)}`))}
        </div>`
      }
      <div class="row">
        ${button(t("editor-face-surprise"), surprise, { kind: "quiet" })}
        ${button(t("editor-face-reset"), () => field.set(""), { kind: "quiet" })}
      </div>
    </div>`;

  const caption = html`${t("editor-face-change")}<span class="unseen"> ${t("editor-for-field", { label: field.label })}</span>`;
  const opener = button(caption, help, { kind: "quiet", pressed: isOpen });
  // The text is shown only once it has had a mistake, which can come from a file.
  const [wasWrong, setWasWrong] = useState(false);
  if (field.findings.length && !wasWrong) setWasWrong(true);
  if (wasWrong || field.findings.length)
    return textField({ ...field, beside: opener, below: picker });
  return html`<div class="entry" role="group" aria-labelledby=${`${field.id}-label`}>
    <span class="choices-label" id=${`${field.id}-label`}>${field.label}</span>
    <div class="face-now">
      ${isReady && shown(look)}
      <p class="hint">${field.value ? t("editor-face-chosen") : t("editor-face-usual")}</p>
      ${opener}
    </div>
    ${picker}
  </div>`;
}
