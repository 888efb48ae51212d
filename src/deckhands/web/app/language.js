// The page's language, and its words from the Fluent catalogues.
/** @import { Content } from "./ui.js" */
import { FluentBundle, FluentResource } from "../vendor/fluent.js";
import { transport } from "./net/transport.js";
import { route } from "./routing.js";
import { Signal } from "./signal.js";
import { recall, remember } from "./storage.js";

/** What each language calls itself, by tag. @type {Record<string, string>} */
export const LANGUAGES = JSON.parse(document.documentElement.dataset.languages ?? "{}");

export const language = new Signal("en");

const PATIENCE = 15_000;

const parts = new Set(["web"]);
/** @type {Record<string, (given: unknown[], named: Record<string, unknown>) => string>} */
const functions = {
  BEGINS: ([text], { like }) => (new RegExp(`^(${like})`, "i").test(String(text)) ? "yes" : "no"),
  CAP: ([text]) => capitalised(String(text)),
};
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

/** @param {string} id */
export const hasMessage = (id) => bundle.hasMessage(id);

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

/** Short notes, as one label. Those that are not text are left out. @param {unknown[]} notes */
export const commaList = (notes) => capitalised(notes.filter(Boolean).join(t("web-separator")));

/** Whole sentences, one after another. Those that are not text are left out. @param {unknown[]} all */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** Our English is British, and plain "en" would give American dates. */
const locale = () => (language.value === "en" ? "en-GB" : language.value);

/** @param {number} moment @param {Intl.DateTimeFormatOptions} [style] */
export const dated = (moment, style = { dateStyle: "medium", timeStyle: "short" }) =>
  new Date(moment).toLocaleString(locale(), style);

/** @param {number} share */
export const percent = (share) => share.toLocaleString(locale(), { style: "percent" });

/** @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A path of the protocol, asking for its reply in the page's language. @param {string} path */
export const inLanguage = (path) =>
  `${path}${path.includes("?") ? "&" : "?"}language=${language.value}`;

/** Those that have been fetched, by path. @type {Map<string, FluentResource>} */
const catalogues = new Map();

/** @param {string} tag @param {string} part */
async function catalogue(tag, part) {
  const path = `locales/${tag}/${part}.ftl`;
  let resource = catalogues.get(path);
  if (!resource) {
    const reply = await transport.file(path, { signal: AbortSignal.timeout(PATIENCE) });
    if (!reply.ok) throw new Error(`${path}: ${reply.status}`);
    resource = new FluentResource(await reply.text());
    catalogues.set(path, resource);
  }
  return resource;
}

/** The editor's words are fetched only when it is opened. @param {string} part */
export async function loadWords(part) {
  parts.add(part);
  const asking = bundle; // a switch meanwhile fetches the part for itself
  asking.addResource(await catalogue(language.value, part));
}

let latestSwitch = 0;

/** @param {string} tag @returns {Promise<"done" | "failed" | "overtaken">} */
async function switchTo(tag) {
  const own = ++latestSwitch;
  const next = new FluentBundle(tag, { functions, useIsolating: false });
  try {
    // One by one, so that a part that is asked for meanwhile is included.
    for (const part of parts) next.addResource(await catalogue(tag, part));
  } catch {
    return own === latestSwitch ? "failed" : "overtaken";
  }
  if (own !== latestSwitch) return "overtaken";
  bundle = next;
  document.documentElement.lang = tag;
  if (tag !== language.value) language.set(tag);
  return "done";
}

/** A big screen is read by the whole room, so its language is remembered apart. */
const storedAs = () => (route.value[0] === "tv" ? "screenLanguage" : "language");

/** False if its words could not be fetched. @param {string} tag */
export async function chooseLanguage(tag) {
  const key = storedAs();
  const outcome = await switchTo(tag);
  if (outcome === "done") remember((stored) => Object.assign(stored, { [key]: tag }));
  return outcome !== "failed";
}

/** The one chosen here before, or else the browser's. */
function dueLanguage() {
  const tags = Object.keys(LANGUAGES);
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  const found = [`${recall()[storedAs()]}`, ...navigator.languages].map(
    (wanted) =>
      tags.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ??
      tags.find((tag) => base(tag) === base(wanted)),
  );
  return found.find(Boolean) ?? "en";
}

/** False if not even English could be fetched. */
export async function startLanguage() {
  for (const tag of new Set([dueLanguage(), "en"])) {
    if ((await switchTo(tag)) !== "done") continue;
    let key = storedAs();
    route.listen(() => {
      if (key !== storedAs()) switchTo(dueLanguage());
      key = storedAs();
    });
    return true;
  }
  return false;
}
