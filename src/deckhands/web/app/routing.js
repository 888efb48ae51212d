import { Signal } from "./signal.js";

/** The site's own address, which a proxy may have put under a path. */
const ROOT = new URL("../../", import.meta.url);

const here = () => location.pathname.slice(ROOT.pathname.length).split("/").filter(Boolean);

/** The parts of the address, such as ["t", "BKTRM"]. */
export const route = new Signal(here());

addEventListener("popstate", () => route.set(here()));

/** @param {string} path */
export const urlOf = (path) => new URL(path, ROOT).href;

/** @param {string} path @param {object | null} [state] It survives a reload. */
export function go(path, state = null) {
  history.pushState(state, "", urlOf(path));
  route.set(here());
  scrollTo(0, 0);
}

/** A code as people type it, or the one in a pasted link. @param {string} typed */
export function codeIn(typed) {
  const last = typed.trim().replace(/\/+$/, "").split("/").pop() ?? "";
  return last.replace(/%20|[^a-z0-9]/gi, "").toUpperCase();
}
