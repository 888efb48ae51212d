import { t } from "../language.js";
import { classes, html, useEffect, useState } from "../ui.js";

const URGENT = 4;

/** A bar that drains, and the seconds left. @param {{clock: import("../protocol.js").TimeLeft, since: number}} props */
export function Clock({ clock, since }) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 200);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.min(clock.total, clock.left - (performance.now() - since) / 1000));
  const seconds = Math.ceil(left);
  const isUrgent = left < URGENT && clock.total > URGENT;
  return html`<span class=${classes("clock", isUrgent && "urgent")} role="timer"
    style=${{ "--left": left / clock.total }}>
    <span class="clock-bar" /><span class="clock-seconds">${seconds}<span class="unseen"> ${t("web-match-seconds", { seconds })}</span></span>
  </span>`;
}
