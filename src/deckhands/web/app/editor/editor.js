// The pack editor.
/** @import * as P from "../protocol.js" */
/** @import { Copy } from "../draft-storage.js" */

import { button, linkButton } from "../components/button.js";
import { credits } from "../components/credits.js";
import { useDialog } from "../components/dialog.js";
import { FileButton } from "../components/files.js";
import { toggle } from "../components/forms.js";
import { languagePicker } from "../components/language-picker.js";
import { problem, useTitle, waiting } from "../components/page.js";
import { Refusal } from "../components/refusal.js";
import { toast } from "../components/toasts.js";
import { addCopy, listCopies, nameOf, recallCopy } from "../draft-storage.js";
import { GAMES } from "../games/index.js";
import { language, sentences, t } from "../language.js";
import { fileRemarks } from "../lobby/pack.js";
import { getEditorSetup, readPack } from "../net/packs.js";
import { transport } from "../net/transport.js";
import { useLoaded } from "../net/use-loaded.js";
import { go, replaceAddress, route } from "../routing.js";
import { temporaryNote } from "../screens/temporary.js";
import { h, html, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { addressOf, findDraft, goInEditor, openCopy } from "./address.js";
import { BalanceDialog, useBalance } from "./balance-dialog.js";
import { Fold, focusOnMistake, remarks, textField, useSteadyFocus } from "./fields.js";
import { DownloadDialog, StartAgainDialog } from "./file-dialogs.js";
import { Gallery } from "./gallery.js";
import { PrivateLinkDialog, ShareDialog } from "./links-dialogs.js";
import { PlayButtons } from "./play-buttons.js";
import { notice, useSaveStatus } from "./save-status.js";
import { SharedDraft } from "./shared-draft.js";
import { cameFromTable, hostedTable } from "./table-pack.js";
import { useDraft } from "./use-draft.js";
import { usePreview } from "./use-preview.js";

const QUIET = { kind: "quiet" };

/** They stay the same while the server runs, so a draft can be opened while it is away. By game and language. @type {Record<string, P.EditorSetup>} */
const setups = {};

/** @param {string} game */
async function setupFor(game) {
  const key = `${game} ${language.value}`;
  setups[key] ??= await getEditorSetup(game);
  return setups[key];
}

/** @param {P.EditorSetup} setup */
const houseOf = ({ house }) => ({ ...house, name: t("editor-first-name") });

/** @param {string} game */
async function load(game) {
  const found = await findDraft(houseOf(await setupFor(game)));
  const { draft } = "copy" in found ? found.copy : found.shared;
  return { ...found, setup: await setupFor(draft.game) };
}

/** @param {{game: string}} props */
export function EditorScreen({ game }) {
  route.use();
  const [, redraw] = useState({});
  // Another draft's link may be put in the address bar while a sheet is open.
  useEffect(() => {
    const follow = () => redraw({});
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const address = [location.hash, history.state?.draft, history.state?.table];
  const { value, error, retry } = useLoaded(() => load(game), address);
  if (error) {
    const toOwn = button(t("editor-to-own"), () => go(`cards/${game}`), QUIET);
    return problem(error, [button(t("web-try-again"), retry), game in GAMES && toOwn]);
  }
  if (!value) return waiting();
  return "copy" in value ? h(Editor, { ...value, key: value.copy.id }) : h(SharedDraft, value);
}

/** @param {{setup: P.EditorSetup, copy: Copy}} props */
function Editor({ setup, copy: first }) {
  const desk = useDraft(first);
  const { draft, copy } = desk;
  const [opened, open] = useState(/** @type {import("./gallery.js").Opened | null} */ (null));
  const [dialog, setDialog] = useDialog();
  const [showsBalance, setShowsBalance] = useState(false);
  const [, redraw] = useState({});
  const verdict = usePreview(draft, desk.keys, opened === null);
  const [check, keeping] = [useBalance(desk), useSaveStatus(copy)];
  const page = useRef(/** @type {HTMLElement | null} */ (null));
  const onClose = () => setDialog(null);
  const hasLinks = !transport.device;
  useSteadyFocus();
  // A bookmark and the browser's history then have the private link, under the draft's name.
  useTitle(
    copy.token && hasLinks ? t("editor-tab", { pack: nameOf(draft) }) : t("web-home-own-cards"),
  );
  useLayoutEffect(() => {
    if (recallCopy(copy.id)) replaceAddress(addressOf(copy), { ...history.state, draft: copy.id });
  }, [copy.token, first]);

  /** @param {File} file */
  async function openFile(file) {
    try {
      const read = await readPack(file);
      openCopy(addCopy(read.draft), read.remarks);
      if (!copy.isUntouched) toast(t("editor-old-is-kept", { pack: nameOf(draft) }));
    } catch (error) {
      const text = /** @type {Error} */ (error).message;
      setDialog(() =>
        h(Refusal, { title: t("editor-file-refused", { file: file.name }), text, onClose }),
      );
    }
  }
  function showMistake() {
    const [{ key }] = verdict.mistakes;
    open(key === undefined ? null : { key, atMistake: true });
    if (key === undefined) queueMicrotask(() => focusOnMistake(page.current));
  }
  const isSound = !verdict.mistakes.length;
  function checkBalance() {
    const isKnown = check.isUnseen || (check.news.balance && check.asked?.draft === draft);
    if (!isKnown && !isSound) return showMistake();
    if (!isKnown) check.start();
    setShowsBalance(true);
  }
  const checking = check.isRunning ? t("editor-balance-checking") : t("editor-balance-see");

  /** @type {P.Problem[]} */
  const onFile = history.state?.remarks ?? [];
  function dismissRemarks() {
    replaceAddress(addressOf(copy), { ...history.state, remarks: undefined });
    redraw({});
  }
  const ofThePack = verdict.findings.filter(({ key }) => key === undefined);
  /** @param {string} key */
  const about = (key) => ofThePack.filter(({ field }) => field === key);
  const { numbers } = setup.form;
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
      hint: t("editor-usually", { usual: `${usual}` }),
      set: (text) => desk.update({ rules: { ...draft.rules, [key]: text } }),
      findings: about(key),
    });
  /** @param {P.RuleNumber} number */
  const ruleSwitch = ({ key, label, house_rule }) => html`<div class="switch" key=${key}>
    ${toggle(t("web-lobby-house-rule", { label }), Number(draft.rules[key]) === 1, (isOn) => desk.update({ rules: { ...draft.rules, [key]: isOn ? "1" : "0" } }))}
    <p class="hint">${house_rule}</p>${remarks(about(key))}
  </div>`;
  const others = Object.keys(GAMES).filter((game) => game !== draft.game);
  const hasEarlier = listCopies(draft.game).some(({ id }) => id !== copy.id);
  const table = hostedTable();
  const trouble = keeping.trouble || verdict.error;
  const mend = t("editor-to-mend", { count: verdict.mistakes.length });

  return html`<main class="page editor" ref=${page}><div class="scrolling">
      <header class="lobby-head">
        <div class="box-art">${GAMES[draft.game].art()}</div>
        <div>
          ${languagePicker({ isRound: true })}
          <h1>${t("web-home-own-cards")}</h1>
          <p>${t("editor-for-game", { game: GAMES[draft.game].title })}</p>
          ${others.map((game) => button(t("editor-other-game", { game: GAMES[game].title }), () => goInEditor(`cards/${game}`), { kind: "plain" }))}
        </div>
      </header>
      ${table && copy.isUntouched && cameFromTable(copy) && html`<p class="hint">${sentences(t("editor-at-table", { code: table.code }), hasEarlier && t("editor-drafts-are-kept"))}</p>`}
      ${onFile.length > 0 && html`<section class="stack" aria-label=${t("editor-about-file")}>${fileRemarks(onFile)}${button(t("editor-have-read"), dismissRemarks, QUIET)}</section>`}
      <section class="panel stack" aria-label=${t("editor-pack")}>
        ${textField({ id: "pack-name", label: t("editor-pack-name"), value: draft.name, set: (name) => desk.update({ name }), findings: about("name") })}
        <p class="hint keeping">${keeping.state}</p>
        ${temporaryNote()}
        <div class="pack-tools">
          ${hasLinks && button(t("editor-private"), () => setDialog(() => h(PrivateLinkDialog, { id: copy.id, onClose })), QUIET)}
          ${hasLinks && button(t("editor-share"), () => setDialog(() => h(ShareDialog, { id: copy.id, onClose })), { ...QUIET, icon: "share" })}
          ${h(FileButton, { label: t("editor-open-file"), onFile: openFile, look: QUIET })}
          ${button(t("editor-download"), () => setDialog(() => h(DownloadDialog, { draft, isSound, onClose })), QUIET)}
          ${button(check.isUnseen ? checking : t("editor-balance-check"), checkBalance, QUIET)}
          ${button(hasEarlier ? t("editor-again-or-back") : t("editor-again"), () => setDialog(() => h(StartAgainDialog, { house: houseOf(setup), id: copy.id, onClose })), QUIET)}
        </div>
        ${h(Fold, { label: t("editor-numbers"), opens: numbers.some(({ key }) => about(key).length), body: numbers.map((one) => (one.house_rule ? ruleSwitch(one) : ruleField(one))) })}
      </section>
      <div class="stack findings" role="status">
        ${remarks(general)}
        ${isSound && !verdict.error && html`<p class="remark sound">${verdict.draft ? sentences(t("editor-no-mistakes"), verdict.trial) : t("editor-reading")}</p>`}
      </div>
      ${h(Gallery, { setup, desk, verdict, opened, open, showMistake, trouble: keeping.news || trouble })}
      <div class="row centred">
        ${table && linkButton(t("editor-back-to-table", { code: table.code }), `t/${table.code}`)}
        ${linkButton(t("web-go-home"), "", { icon: "house" })}
      </div>
      ${credits()}
    </div>
    <div class="editor-foot">
      ${notice(copy)}
      <div role="status">${trouble && html`<p class="remark warning">${trouble}</p>`}</div>
      ${isSound ? h(PlayButtons, { draft, copy }) : html`<div class="launch">${button(mend, showMistake, { kind: "big danger" })}</div>`}
    </div>
    ${dialog}
    ${showsBalance && h(BalanceDialog, { check, desk, openCard: (key) => open({ key }), onClose: () => setShowsBalance(false) })}
  </main>`;
}
