// What only the static site shows: how ready it is, its backups, and where to get a host's program.
import { button } from "../app/components/button.js";
import { download, FileButton } from "../app/components/files.js";
import { folded, typed } from "../app/components/forms.js";
import { Refusal } from "../app/components/refusal.js";
import { banner, toast } from "../app/components/toasts.js";
import { percent, t } from "../app/language.js";
import { Signal } from "../app/signal.js";
import { h, html, useEffect, useState } from "../app/ui.js";
import { exportAll, importAll } from "./backup.js";
import { mayKeep } from "./kept.js";
import { offline, updateNow } from "./offline.js";
import { siteUrl, WHEEL } from "./site.js";

/** From 0 to 1. */
export const engineProgress = new Signal(/** @type {number | "failed"} */ (0));

/** Nothing, once the engine runs. */
export function Loading() {
  const progress = engineProgress.use();
  if (progress === 1) return null;
  if (progress === "failed")
    return html`<div class="readiness">
      <p role="alert">${t("web-device-no-engine")}</p>
      ${button(t("web-reload"), () => location.reload(), { kind: "quiet" })}
    </div>`;
  return html`<label class="readiness">${t("web-device-loading")}<progress value=${progress} /></label>`;
}

/** The button that was tapped may be far from the progress bar. @template T @param {Promise<T>} work */
export function showingProgress(work) {
  function show() {
    const share = engineProgress.value;
    if (share !== "failed" && share < 1)
      banner.set(t("web-device-loaded", { share: percent(share) }));
  }
  const stop = engineProgress.listen(show);
  show();
  return work.finally(() => {
    stop();
    banner.set(null);
  });
}

/** One line, under the home page's title. */
export function Status() {
  const [progress, state] = [engineProgress.use(), offline.use()];
  if (!mayKeep.use()) return html`<p class="problem" role="alert">${t("web-device-refused")}</p>`;
  if (progress !== 1) return h(Loading, {});
  return html`<div class="readiness">
    <p role="status">${t("web-device-offline", { state })}</p>
    ${state === "outdated" && button(t("web-device-update"), updateNow, { kind: "quiet" })}
  </div>`;
}

export const Friends = () =>
  folded(
    t("web-device-friends"),
    html`<p>${t("web-device-friends-text")}</p>
      <a class="button quiet" href="https://docs.astral.sh/uv/" target="_blank">${t("web-device-get-uv")}</a>
      <a class="button quiet" href=${siteUrl(WHEEL)} download>${t("web-device-download")}</a>
      <p>${typed(`uvx --from ./${WHEEL.split("/").pop()} deckhands`)}</p>`,
  );

/** @param {{onChange: () => void}} props It is called when the list of games may have changed. */
export function HomePanels({ onChange }) {
  const [failure, setFailure] = useState(
    /** @type {{title: string, text: string} | null} */ (null),
  );
  useEffect(() => {
    onChange();
    return mayKeep.listen(onChange);
  }, []);
  const save = () =>
    exportAll().then(
      (file) => download(file, `deckhands-${new Date().toLocaleDateString("sv")}.json`),
      (error) => toast(error.message),
    );
  /** @param {File} file */
  const open = (file) =>
    importAll(file)
      .then(
        (added) => toast(t("web-device-imported", added)),
        ({ message: text }) =>
          setFailure({ title: t("web-device-not-imported", { file: file.name }), text }),
      )
      .then(onChange);
  const kept = html`<p>${t("web-device-kept-text")}</p>
    <div class="row">
      ${button(t("web-device-export"), save, { kind: "quiet" })}
      ${h(FileButton, { label: t("web-device-import"), onFile: open, look: { kind: "quiet" } })}
    </div>`;
  return html`<div class="panel stack folds join">
    ${h(Friends, {})}
    ${folded(t("web-device-install"), html`<p>${t("web-device-install-text")}</p>`)}
    ${folded(t("web-device-kept"), kept)}
    ${failure && h(Refusal, { ...failure, onClose: () => setFailure(null) })}
  </div>`;
}
