/** @import { MarkedToken, Token } from "marked" */
/** @import { Content } from "../ui.js" */
import { useLoaded } from "../net/use-loaded.js";
import { h, html } from "../ui.js";

/** @param {string} page @param {Token[]} [tokens] @returns {Content} */
const drawAll = (page, tokens = []) =>
  /** @type {MarkedToken[]} */ (tokens).map((token) => draw(token, page));

/** Tokens become elements, and never a string of HTML. @param {MarkedToken} token @param {string} page @returns {Content} */
function draw(token, page) {
  /** @param {Token[]} [tokens] */
  const drawn = (tokens) => drawAll(page, tokens);
  switch (token.type) {
    case "heading":
      return token.depth > 1 && html`<h3>${drawn(token.tokens)}</h3>`;
    case "paragraph":
      return html`<p>${drawn(token.tokens)}</p>`;
    case "strong": {
      // What we have ruled begins with a bold label and a colon, in any language.
      const isOurs = page.includes(`**${token.text.replace(/:$/, "")}:**`);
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
  return html`<div class="prose">${error ? html`<p class="as-typed">${text}</p>` : drawAll(text, value)}</div>`;
}
