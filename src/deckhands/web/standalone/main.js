// Entry point of the static site: starts the app on an engine in this browser.
import { start } from "../app/app.js";
import { onLeaving, onReturn, untilShown, watchForLeaving } from "../app/back-button.js";
import { language } from "../app/language.js";
import { Engine } from "./engine.js";
import { draftRequest, forgetTable, keepTicketOf, restore } from "./kept.js";
import { prepareForOffline } from "./offline.js";
import { engineProgress, Friends, HomePanels, Loading, Status, showingProgress } from "./panels.js";
import { versionUrl } from "./site.js";

const BEFORE_OFFLINE = 4000; // so that a first move does not share the connection

const isKept = Boolean(navigator.serviceWorker?.controller);

/** @type {Engine | undefined} */
let running;

function engine() {
  if (!running || running.isStopped)
    running = new Engine((progress) => {
      engineProgress.set(progress);
      if (progress === 1) setTimeout(prepareForOffline, isKept ? 0 : BEFORE_OFFLINE);
    });
  return running;
}

onLeaving(() => running?.stop());
onReturn(engine);

/**
 * A request that was cut short by leaving the page is made again after Back. At worst, that leaves
 * an empty table in storage.
 * @param {string} path @param {RequestInit} options @returns {Promise<Response>}
 */
async function askTheEngine(path, options) {
  const wasLeft = watchForLeaving();
  const reply = await engine().request(path, options);
  if (reply.ok || !wasLeft()) return reply;
  await untilShown();
  return askTheEngine(path, options);
}

/** The build has gzipped it, since a plain host would not. @param {string} path @param {RequestInit} [options] */
async function file(path, options) {
  const reply = await fetch(versionUrl(`${path}.bin`), options);
  return reply.ok ? new Response(reply.body?.pipeThrough(new DecompressionStream("gzip"))) : reply;
}

/** Reports share one worker, which ends with the last of them, so that a phone never has many. */
const coach = { engine: /** @type {Engine | undefined} */ (undefined), requests: 0 };

/** @param {string} path @param {RequestInit} options */
function askTheCoach(path, options) {
  if (!coach.engine || coach.engine.isStopped) coach.engine = new Engine();
  coach.requests++;
  return coach.engine.request(path, options, () => --coach.requests || coach.engine?.stop());
}

/** @param {string} path @param {RequestInit} options */
async function request(path, options) {
  if (path.startsWith("/games")) return file(`games/${language.value}.json`);
  if (path.startsWith("/draft")) return draftRequest(path, options);
  if (/^\/analyses(?!\?only)/.test(path)) return askTheCoach(path, options);
  // It can take a minute, and the only way to stop it is to end its worker.
  if (path.startsWith("/packs/balance")) {
    const own = new Engine();
    options.signal?.addEventListener("abort", () => own.stop());
    return own.request(path, options, () => own.stop());
  }
  const reply = askTheEngine(path, options);
  if (!path.startsWith("/tables?")) return reply;
  const opened = await showingProgress(reply);
  return opened.ok ? keepTicketOf(opened, `${options.body}`) : opened;
}

// With nothing kept, the page's own few files come first.
if (isKept) engine();
start({
  request,
  open: (path) => engine().open(path),
  pictureUrl: () => "",
  file,
  device: { Status, Loading, HomePanels, Friends, forgetTable },
}).then(engine);
restore();
