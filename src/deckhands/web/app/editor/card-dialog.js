// The dialog that edits one card, beside its preview.
/** @import * as P from "../protocol.js" */
/** @import { Finding, Sketch } from "./use-preview.js" */
/** @import { Content } from "../ui.js" */

import { button } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { Dialog } from "../components/dialog.js";
import { choices } from "../components/forms.js";
import { GAMES } from "../games/index.js";
import { capitalised, listed, t } from "../language.js";
import { h, html, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { EffectMenus } from "./effect-menus.js";
import { FacePicker } from "./face-picker.js";
import { Fold, focusOnMistake, remarks, textField } from "./fields.js";
import { IconPicker } from "./icon-picker.js";

/** @typedef {Record<string, string>} Card */

/** The server translates our own cards' names. Until it has seen a name, that is shown as typed. @param {Card} card @param {Sketch} [sketch] */
export function shownName({ name }, sketch) {
  const typed = name?.trim() ?? "";
  return typed && sketch && sketch.card.name === name ? sketch.face.name || typed : typed;
}

/** @param {string} game @param {Card} card @param {Sketch} [sketch] */
export const looks = (game, card, sketch) =>
  sketch
    ? GAMES[game].card(
        { ...sketch.face, name: shownName(card, sketch) || t("editor-no-name") },
        true,
      )
    : html`<span class="card blank" />`;

/** @param {P.Column} column @param {Card} card */
const applies = ({ kinds }, card) => !kinds.length || kinds.includes(card.kind?.toLowerCase());

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.game
 * @param {P.Form} props.form
 * @param {Card} props.card
 * @param {Sketch} [props.sketch]
 * @param {Finding[]} props.findings
 * @param {string} [props.trouble]
 * @param {object} [props.atMistake] Each new one puts the focus on the card's first mistake.
 * @param {(card: Card) => void} props.onChange
 * @param {() => void} props.onClose
 * @param {Content} props.more Buttons about the whole card.
 * @param {Content} props.foot
 */
export function CardDialog(props) {
  const { title, game, form, card, sketch, findings, trouble, onChange, onClose } = props;
  const [helped, setHelped] = useState(""); // the column whose menus or pictures are open
  const setAside = useRef(/** @type {Card} */ ({}));
  const faulted = useRef(new Set()).current; // a field that was shown for its mistake stays
  const picture = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {P.Column} column */
  const about = ({ key }) => findings.filter(({ field }) => field === key);

  useEffect(
    () => void document.querySelector(".builder")?.scrollIntoView({ block: "nearest" }),
    [helped],
  );

  useLayoutEffect(() => {
    if (props.atMistake) focusOnMistake(picture.current?.parentElement);
  }, [props.atMistake]);
  // The picture's room never shrinks, or the fields below it would move up as they are typed in.
  useLayoutEffect(() => {
    if (picture.current) picture.current.style.minHeight = `${picture.current.offsetHeight}px`;
  }, [sketch]);

  /** What the new kind has no use for is set aside, in case the old kind comes back. @param {string} kind */
  async function setKind(kind) {
    const lost = form.columns.filter(
      (column) =>
        card[column.key]?.trim() &&
        card[column.key] !== form.new_card[column.key] &&
        !applies(column, { kind }),
    );
    const fields = lost.map(({ key, label }) =>
      t("editor-kind-field", { label, value: card[key] }),
    );
    const question = {
      title: t("editor-kind-title", { kind: t("editor-word", { word: kind }) }),
      text: t("editor-kind-text", { fields: listed(fields) }),
      action: t("editor-kind-yes"),
    };
    if (lost.length && !(await confirmed(question))) return;
    setAside.current = { ...setAside.current, ...card };
    const next = { ...setAside.current, kind };
    const kept = form.columns.filter((column) => column.key in next && applies(column, next));
    onChange(Object.fromEntries(kept.map(({ key }) => [key, /** @type {Card} */ (next)[key]])));
  }

  /** @param {P.Column} column */
  function entry(column) {
    const { key, label, holds, words, hint } = column;
    const [value, isHelped] = [card[key] ?? "", helped === key];
    const set = (/** @type {string} */ text) => onChange({ ...card, [key]: text });
    if (words.length && holds !== "words") {
      /** @type {[string, string, string][]} */
      const options = words.map((word) => [word, capitalised(t("editor-word", { word })), hint]);
      return html`<div class="entry" key=${key}>
        ${choices(label, options, value, key === "kind" ? setKind : set)}${remarks(about(column))}
      </div>`;
    }
    const field = { id: `card-${key}`, label, value, set, holds, hint, findings: about(column) };
    const shown = key === "name" && shownName(card, sketch);
    if (shown && shown !== value.trim()) field.hint = t("editor-our-name", { name: shown });
    const help = () => setHelped(isHelped ? "" : key);
    if (key === "face") {
      const look = sketch?.face.look ?? {};
      return h(FacePicker, {
        key,
        field: { ...field, holds: key },
        traits: form.traits,
        look,
        isOpen: isHelped,
        help,
      });
    }
    if (holds !== "effect" && holds !== "icon") return textField(field);
    const caption = html`${holds === "icon" ? t("editor-find") : t("editor-menus")}<span class="unseen"> ${t("editor-for-field", { label })}</span>`;
    // A card with several effects has a line for each, in the order of their columns.
    const place = form.columns.filter((one) => one.holds === "effect").indexOf(column);
    const reading = sketch?.face.effect || sketch?.face.lines[place]?.text;
    return textField({
      ...field,
      hint: holds === "effect" && value ? reading : hint,
      beside: button(caption, help, { kind: "quiet", pressed: isHelped }),
      below:
        isHelped &&
        (holds === "icon"
          ? h(IconPicker, {
              kind: sketch?.face.kind ?? "carry",
              start: card.name ?? "",
              chosen: value,
              choose: set,
            })
          : h(EffectMenus, {
              menus: form.menus,
              kind: card.kind,
              text: value,
              recipe: sketch?.recipes[key],
              isFresh: (sketch?.card[key] ?? "") === value,
              set,
            })),
    });
  }

  const isPerson = form.columns.some((column) => column.key === "face" && applies(column, card));
  /** A person shows a portrait, and no icon. @param {P.Column} column */
  const isInUse = (column) =>
    column.holds !== "words" && !(isPerson && column.holds === "icon") && applies(column, card);
  for (const { field } of findings) faulted.add(field);
  const shown = form.columns.filter((column) => isInUse(column) || faulted.has(column.key));
  const rare = shown.filter(({ rare }) => rare);
  const general = findings.filter(({ field }) => !shown.some(({ key }) => key === field));
  const body = html`<div class="card-editor">
    <div class="card-looks" ref=${picture}>${looks(game, card, sketch)}</div>
    <div class="entries">
      ${shown.filter(({ rare }) => !rare).map(entry)}
      ${h(Fold, { label: t("editor-more"), opens: rare.some((column) => about(column).length), body: rare.map(entry) })}
      ${remarks(general)}
      <div class="row">${props.more}</div>
    </div>
  </div>`;
  const foot = [
    trouble && html`<p class="remark warning" role="status">${trouble}</p>`,
    props.foot,
  ];
  return h(Dialog, { title, kind: "editing", onClose, body, foot });
}
