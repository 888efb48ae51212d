// The table's sounds, and a buzz and the tab's title for a player who is looking elsewhere.
/** @import { Scene } from "./scene.js" */

import { useTitle } from "../components/page.js";
import { t } from "../language.js";
import { Signal } from "../signal.js";
import { recall, remember } from "../storage.js";
import { range, useEffect, useRef } from "../ui.js";

/**
 * A wave or a burst of noise, its pitch in hertz, its start and length in seconds, and the pitch
 * that it slides to.
 * @typedef {[OscillatorType | "noise", number, number, number, number?]} Note
 */

/** @param {number[]} pitches @param {number} gap @returns {Note[]} */
const tune = (pitches, gap) => pitches.map((pitch, at) => ["triangle", pitch, at * gap, 0.3]);

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  turn: tune([660, 880], 0.09),
  answer: tune([523, 523], 0.11),
  card: [["noise", 2200, 0, 0.14, 5200]],
  coins: [1976, 2637, 2349].map((pitch, at) => ["sine", pitch, at * 0.06, 0.16]),
  dice: range(5).map((at) => ["noise", 2600 - 250 * at, 0.02 * at * (at + 2), 0.04]),
  shout: [
    ["sawtooth", 240, 0, 0.16, 370],
    ["sawtooth", 360, 0.15, 0.28, 190],
  ],
  stamp: [
    ["sine", 170, 0, 0.22, 50],
    ["noise", 700, 0, 0.08],
  ],
  swords: [
    ["noise", 6000, 0, 0.2],
    ["square", 1480, 0, 0.22, 1400],
  ],
  growl: [["sawtooth", 110, 0, 0.5, 55]],
  bell: [784, 1568, 1862].map((pitch) => ["sine", pitch, 0, 1.1]),
  end: tune([523, 659, 784, 1047], 0.12),
};
const VOLUMES = { noise: 0.3, sine: 0.1, triangle: 0.14, sawtooth: 0.06, square: 0.03, custom: 0 };

export const muted = new Signal(recall().muted);

/** @param {boolean} isOn */
export function setSound(isOn) {
  remember((stored) => Object.assign(stored, { muted: !isOn }));
  muted.set(!isOn);
}

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let hiss;

/** Before the first tap, browsers refuse both the sound and the buzz. */
export function readySound() {
  if (muted.value || navigator.userActivation?.hasBeenActive === false) return null;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => null);
  return audio;
}

/** @param {AudioContext} audio */
function noise(audio) {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(audio, { buffer: hiss });
}

/** @param {string} [name] */
function sound(name) {
  const audio = name && readySound();
  if (!audio) return;
  for (const [type, frequency, delay, length, slide = frequency] of SOUNDS[name]) {
    const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + length];
    const source = type === "noise" ? noise(audio) : new OscillatorNode(audio, { type });
    const pitched =
      source instanceof OscillatorNode
        ? source
        : /** @type {BiquadFilterNode} */ (
            source.connect(new BiquadFilterNode(audio, { type: "bandpass" }))
          );
    pitched.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(slide, end);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(VOLUMES[type], start).exponentialRampToValueAtTime(0.001, end);
    pitched.connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
  if (name === "turn" || name === "answer") navigator.vibrate?.(60);
}

/** @param {Scene} scene @param {boolean} mustAnswer */
export function useSound({ update, view, beats, seconds, hasLanded, cards }, mustAnswer) {
  const occasion = update.window ? `window ${update.prompt}` : `turn ${view.turns}`;
  const cued = useRef("");
  const [begins, lands] = (seconds > 0 && beats.at(-1)?.sounds) || [];
  useTitle(mustAnswer ? t("web-match-tab") : cards.title);
  useEffect(() => sound(begins), [beats.length]);
  useEffect(() => sound(hasLanded ? lands : ""), [beats.length, hasLanded]);
  useEffect(() => {
    if (!mustAnswer || cued.current === occasion) return;
    cued.current = occasion;
    sound(update.window ? "answer" : "turn");
  }, [occasion, mustAnswer]);
}
