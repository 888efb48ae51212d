// Sounds, a buzz and the tab's title, for a player who is looking elsewhere.
/** @import { SeatState } from "../net/seat-state.js" */

import { useTitle } from "../components/page.js";
import { t } from "../language.js";
import { Signal } from "../signal.js";
import { recall, remember } from "../storage.js";
import { useEffect, useRef } from "../ui.js";
import { useNews } from "./suspense.js";

/** Each note's pitch in hertz, and its start in seconds. */
const TUNES = {
  turn: [
    [660, 0],
    [880, 0.09],
  ],
  answer: [
    [523, 0],
    [523, 0.11],
  ],
  news: [[196, 0]],
  end: [
    [523, 0],
    [659, 0.12],
    [784, 0.24],
    [1047, 0.36],
  ],
};

export const muted = new Signal(recall().muted);

/** @param {boolean} isOn */
export function setSound(isOn) {
  remember((stored) => Object.assign(stored, { muted: !isOn }));
  muted.set(!isOn);
}

/** @type {AudioContext | undefined} */
let audio;

/** Before the first tap, browsers refuse both the sound and the buzz. */
export function readySound() {
  if (muted.value || navigator.userActivation?.hasBeenActive === false) return null;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => null);
  return audio;
}

/** @param {keyof typeof TUNES} tune */
function sound(tune) {
  const audio = readySound();
  if (!audio) return;
  for (const [frequency, delay] of TUNES[tune]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(tune === "news" ? 0.05 : 0.14, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.3);
  }
  if (tune === "turn" || tune === "answer") navigator.vibrate?.(60);
}

/** @param {SeatState} seatState @param {boolean} mustAnswer @param {string} title */
export function useSound(seatState, mustAnswer, title) {
  const { view, window, prompt } = seatState.update;
  const occasion = window ? `window ${prompt}` : `turn ${view.turns}`;
  const cued = useRef("");
  const news = useNews(seatState);
  const heard = useRef(news);
  useTitle(mustAnswer ? t("web-match-tab") : title);
  useEffect(() => {
    if (mustAnswer && cued.current !== occasion) {
      cued.current = occasion;
      sound(window ? "answer" : "turn");
    } else if (news.length && heard.current !== news) {
      sound(view.winners.length ? "end" : "news");
    }
    heard.current = news;
  }, [seatState, mustAnswer]);
}
