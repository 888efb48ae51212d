/** @import * as P from "../protocol.js" */
/** @import { SeatState } from "../net/seat-state.js" */

import { chances, useReport } from "../coach/replay-report.js";
import { button, iconButton } from "../components/button.js";
import { Dialog } from "../components/dialog.js";
import { FileButton } from "../components/files.js";
import { problem, SmallPage, waiting } from "../components/page.js";
import { capitalised, t } from "../language.js";
import { findLogged, justFinished } from "../logbook/collect.js";
import { Match } from "../match/match.js";
import { getAnalysis, getRecord, getReplay } from "../net/api.js";
import { durationsOf, extended } from "../net/seat-state.js";
import { useLoaded } from "../net/use-loaded.js";
import { goBack, query } from "../routing.js";
import { recall } from "../storage.js";
import { h, html, useEffect, useMemo, useState } from "../ui.js";
import { ReplayControls } from "./replay-controls.js";

/** @typedef {{file: File, own?: import("../coach/replay-report.js").OwnSeat}} Opened */

/** The match that the address names: in the logbook, or at a table. @returns {Promise<Opened | null>} */
async function recordInAddress() {
  const [id, code, number] = [query("log"), query("table"), Number(query("match"))];
  if (id) {
    const match = await findLogged(id);
    const own = { match, seat: Number(query("seat") ?? match.seat) };
    return { file: new File([match.record], `${match.game}-${id}.toml`), own };
  }
  if (!code) return null;
  const token = recall().places[code]?.token;
  if (!token) throw new Error(t("web-learn-not-at-table", { code }));
  const key = { code, token, match: number };
  const [record, match] = await Promise.all([getRecord(key), justFinished(key)]);
  const file = new File([record], `deckhands-${code}-${number}.toml`);
  return { file, own: match && { match, seat: match.seat } };
}

export function ReplayScreen() {
  const named = useLoaded(recordInAddress, []);
  const [opened, setOpened] = useState(/** @type {Opened | null} */ (null));
  const open = h(FileButton, {
    label: t("web-learn-open-record"),
    look: { icon: "scroll-unfurled" },
    onFile: (file) => setOpened({ file }),
  });
  const shown = opened ?? named.value;
  if (shown) return h(Replaying, { ...shown, open, key: opened });
  if (named.error) return problem(named.error, open);
  if (named.value === undefined) return waiting();
  return h(SmallPage, {
    title: t("web-match-replay"),
    body: html`<p>${t("web-learn-about-records")}</p>${open}`,
  });
}

/** @param {Opened & {open: import("../ui.js").Content}} props */
function Replaying({ file, own, open }) {
  const [eyes, setEyes] = useState("all");
  // A step is acted out only in the replay that it was taken in, and not once that is retold.
  const [place, setPlace] = useState(
    /** @type {{step: number, stepIn?: P.ReplayPart}} */ ({ step: 0 }),
  );
  const { replay, error, retry } = useReplay(file, eyes, place.step);
  const [hasReadRemarks, setReadRemarks] = useState(false);
  const outline = useLoaded(() => getAnalysis(file, "only=moments"), []);
  const report = useReport(file, own);
  const seatState = useMemo(
    () => replay && seatStateAt(replay, place.step, place.stepIn !== replay),
    [replay, place],
  );
  if (error) {
    const again = place.step > 0 && button(t("web-try-again"), retry);
    return problem(
      t("web-learn-bad-record", { file: file.name, reason: error }),
      html`${again}${open}`,
    );
  }
  if (!replay || !seatState) return waiting();
  const [{ cards, players }, { step }] = [replay, place];
  /** @param {number} next */
  const goTo = (next) => setPlace({ step: next, stepIn: next === step + 1 ? replay : undefined });
  const remarks = h(Dialog, {
    title: t("web-learn-about-file", { file: file.name }),
    onClose: () => setReadRemarks(true),
    body: replay.remarks.map((remark) => html`<p>${capitalised(remark)}</p>`),
    foot: button(t("web-learn-watch"), () => setReadRemarks(true)),
  });
  const match = h(Match, {
    cards,
    players,
    seatState,
    hold: 0, // the controls set the pace
    exit: iconButton(t("web-learn-leave-replay"), "back", () => goBack("")),
    aside: (scene) => outline.value && chances(scene, outline.value, step),
    foot: (scene) =>
      h(ReplayControls, {
        ...{ replay, file, step, goTo, eyes, setEyes, open },
        opensWithCoach: Boolean(own) && query("coach") !== null,
        onCoach: report.ask,
        report: (show) => report.draw(scene, step, show),
      }),
  });
  return html`${match}${replay.remarks.length > 0 && !hasReadRemarks && remarks}`;
}

/**
 * A long match comes in parts. The next is fetched when a step outside this one is wanted, and only
 * one at a time, however fast the slider moves.
 * @param {File} file @param {string} eyes @param {number} step
 */
function useReplay(file, eyes, step) {
  const [asked, ask] = useState({ step });
  const load = async () => ({ asked, eyes, replay: await getReplay(file, eyes, asked.step) });
  const { value, error, retry } = useLoaded(load, [eyes, asked]);
  useEffect(() => {
    if (value?.asked !== asked || value.eyes !== eyes) return;
    const { first, updates } = value.replay;
    if (step < first || step >= first + updates.length) ask({ step });
  }, [value, step]);
  return { replay: value?.replay, error, retry };
}

/** At that step, or the nearest that has come. @param {P.ReplayPart} replay @param {number} step @param {boolean} isJump @returns {SeatState} */
function seatStateAt({ updates, first }, step, isJump) {
  const past = updates.slice(0, Math.max(0, step - first) + 1);
  const [events, lines] = [past.flatMap((one) => one.events), past.flatMap((one) => one.lines)];
  const durations = Object.assign({}, ...past.map(durationsOf));
  return {
    ...extended(undefined, past[past.length - 1]),
    events,
    lines,
    durations,
    isCatchingUp: isJump,
  };
}
