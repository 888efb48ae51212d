// Fetches a sheet of drawings when it is first needed, and keeps it in the page for `<use>`.
//
// A `<use>` could name the file itself, but Firefox counts that against the policy's `default-src`,
// and WebKit leaves out the gradients.
import { transport } from "../net/transport.js";

const BEFORE_RETRY = 3000;

const wanted = new Set();

/** Whatever already uses its drawings appears once it arrives. @param {string} sheet */
export function need(sheet) {
  if (wanted.has(sheet)) return;
  wanted.add(sheet);
  load(sheet);
}

/** @param {string} sheet */
async function load(sheet, wait = BEFORE_RETRY) {
  try {
    const reply = await transport.file(`static/art/${sheet}.svg`, {});
    if (!reply.ok) throw new Error(reply.statusText);
    const drawings = new DOMParser().parseFromString(await reply.text(), "image/svg+xml");
    drawings.documentElement.setAttribute("class", "art-sheet");
    drawings.documentElement.setAttribute("aria-hidden", "true");
    // Beside the body, since Preact owns all that is in it.
    document.documentElement.append(drawings.documentElement);
  } catch {
    setTimeout(() => load(sheet, 2 * wait), wait);
  }
}
