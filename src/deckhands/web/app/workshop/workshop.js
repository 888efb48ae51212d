// The pack editor.
/** @import * as P from "../protocol.js" */
import { replaceDraft } from "../drafts.js";
import { GAMES } from "../games/index.js";
import { getWorkshop, readPack } from "../net/packs.js";
import { useLoaded } from "../net/use-loaded.js";
import { button, linkButton } from "../parts/button.js";
import { credits } from "../parts/credits.js";
import { FileButton } from "../parts/files.js";
import { problem, useTitle, waiting } from "../parts/page.js";
import { Refusal } from "../parts/refusal.js";
import { go } from "../routing.js";
import { capitalised, h, html, useMemo, useRef, useState } from "../ui.js";
import { BalanceDialog } from "./balance-dialog.js";
import { remarks, textField } from "./fields.js";
import { DownloadDialog, StartAgainDialog } from "./file-dialogs.js";
import { Gallery } from "./gallery.js";
import { Launch } from "./launch.js";
import { useDraft } from "./use-draft.js";
import { usePreview } from "./use-preview.js";

const NOT_KEPT = "This browser cannot keep your draft. Download it before you leave.";

/** @param {{game: string}} props */
export function WorkshopScreen({ game }) {
  const { value: workshop, error, retry } = useLoaded(() => getWorkshop(game), []);
  useTitle("Your own cards");
  if (error) return problem(error, button("Try again", retry));
  return workshop ? h(Workshop, { workshop }) : waiting();
}

/** @param {{workshop: P.Workshop}} props */
function Workshop({ workshop }) {
  const house = useMemo(() => ({ ...workshop.house, name: "My cards" }), []);
  const desk = useDraft(house);
  const { draft } = desk;
  const [opened, open] = useState(/** @type {number | null} */ (null));
  const [dialog, setDialog] = useState(/** @type {import("../ui.js").Content} */ (null));
  const [passedOver, setPassedOver] = useState(
    /** @type {P.Problem[]} */ (history.state?.remarks ?? []),
  );
  const verdict = usePreview(draft, desk.keys, opened === null);
  const page = useRef(/** @type {HTMLElement | null} */ (null));
  const onClose = () => setDialog(null);

  /** @param {File} file */
  async function openFile(file) {
    try {
      const { draft: read, remarks } = await readPack(file);
      if (read.game === draft.game) {
        desk.replace(read);
        setPassedOver(remarks);
      } else {
        replaceDraft(read);
        go(`cards/${read.game}`, { ...history.state, remarks });
      }
    } catch (error) {
      const text = /** @type {Error} */ (error).message;
      setDialog(h(Refusal, { title: `${file.name} cannot be opened`, text, onClose }));
    }
  }
  function showMistake() {
    const [{ key }] = verdict.mistakes;
    const place = page.current?.querySelector("[aria-invalid=true], .remark.problem");
    if (key !== undefined) open(key);
    else if (place instanceof HTMLElement) {
      place.scrollIntoView({ block: "center" });
      place.focus({ preventScroll: true });
    }
  }

  const ofThePack = verdict.findings.filter(({ key }) => key === undefined);
  /** @param {string} key */
  const about = (key) => ofThePack.filter(({ field }) => field === key);
  const { numbers } = workshop.form;
  const general = ofThePack.filter(
    ({ field }) => field !== "name" && !numbers.some(({ key }) => key === field),
  );
  /** @param {P.RuleNumber} number */
  const ruleField = ({ key, label, usual }) =>
    textField({
      id: `rule-${key}`,
      label,
      holds: "number",
      value: draft.rules[key] ?? `${usual}`,
      placeholder: `${usual}`,
      hint: Number(draft.rules[key] || usual) === usual ? "" : `Usually ${usual}.`,
      set: (text) => desk.update({ rules: { ...draft.rules, [key]: text } }),
      findings: about(key),
    });
  const quiet = { kind: "quiet" };
  const others = Object.keys(GAMES).filter((game) => game !== draft.game);
  const isSound = !verdict.mistakes.length;

  return html`<main class="page workshop" ref=${page}><div class="scrolling">
      <header class="lobby-head">
        <div class="box-art">${GAMES[draft.game].art()}</div>
        <div>
          <h1>Your own cards</h1>
          <p>${`For ${GAMES[draft.game].title}. Type in the cards from your box, or invent some. Your draft stays in this browser.`}</p>
        </div>
      </header>
      <section class="panel stack" aria-label="The pack">
        ${textField({ id: "pack-name", label: "The pack's name", value: draft.name, set: (name) => desk.update({ name }), findings: about("name") })}
        <div class="row">
          ${h(FileButton, { label: "Open a file", onFile: openFile, look: quiet })}
          ${button("Download", () => setDialog(h(DownloadDialog, { draft, isSound, onClose })), quiet)}
          ${button("Check the balance", () => (isSound ? setDialog(h(BalanceDialog, { draft, onClose })) : showMistake()), quiet)}
          ${button(desk.earlier.length ? "Start again, or go back" : "Start again", () => setDialog(h(StartAgainDialog, { house, earlier: desk.earlier, start: desk.replace, onClose })), quiet)}
        </div>
        <details class="folded" open=${numbers.some(({ key }) => about(key).length) || undefined}>
          <summary>Rule numbers</summary><div class="entries">${numbers.map(ruleField)}</div>
        </details>
      </section>
      <div class="stack findings" role="status">
        ${[!desk.isKept && NOT_KEPT, verdict.error].map((text) => text && html`<p class="remark warning">${text}</p>`)}
        ${remarks(general, "The pack")}
        ${passedOver.map(({ place, text }) => html`<p class="hint">${`${capitalised(place)} of the file: ${text}.`}</p>`)}
        ${verdict.trial && html`<p class="remark sound">${`No mistakes. ${verdict.trial}`}</p>`}
      </div>
      ${h(Gallery, { workshop, desk, verdict, opened, open })}
      <div class="row centred">
        ${others.map((game) => linkButton(`Cards for ${GAMES[game].title}`, `cards/${game}`))}
        ${linkButton("Home", "", { icon: "house" })}
      </div>
      ${credits()}
    </div>
    ${h(Launch, { draft, verdict, showMistake })}
    ${dialog}
  </main>`;
}
