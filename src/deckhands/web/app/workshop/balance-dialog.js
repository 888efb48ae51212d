// Bots play the draft many times, and the lab says what it finds.
/** @import * as P from "../protocol.js" */
import { checkBalance } from "../net/packs.js";
import { button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { download } from "../parts/files.js";
import { capitalised, h, html, useEffect, useState } from "../ui.js";

/** @param {number} share */
const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {{draft: P.Draft, onClose: () => void}} props */
export function BalanceDialog({ draft, onClose }) {
  const [news, setNews] = useState(/** @type {Partial<P.BalanceNews>} */ ({}));
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    setNews({});
    checkBalance(draft, setNews, leaving.signal).catch(
      (error) => leaving.signal.aborted || setNews({ error: error.message }),
    );
    return () => leaving.abort();
  }, [tries]);

  const { progress = 0, balance, error } = news;
  const save = () => download(new Blob([balance?.page ?? ""]), `${draft.game}-balance.html`);
  const [body, foot] = balance
    ? [findings(balance), button("Download the whole report", save, { icon: "save-arrow" })]
    : error
      ? [
          html`<p class="remark problem" role="alert">${capitalised(error)}</p>`,
          button("Try again", () => setTries(tries + 1)),
        ]
      : [
          html`<p>Bots are playing your cards, which takes a minute or two.</p>
            <progress value=${progress} aria-label="Games played" />`,
          button("Stop", onClose, { kind: "quiet" }),
        ];
  return h(Dialog, {
    title: "The balance",
    kind: "reading",
    onClose,
    body: html`<div class="stack balance" aria-live="polite">${body}</div>`,
    foot,
  });
}

/** @param {P.Balance} balance */
function findings({ remarks, about, standings }) {
  const most = Math.max(...standings.map(({ high, par }) => Math.max(high, par)));
  const at = (/** @type {number} */ share) => `${(100 * share) / most}%`;
  /** @param {P.Standing} standing */
  const row = ({ name, wins, low, high, par }) => html`<tr>
    <th scope="row">${name}</th>
    <td>${percent(wins)}<small>${`${percent(low)} to ${percent(high)}`}</small></td>
    <td class="range" style=${{ "--low": at(low), "--high": at(high), "--par": at(par) }} />
  </tr>`;
  return html`${remarks.map(({ text, is_alert }) => html`<p class=${is_alert ? "remark warning" : ""}>${text}</p>`)}
    <table>
      <caption>Wins. Each bar is a 95% interval, and the line is par.</caption>
      <tbody>${standings.map(row)}</tbody>
    </table>
    <p class="hint">${about}</p>`;
}
