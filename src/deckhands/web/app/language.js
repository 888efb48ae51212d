// The page's language, and its words from the Fluent catalogues.
/** @import { Content } from "./ui.js" */
import { FluentBundle, FluentResource } from "../vendor/fluent.js";
import { urlOf } from "./routing.js";
import { Signal } from "./signal.js";
import { recall, remember } from "./storage.js";

/** What each language calls itself, by tag. @type {Record<string, string>} */
export const LANGUAGES = JSON.parse(document.documentElement.dataset.languages ?? "{}");

export const language = new Signal("en");

const parts = new Set(["web"]);
const functions = { CAP: (/** @type {unknown[]} */ [text]) => capitalised(String(text)) };
let bundle = new FluentBundle("en");

/**
 * A whole message in the page's language. A boolean selects `[yes]` or `[no]`.
 * @param {string} id @param {Record<string, string | number | boolean>} [args]
 */
export function t(id, args = {}) {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`No message is called ${id}`);
  const given = Object.entries(args).map(([name, value]) => [
    name,
    typeof value === "boolean" ? (value ? "yes" : "no") : value,
  ]);
  return bundle.formatPattern(pattern, Object.fromEntries(given));
}

/**
 * Like `t`, for a sentence with elements in it, such as a link or an icon.
 * @param {string} id @param {Record<string, Content>} elements @param {Parameters<typeof t>[1]} [args]
 * @returns {Content[]}
 */
export function withElements(id, elements, args) {
  const marks = Object.fromEntries(Object.keys(elements).map((name) => [name, `\0${name}\0`]));
  const pieces = t(id, { ...args, ...marks }).split("\0");
  return pieces.map((piece, index) => (index % 2 ? elements[piece] : piece));
}

/** @param {string[]} items */
export const listed = (items) =>
  items.length < 2
    ? items.join("")
    : t("web-and", {
        others: items.slice(0, -1).join(t("web-separator")),
        last: `${items.at(-1)}`,
      });

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A path of the protocol, asking for its reply in the page's language. @param {string} path */
export const inLanguage = (path) =>
  `${path}${path.includes("?") ? "&" : "?"}language=${language.value}`;

/** @param {string} tag @param {string} part */
async function catalogue(tag, part) {
  const reply = await fetch(urlOf(`locales/${tag}/${part}.ftl`));
  if (!reply.ok) throw new Error(`${reply.url}: ${reply.status}`);
  return new FluentResource(await reply.text());
}

/** The editor's words are fetched only when it is opened. @param {string} part */
export async function loadWords(part) {
  parts.add(part);
  bundle.addResource(await catalogue(language.value, part));
}

/** @param {string} tag */
async function switchTo(tag) {
  const resources = await Promise.all([...parts].map((part) => catalogue(tag, part)));
  bundle = new FluentBundle(tag, { functions, useIsolating: false });
  for (const resource of resources) bundle.addResource(resource);
  document.documentElement.lang = tag;
  language.set(tag);
}

/** @param {string} tag */
export async function chooseLanguage(tag) {
  await switchTo(tag);
  remember((stored) => Object.assign(stored, { language: tag }));
}

/** The one chosen here before, or else the browser's. */
export function startLanguage() {
  const tags = Object.keys(LANGUAGES);
  const base = (/** @type {string} */ tag) => tag.split("-")[0];
  const found = [recall().language, ...navigator.languages].map(
    (wanted) =>
      tags.find((tag) => tag === wanted) ?? tags.find((tag) => base(tag) === base(wanted)),
  );
  return switchTo(found.find(Boolean) ?? "en");
}
