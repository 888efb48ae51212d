// Entry point of the static site: starts the app on an engine in this browser.
import { start } from "../app/app.js";
import { language } from "../app/language.js";
import { Engine } from "./engine.js";
import { draftRequest, forgetTable, keepTicketOf, restore } from "./kept.js";
import { prepareForOffline } from "./offline.js";
import { engineProgress, Friends, HomePanels, Loading, Status, showingProgress } from "./panels.js";
import { versionUrl } from "./site.js";

/** These can take a minute, and the only way to stop one is to end its worker. */
const LONG_WORK = /^\/(packs\/balance|analyses(?!\?only))/;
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

/** The build has gzipped it, since a plain host would not. @param {string} path @param {RequestInit} [options] */
async function file(path, options) {
  const reply = await fetch(versionUrl(`${path}.bin`), options);
  return reply.ok ? new Response(reply.body?.pipeThrough(new DecompressionStream("gzip"))) : reply;
}

/** @param {string} path @param {RequestInit} options */
async function request(path, options) {
  if (path.startsWith("/games")) return file(`games/${language.value}.json`);
  if (path.startsWith("/draft")) return draftRequest(path, options);
  if (LONG_WORK.test(path)) {
    const own = new Engine();
    options.signal?.addEventListener("abort", () => own.stop());
    return own.request(path, options, () => own.stop());
  }
  const reply = engine().request(path, options);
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
