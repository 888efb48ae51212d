// Who can reach this computer's server. Only the browser that `deckhands` opened may know or say.
/** @import * as P from "../protocol.js" */
import { replaceAddress } from "../routing.js";
import { Signal } from "../signal.js";
import { recall, remember } from "../storage.js";
import { request } from "./api.js";

const WAYS = /** @type {const} */ (["wifi", "tunnel"]);
const BETWEEN_LOOKS = 1500;

/** Null in any other browser. */
export const sharing = new Signal(/** @type {P.SharingState | null} */ (null));

/** Changes whenever a table's links do. */
export const linksKey = new Signal("");

let asked = 0;

/** @param {string} method @param {string} path */
async function ask(method, path) {
  const own = ++asked;
  /** @type {P.SharingState} */
  const state = await (await request(path, { method, token: recall().launch })).json();
  if (own !== asked && method === "GET") return; // an answer from before a change
  const { waysIn } = recall();
  const ways = WAYS.filter(
    (way) => state[way] === "open" || (waysIn.includes(way) && path !== `/sharing/${way}`),
  );
  if (`${ways}` !== `${waysIn}`) remember((stored) => Object.assign(stored, { waysIn: ways }));
  if (JSON.stringify(state) !== JSON.stringify(sharing.value)) sharing.set(state);
  const key = `${state.wifi === "open" ? "wifi" : ""}${state.link}`;
  if (key !== linksKey.value) linksKey.set(key);
}

/** @param {"wifi" | "tunnel"} way @param {boolean} isOpen */
export function setOpen(way, isOpen) {
  // First, or a look meanwhile would take the host's own closing for a restart.
  remember((stored) =>
    Object.assign(stored, { waysIn: stored.waysIn.filter((one) => one !== way) }),
  );
  return ask(isOpen ? "PUT" : "DELETE", `/sharing/${way}`);
}

async function look() {
  const { launch } = recall();
  if (document.hidden) return;
  await ask("GET", "/sharing").catch(({ reason }) => {
    if (reason !== "forbidden" && reason !== "not_found") return;
    // It is from an earlier launch. A tab of this one may have stored its own meanwhile.
    remember((stored) => stored.launch === launch && Object.assign(stored, { launch: "" }));
  });
}

let isWatching = false;

/** One from an earlier launch, as in the browser's history, must not replace this launch's. @param {string} launch */
async function takeSecret(launch) {
  const isOld = await request("/sharing", { token: launch }).then(
    () => false,
    ({ reason }) => reason === "forbidden" || reason === "not_found",
  );
  if (!isOld) remember((stored) => Object.assign(stored, { launch }));
}

/** The secret comes in the address, or from another tab. */
async function watch() {
  const [, launch] = /^#launch=([\w-]+)$/.exec(location.hash) ?? [];
  if (launch) {
    replaceAddress("");
    await takeSecret(launch);
  }
  if (isWatching) return;
  for (isWatching = true; recall().launch; await pause()) await look();
  isWatching = false;
  if (sharing.value) sharing.set(null);
}

const pause = () => new Promise((wake) => setTimeout(wake, BETWEEN_LOOKS));

export function watchSharing() {
  for (const type of ["hashchange", "storage"]) addEventListener(type, watch);
  watch();
}
