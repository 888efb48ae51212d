/** @import { MarkedToken, Token } from "marked" */
/** @import { Content } from "../ui.js" */
import { useLoaded } from "../net/use-loaded.js";
import { h, html } from "../ui.js";

/** @param {Token[]} [tokens] @returns {Content} */
const drawn = (tokens = []) => /** @type {MarkedToken[]} */ (tokens).map(draw);

/** Tokens become elements, and never a string of HTML. @param {MarkedToken} token @returns {Content} */
function draw(token) {
  switch (token.type) {
    case "heading":
      return token.depth > 1 && html`<h3>${drawn(token.tokens)}</h3>`;
    case "paragraph":
      return html`<p>${drawn(token.tokens)}</p>`;
    case "strong": {
      const isOurs = /^(our ruling|house rule)/i.test(token.text);
      return html`<strong class=${isOurs ? "mark" : undefined}>${drawn(token.tokens)}</strong>`;
    }
    case "em":
      return html`<em>${drawn(token.tokens)}</em>`;
    case "list":
      return h(
        token.ordered ? "ol" : "ul",
        null,
        token.items.map((item) => html`<li>${drawn(item.tokens)}</li>`),
      );
    case "table":
      return html`<table>
        <thead><tr>${token.header.map((cell) => html`<th>${drawn(cell.tokens)}</th>`)}</tr></thead>
        <tbody>${token.rows.map((row) => html`<tr>${row.map((cell) => html`<td>${drawn(cell.tokens)}</td>`)}</tr>`)}</tbody>
      </table>`;
    case "text":
      return token.tokens ? drawn(token.tokens) : token.text;
    case "codespan":
      return token.text.replaceAll("_", " ");
    default:
      return token.raw;
  }
}

/** The parser is fetched when it is first needed. @param {{text: string}} props */
export function Markdown({ text }) {
  const { value, error } = useLoaded(
    async () => (await import("../../vendor/marked.js")).lexer(text),
    [text],
  );
  return html`<div class="prose">${error ? html`<p class="as-typed">${text}</p>` : drawn(value)}</div>`;
}
