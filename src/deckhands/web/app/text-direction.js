// Keeps Hebrew, Arabic and other right-to-left text from reordering what stands beside it.
//
// Our own words are never right-to-left, so any such text is a user's, also in the middle of a
// sentence that the server made. Every text on the page passes through here.
/** @import { ComponentChildren, VNode } from "preact" */
import { h } from "../vendor/preact.js";

const LETTERS =
  "\\u0590-\\u08ff\\u200f\\u202b\\u202e\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}";
const RIGHT_TO_LEFT = new RegExp(`[${LETTERS}]`, "u");
const QUOTATION = `(?<=“)[${LETTERS}][^”]*(?=”)|(?<=(?:^|\\s)")[${LETTERS}][^"]*(?=")`;
/** Words that follow one another. A comma, a number or a full stop may lie between two names. */
const PHRASE = `[${LETTERS}](?:[\\p{M}\\p{Cf}\\p{So} '’"&-]*[${LETTERS}])*\\p{M}*`;
const USERS_TEXT = new RegExp(`(${QUOTATION}|${PHRASE})`, "u");

/** These hold only text, or are isolated already. */
const LEFT_ALONE = ["bdi", "option", "textarea", "text", "title"];

/** @param {ComponentChildren} content @returns {ComponentChildren} */
function isolated(content) {
  if (Array.isArray(content)) return content.map(isolated);
  if (typeof content !== "string" || !RIGHT_TO_LEFT.test(content)) return content;
  if (!/[a-z]/i.test(content)) return h("bdi", null, content); // none of it is ours
  const parts = content.split(USERS_TEXT);
  return h(
    "bdi",
    { dir: "ltr" },
    parts.map((part, place) => (place % 2 ? h("bdi", null, part) : part)),
  );
}

/** @param {VNode} vnode */
export function isolateUsersText({ type, props }) {
  if (typeof type === "string" && !LEFT_ALONE.includes(type) && props.children)
    props.children = isolated(props.children);
}

/** The same for the tab's title, which holds no markup. @param {string} title */
export const isolatedTitle = (title) =>
  title
    .split(USERS_TEXT)
    .map((part, place) => (place % 2 ? `\u2068${part}\u2069` : part))
    .join("");
