// What a check of the balance found: the cards that changed, the other findings, and the chart.
/** @import * as P from "../protocol.js" */

import { button } from "../components/button.js";
import { percent, sentences, t } from "../language.js";
import { html } from "../ui.js";

const MARKS = { high: "▲ ", low: "▼ ", "": "" };
const MOST_LINKS = 6; // under one finding
const MOST_CHANGES = 8;

/**
 * @typedef {object} Editable A card of the report, as the draft has it now.
 * @property {string} name
 * @property {Record<string, string>} cells
 * @property {() => void} open
 * @property {(cells: Record<string, string>) => void} change
 *
 * @typedef {(id: string) => Editable | undefined} Find Nothing for a card that has been removed.
 */

/** After the cards comes what is wrong, or else the word that nothing is. @param {P.Balance} balance @param {Find} find */
export function report(balance, find) {
  const { remarks, about, standings, cards, compared_with, other_changes } = balance;
  /** @param {P.BalanceCard} card */
  const remarksOn = ({ id }) => remarks.filter((one) => `${one.cards}` === id);
  const rest = remarks.filter((one) => !cards.some((card) => remarksOn(card).includes(one)));
  const first = rest.filter(({ alert }, place) => alert || !place);
  /** @param {P.BalanceFinding} remark */
  const linked = (remark) => html`<div>${said(remark)}
    <div class="row card-links">${remark.cards.slice(0, MOST_LINKS).map((id) => link(find(id)))}</div>
  </div>`;
  return html`${compared_with && html`<p class="hint">${compared_with}</p>`}
    ${cards.map((card) => cardReport(card, balance.links[card.id].name, remarksOn(card), find(card.id)))}
    ${otherChanges(other_changes)}
    ${first.map(linked)}${chart(standings, find)}
    ${rest.filter((remark) => !first.includes(remark)).map(linked)}
    <p class="hint">${sentences(about, t("editor-balance-more"))}</p>`;
}

/** @param {P.BalanceFinding} remark */
const said = ({ text, alert }) => html`<p class=${alert ? "alert" : ""}>${text}</p>`;

/** @param {Editable} [card] */
const link = (card) => card && button(card.name, card.open, { kind: "plain" });

/** @param {string[]} changes */
function otherChanges(changes) {
  if (!changes.length) return null;
  const more = changes.length - MOST_CHANGES;
  const named = changes.slice(0, MOST_CHANGES).join("; ");
  return html`<p class="hint">${t("editor-balance-other-changes", { changes: named, more: Math.max(0, more) })}</p>`;
}

/** @param {P.BalanceCard} card @param {string} name @param {P.BalanceFinding[]} remarks @param {Editable} [editable] */
function cardReport({ status, before, after, figures, suggestion }, name, remarks, editable) {
  const heads = [t("editor-balance-before"), t("editor-balance-after")];
  const text =
    status === "changed"
      ? html`<dl><dt>${heads[0]}</dt><dd>${before}</dd><dt>${heads[1]}</dt><dd>${after}</dd></dl>`
      : html`<p>${after}</p>`;
  /** @param {P.BalanceFigure} figure */
  const row = ({ label, cells }) => html`<tr>
    <th scope="row">${label}</th>
    ${cells.map(([figure, interval]) => html`<td>${figure}<small>${interval}</small></td>`)}
  </tr>`;
  const table = html`<table>
    ${figures[0]?.cells.length > 1 && html`<thead><tr><td />${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>`}
    <tbody>${figures.map(row)}</tbody>
  </table>`;
  const [verdict, ...others] = remarks;
  const advice = others.splice(0, suggestion ? 1 : 0);
  return html`<section class="stack card-report">
    <h3>${link(editable) ?? name} <small>${t("editor-balance-status", { status })}</small></h3>
    ${text}${said(verdict)}${advice.map(said)}
    ${suggestion && editable && applyButton(suggestion, editable)}
    ${others.map(said)}${figures.length > 0 && table}
  </section>`;
}

/** It stays a button once it is used, so that the focus has somewhere to be. @param {P.SuggestedCell} suggestion @param {Editable} card */
function applyButton({ field, value }, card) {
  return card.cells[field] === value
    ? button(t("editor-balance-applied"), card.open, { kind: "quiet" })
    : button(t("editor-balance-apply"), () => card.change({ ...card.cells, [field]: value }));
}

/** Wins are drawn as a share of par, since their pars differ. @param {P.RoleResult[]} standings @param {Find} [find] */
export function chart(standings, find) {
  const most = Math.max(1.1, ...standings.map(({ high, par }) => high / par));
  /** @param {P.RoleResult} standing */
  const row = ({ id, name, win_rate, low, high, par, verdict }) => {
    const at = (/** @type {number} */ share) => `${(100 * share) / par / most}%`;
    const card = find?.(id);
    return html`<tr class=${verdict && "stands-out"}>
      <th scope="row">${link(card && { ...card, name }) ?? name}</th>
      <td>${MARKS[verdict] + percent(win_rate)}<small>${t("editor-balance-range", { low: percent(low), high: percent(high) })}</small></td>
      <td class="range" style=${{ "--low": at(low), "--high": at(high), "--par": at(par) }} />
    </tr>`;
  };
  return html`<table>
    <caption>${t("editor-balance-caption")}</caption>
    <tbody>${standings.map(row)}</tbody>
  </table>`;
}
