// The balance check: bots play the draft, and the lab reports.
/** @import * as P from "../protocol.js" */

import { button } from "../components/button.js";
import { Dialog } from "../components/dialog.js";
import { download } from "../components/files.js";
import { capitalised, language, percent, sentences, t } from "../language.js";
import { checkBalance } from "../net/packs.js";
import { h, html, useEffect, useState } from "../ui.js";

const MARKS = { high: "▲ ", low: "▼ ", "": "" };

/** A check goes on while its sheet is closed, so that its owner can work as they wait. */
export function useBalance() {
  const [news, setNews] = useState(/** @type {Partial<P.BalanceNews>} */ ({}));
  const [draft, setDraft] = useState(/** @type {P.Draft | null} */ (null));
  const [run, setRun] = useState(/** @type {AbortController | null} */ (null));
  const [tag, setTag] = useState("");
  useEffect(() => {
    if (!run || !draft) return;
    /** @param {Partial<P.BalanceNews>} latest */
    const hear = (latest) =>
      setNews((before) => ({ ...latest, so_far: latest.so_far ?? before.so_far }));
    checkBalance(draft, hear, run.signal).catch(
      (error) => run.signal.aborted || hear({ error: error.message }),
    );
    return () => run.abort();
  }, [run]);
  const [isUnseen, setUnseen] = useState(false);
  return {
    news,
    draft,
    /** The language of its news. */
    tag,
    isRunning: Boolean(run && !news.balance && !news.error),
    /** Whether its sheet was closed before it ended. */
    isUnseen,
    setUnseen,
    stop: () => setRun(null),
    /** @param {P.Draft} next */
    start(next) {
      setNews({});
      setDraft(next);
      setTag(language.value);
      setRun(new AbortController());
    },
  };
}

/** @param {{check: ReturnType<typeof useBalance>, draft: P.Draft, onClose: () => void}} props */
export function BalanceDialog({ check, draft, onClose }) {
  const { news, isRunning } = check;
  const { progress = 0, games = 0, place = 0, error } = news;
  const balance = news.balance ?? news.so_far;
  const isOld = check.draft !== draft;
  const tag = language.use();
  // The server words its findings as it makes them, and keeps none.
  useEffect(() => void (check.draft && check.tag !== tag && check.start(check.draft)), [tag]);
  const save = () =>
    download(
      new Blob([balance?.page ?? ""]),
      `${t("editor-balance-file", { game: draft.game })}.html`,
    );
  function close() {
    check.setUnseen(isRunning);
    onClose();
  }
  const running = place
    ? html`<p>${t("editor-balance-queue", { place })}</p>`
    : html`<p>${t("editor-balance-running")}</p>
        <progress value=${progress} aria-label=${t("editor-balance-played")} />
        <p class="hint">${t("editor-balance-so-far", { games })}</p>`;
  const body = isRunning
    ? html`${running}<p class="hint">${t("editor-balance-goes-on")}</p>
        ${balance && chart(balance.standings)}`
    : html`${error && html`<p class="remark problem" role="alert">${capitalised(error)}</p>`}
        ${balance ? findings(balance) : !error && html`<p>${t("editor-balance-too-soon")}</p>`}`;
  const again = () => check.start(draft);
  const foot = isRunning
    ? button(t("editor-balance-stop"), check.stop, { kind: "quiet" })
    : [
        balance && button(t("editor-balance-report"), save, { icon: "save-arrow" }),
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

/** What is wrong comes first, or else the word that nothing is. @param {P.Balance} balance */
function findings({ remarks, about, standings }) {
  const first = remarks.filter(({ alert }, place) => alert || !place);
  /** @param {P.BalanceFinding} remark */
  const said = ({ text, alert }) => html`<p class=${alert ? "alert" : ""}>${text}</p>`;
  return html`${first.map(said)}${chart(standings)}
    ${remarks.filter((remark) => !first.includes(remark)).map(said)}
    <p class="hint">${sentences(about, t("editor-balance-more"))}</p>`;
}

/** Wins are drawn as a share of par, since their pars differ. @param {P.RoleResult[]} standings */
function chart(standings) {
  const most = Math.max(1.1, ...standings.map(({ high, par }) => high / par));
  /** @param {P.RoleResult} standing */
  const row = ({ name, win_rate, low, high, par, verdict }) => {
    const at = (/** @type {number} */ share) => `${(100 * share) / par / most}%`;
    return html`<tr class=${verdict && "stands-out"}>
      <th scope="row">${name}</th>
      <td>${MARKS[verdict] + percent(win_rate)}<small>${t("editor-balance-range", { low: percent(low), high: percent(high) })}</small></td>
      <td class="range" style=${{ "--low": at(low), "--high": at(high), "--par": at(par) }} />
    </tr>`;
  };
  return html`<table>
    <caption>${t("editor-balance-caption")}</caption>
    <tbody>${standings.map(row)}</tbody>
  </table>`;
}
