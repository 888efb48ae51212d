/** @import * as P from "../protocol.js" */

import { button, iconButton } from "../components/button.js";
import { Dialog } from "../components/dialog.js";
import { download } from "../components/files.js";
import { choices } from "../components/forms.js";
import { t } from "../language.js";
import { showingTime } from "../net/seat-state.js";
import { h, html, useEffect, useState } from "../ui.js";

const BETWEEN_STEPS = 1500;

/**
 * @param {object} props
 * @param {P.ReplayPart} props.replay
 * @param {File} props.file
 * @param {number} props.step
 * @param {(step: number) => void} props.goTo
 * @param {string} props.eyes
 * @param {(eyes: string) => void} props.setEyes
 * @param {import("../ui.js").Content} props.open The button for another record.
 * @param {boolean} props.opensWithCoach
 * @param {() => void} props.onCoach
 * @param {(show: (step: number) => void) => import("../ui.js").Content} props.report The coach's.
 */
export function ReplayControls(props) {
  const { replay, file, step, goTo, eyes, setEyes, open, onCoach, report } = props;
  const [isPlaying, setPlaying] = useState(false);
  const [isChoosing, setChoosing] = useState(false);
  const [isCoached, setCoached] = useState(props.opensWithCoach);
  useEffect(() => void (isCoached && onCoach()), [isCoached]);
  const last = replay.steps - 1;
  useEffect(() => {
    if (!isPlaying || step === last) return setPlaying(false);
    const update = replay.updates[step - replay.first];
    const timer = setTimeout(
      () => goTo(step + 1),
      BETWEEN_STEPS + (update ? showingTime(update) : 0),
    );
    return () => clearTimeout(timer);
  }, [isPlaying, step]);
  function play() {
    if (!isPlaying) goTo(step === last ? 0 : step + 1);
    setPlaying(!isPlaying);
  }
  /** @param {number} slip */
  function show(slip) {
    setPlaying(false);
    setCoached(false);
    goTo(slip);
  }
  /** @type {[string, string][]} */
  const seats = replay.players.map(({ name }, seat) => [String(seat), name]);
  const options = h(Dialog, {
    title: t("web-learn-this-replay"),
    onClose: () => setChoosing(false),
    body: choices(
      t("web-learn-eyes"),
      [["all", t("web-learn-all-cards")], ...seats],
      eyes,
      setEyes,
    ),
    foot: html`${button(t("web-learn-download"), () => download(file, file.name), { icon: "save-arrow" })}${open}`,
  });
  return html`<div class="replay-controls" role="group" aria-label=${t("web-match-replay")}>
    ${iconButton(t("web-learn-step-back"), "previous-button", () => goTo(Math.max(0, step - 1)))}
    ${iconButton(isPlaying ? t("web-learn-pause") : t("web-learn-play"), isPlaying ? "pause-button" : "play-button", play)}
    ${iconButton(t("web-learn-step-on"), "next-button", () => goTo(Math.min(last, step + 1)))}
    <input type="range" class="scrubber" min="0" max=${last} value=${step} aria-label=${t("web-learn-position")}
      aria-valuetext=${t("web-learn-step", { step, last })}
      onInput=${(/** @type {{target: HTMLInputElement}} */ event) => goTo(event.target.valueAsNumber)} />
    ${iconButton(t("web-learn-report"), "parrot-head", () => setCoached(true))}
    ${iconButton(t("web-learn-options"), "eyeball", () => setChoosing(true))}
    ${isChoosing && options}
    ${isCoached && h(Dialog, { title: t("web-learn-report"), kind: "reading", onClose: () => setCoached(false), body: report(show) })}
  </div>`;
}
