// Keeps a player's screen on, and their phone ready to sound. An iPhone allows either only just
// after a tap, and takes both back when the page is hidden, so every tap asks for what is missing.
import { t } from "../language.js";
import { html, useLayoutEffect } from "../ui.js";
import { readySound } from "./sound.js";

const TAPS = ["pointerup", "click", "keydown"];

let users = 0;
let isAsking = false;
/** @type {WakeLockSentinel | undefined} */
let lock;

async function keepScreenOn() {
  if (!users || document.hidden) return letScreenSleep();
  if (isAsking || (lock && !lock.released)) return;
  isAsking = true;
  lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  isAsking = false;
  if (!users) letScreenSleep();
}

function letScreenSleep() {
  lock?.release();
  lock = undefined;
}

function ask() {
  keepScreenOn();
  if (users && !document.hidden) readySound();
}

for (const type of TAPS) addEventListener(type, ask);
document.addEventListener("visibilitychange", ask);

/** For as long as any component that calls this is on the page. */
export function useWakeLock() {
  useLayoutEffect(() => {
    users++;
    keepScreenOn();
    return () => {
      users--;
      queueMicrotask(keepScreenOn); // the next screen may want it too
    };
  }, []);
}

/** Browsers have no wake lock over plain HTTP. */
export const sleepNote = () =>
  navigator.wakeLock ? null : html`<p class="hint">${t("web-match-may-sleep")}</p>`;
