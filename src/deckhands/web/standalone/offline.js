// Has the service worker keep the whole site, and notices a new version of it.
import { Signal } from "../app/signal.js";
import { siteUrl } from "./site.js";

/** @typedef {"fetching" | "ready" | "failed" | "impossible" | "outdated"} OfflineState */

const workers = navigator.serviceWorker;

export const offline = new Signal(
  /** @type {OfflineState} */ (workers ? "fetching" : "impossible"),
);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** It fetches anything that it lacks. @param {ServiceWorker} worker @returns {Promise<boolean>} */
const hasEverything = (worker) =>
  new Promise((answer) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answer(data);
    worker.postMessage("check", [port2]);
  });

async function look() {
  const { active, waiting, installing } = registration ?? {};
  for (const one of [installing, waiting]) one?.addEventListener("statechange", look);
  if (!active) return offline.set(installing || waiting ? "fetching" : "failed");
  const state = waiting || (await hasEverything(active)) ? "ready" : "failed";
  offline.set(registration?.waiting ? "outdated" : state);
}

export async function prepareForOffline() {
  if (!workers) return;
  const url = siteUrl("service-worker.js");
  registration = await workers.register(url).catch(() => registration);
  registration?.addEventListener("updatefound", look);
  look();
  if (registration?.active) registration.update().catch(() => {}); // as with no network
}

// An installed site may stay open for weeks.
for (const type of ["online", "visibilitychange"])
  addEventListener(type, () => {
    if (!document.hidden && (registration || offline.value === "failed")) prepareForOffline();
  });

/** Otherwise the new version starts once every tab of this one has closed. */
export function updateNow() {
  if (!registration?.waiting) return location.reload();
  workers.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
}
