// The balance check: bots play the draft, and the lab reports.
/** @import * as P from "../protocol.js" */
/** @import { Desk } from "./use-draft.js" */

import { button } from "../components/button.js";
import { Dialog } from "../components/dialog.js";
import { download } from "../components/files.js";
import { capitalised, language, t } from "../language.js";
import { checkBalance } from "../net/packs.js";
import { h, html, useEffect, useState } from "../ui.js";
import { chart, report } from "./balance-report.js";
import { baselinesOf, keepBaseline } from "./baselines.js";

/**
 * @typedef {object} Asked What a check is of.
 * @property {P.Draft} draft
 * @property {number[]} keys Its cards' keys, which find them again after others come and go.
 * @property {import("./baselines.js").Baselines} baselines
 */

/** A check goes on while its sheet is closed, so that its owner can work as they wait. @param {Desk} desk */
export function useBalance(desk) {
  const [news, setNews] = useState(/** @type {Partial<P.BalanceNews>} */ ({}));
  const [asked, setAsked] = useState(/** @type {Asked | null} */ (null));
  const [run, setRun] = useState(/** @type {AbortController | null} */ (null));
  const [tag, setTag] = useState("");
  useEffect(() => {
    if (!run || !asked) return;
    /** @param {Partial<P.BalanceNews>} latest */
    const hear = (latest) => {
      if (latest.balance) keepBaseline(desk.copy.id, "checked", asked.draft);
      setNews((before) => ({ ...latest, so_far: latest.so_far ?? before.so_far }));
    };
    checkBalance({ ...asked.draft, ...asked.baselines }, hear, run.signal).catch(
      (error) => run.signal.aborted || hear({ error: error.message }),
    );
    return () => run.abort();
  }, [run]);
  const [isUnseen, setUnseen] = useState(false);
  return {
    news,
    asked,
    /** The language of its news. */
    tag,
    isRunning: Boolean(run && !news.balance && !news.error),
    /** Whether its sheet was closed before it ended. */
    isUnseen,
    setUnseen,
    stop: () => setRun(null),
    /** @param {Asked} [next] */
    start(next = { draft: desk.draft, keys: desk.keys, baselines: baselinesOf(desk.copy.id) }) {
      setNews({});
      setAsked(next);
      setTag(language.value);
      setRun(new AbortController());
    },
  };
}

/**
 * @param {object} props
 * @param {ReturnType<typeof useBalance>} props.check
 * @param {Desk} props.desk
 * @param {(key: number) => void} props.openCard Its dialog opens over this one.
 * @param {() => void} props.onClose
 */
export function BalanceDialog({ check, desk, openCard, onClose }) {
  const { news, asked, isRunning } = check;
  const { draft } = desk;
  const { progress = 0, games = 0, place = 0, error } = news;
  const balance = news.balance ?? news.so_far;
  const isOld = asked?.draft !== draft;
  const tag = language.use();
  // The server words its findings as it makes them, and keeps none.
  useEffect(() => void (asked && check.tag !== tag && check.start(asked)), [tag]);
  const save = () =>
    download(
      new Blob([balance?.page ?? ""]),
      `${t("editor-balance-file", { game: draft.game })}.html`,
    );
  function close() {
    check.setUnseen(isRunning);
    onClose();
  }
  /** @type {import("./balance-report.js").Find} */
  function find(id) {
    const link = balance?.links[id];
    const key = link && asked?.keys[link.card - 1];
    const cells = key && draft.cards[desk.keys.indexOf(key)];
    if (!link || !key || !cells) return undefined;
    return {
      name: link.name,
      cells,
      open: () => openCard(key),
      change: (changed) => desk.change(key, changed),
    };
  }
  const running = place
    ? html`<p>${t("editor-balance-queue", { place })}</p>`
    : html`<p>${news.trying ? t("editor-balance-trying") : t("editor-balance-running")}</p>
        <progress value=${progress} aria-label=${t("editor-balance-played")} />
        <p class="hint">${t("editor-balance-so-far", { games })}</p>`;
  const body = isRunning
    ? html`${running}<p class="hint">${t("editor-balance-goes-on")}</p>
        ${balance && chart(balance.standings)}`
    : html`${error && html`<p class="remark problem" role="alert">${capitalised(error)}</p>`}
        ${balance ? report(balance, find) : !error && html`<p>${t("editor-balance-too-soon")}</p>`}`;
  const again = () => check.start();
  const foot = isRunning
    ? button(t("editor-balance-stop"), check.stop, { kind: "quiet" })
    : [
        balance && button(t("editor-balance-report"), save, { kind: "quiet", icon: "save-arrow" }),
        (!news.balance || isOld) &&
          button(t("editor-balance-again"), again, balance ? { kind: "quiet" } : {}),
      ];
  return h(Dialog, {
    title: t("editor-balance"),
    kind: "reading",
    onClose: close,
    body: html`<div class="stack balance" aria-live="polite" aria-busy=${isRunning}>
      ${isOld && html`<p class="remark warning">${t("editor-balance-old")}</p>`}
      ${body}
    </div>`,
    foot,
  });
}
