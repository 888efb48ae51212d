// Where the built site's files are. scripts/build_site.py fills in `BUILT`.

/**
 * @typedef {import("./python.js").File} File
 * @typedef {Record<"wasm" | "loader" | "libraries" | "game" | "extras" | "icons", File>} Files
 * @typedef {{engine: Files & {library: string, iconsAt: string, lock: string}, wheel: string}} Built
 */

/** @type {Built} */
// @ts-expect-error: the build defines it
const built = BUILT;

export const { engine: ENGINE, wheel: WHEEL } = built;

/** A file of this version alone. Scripts are in its folder `app`. @param {string} path */
export const versionUrl = (path) => new URL(`../${path}`, import.meta.url).href;

/** @param {string} path */
export const siteUrl = (path) => versionUrl(`../${path}`);

/** The service worker names it in the same way. Another copy of the site may share this origin. */
export const CACHE = `deckhands ${siteUrl("")}`;
