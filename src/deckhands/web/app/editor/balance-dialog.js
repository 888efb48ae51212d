// The balance check: bots play the draft, and the lab reports.
/** @import * as P from "../protocol.js" */

import { button } from "../components/button.js";
import { Dialog } from "../components/dialog.js";
import { download } from "../components/files.js";
import { checkBalance } from "../net/packs.js";
import { capitalised, h, html, useEffect, useState } from "../ui.js";

/** @param {number} share */
const percent = (share) => `${Math.round(100 * share)}%`;

const MARKS = { high: "▲ ", low: "▼ ", "": "" };

/** A check goes on while its sheet is closed, so that its owner can work as they wait. */
export function useBalance() {
  const [news, setNews] = useState(/** @type {Partial<P.BalanceNews>} */ ({}));
  const [draft, setDraft] = useState(/** @type {P.Draft | null} */ (null));
  const [run, setRun] = useState(/** @type {AbortController | null} */ (null));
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
    isRunning: Boolean(run && !news.balance && !news.error),
    /** Whether its sheet was closed before it ended. */
    isUnseen,
    setUnseen,
    stop: () => setRun(null),
    /** @param {P.Draft} next */
    start(next) {
      setNews({});
      setDraft(next);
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
  const save = () => download(new Blob([balance?.page ?? ""]), `${draft.game}-balance.html`);
  function close() {
    check.setUnseen(isRunning);
    onClose();
  }
  const running = place
    ? html`<p>${`Other packs are being checked. Yours is number ${place} in the queue, and starts by itself.`}</p>`
    : html`<p>Bots are playing your cards, which takes a minute or two.</p>
        <progress value=${progress} aria-label="Games played" />
        <p class="hint">${`Games so far: ${games.toLocaleString("en")}`}</p>`;
  const body = isRunning
    ? html`${running}<p class="hint">You can close this and go on editing. The check goes on.</p>
        ${balance && chart(balance.standings)}`
    : html`${error && html`<p class="remark problem" role="alert">${capitalised(error)}</p>`}
        ${balance ? findings(balance) : !error && html`<p>It was stopped too soon to tell anything.</p>`}`;
  const again = () => check.start(draft);
  const foot = isRunning
    ? button("Stop", check.stop, { kind: "quiet" })
    : [
        balance && button("Download the whole report", save, { icon: "save-arrow" }),
        (!news.balance || isOld) && button("Check again", again, balance ? { kind: "quiet" } : {}),
      ];
  return h(Dialog, {
    title: "The balance",
    kind: "reading",
    onClose: close,
    body: html`<div class="stack balance" aria-live="polite" aria-busy=${isRunning}>
      ${isOld && html`<p class="remark warning">This is of your cards as they were when the check began.</p>`}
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
    <p class="hint">${about} For more games, download the pack and run deckhands lab.</p>`;
}

/** Wins are drawn as a share of par, since their pars differ. @param {P.RoleResult[]} standings */
function chart(standings) {
  const most = Math.max(1.1, ...standings.map(({ high, par }) => high / par));
  /** @param {P.RoleResult} standing */
  const row = ({ name, win_rate, low, high, par, verdict }) => {
    const at = (/** @type {number} */ share) => `${(100 * share) / par / most}%`;
    return html`<tr class=${verdict && "stands-out"}>
      <th scope="row">${name}</th>
      <td>${MARKS[verdict] + percent(win_rate)}<small>${`${percent(low)} to ${percent(high)}`}</small></td>
      <td class="range" style=${{ "--low": at(low), "--high": at(high), "--par": at(par) }} />
    </tr>`;
  };
  return html`<table>
    <caption>Wins. Each bar is a 95% interval, and the line is a fair share.</caption>
    <tbody>${standings.map(row)}</tbody>
  </table>`;
}
