// Has the service worker keep the whole site, and notices a new version of it.
import { Signal } from "../app/signal.js";
import { siteUrl } from "./site.js";

/** @typedef {"fetching" | "ready" | "failed" | "impossible" | "outdated"} OfflineState */

const workers = navigator.serviceWorker;

export const offline = new Signal(
  /** @type {OfflineState} */ (!workers ? "impossible" : workers.controller ? "ready" : "fetching"),
);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

function look() {
  const { active, waiting, installing } = registration ?? {};
  if (active) offline.set(waiting ? "outdated" : "ready");
  else offline.set(installing || waiting ? "fetching" : "failed");
  for (const one of [installing, waiting]) one?.addEventListener("statechange", look);
}

export async function prepareForOffline() {
  if (!workers) return;
  try {
    registration = await workers.register(siteUrl("service-worker.js"));
    registration.addEventListener("updatefound", look);
    look();
    if (registration.active) await registration.update();
  } catch {
    if (!workers.controller) offline.set("failed");
  }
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
