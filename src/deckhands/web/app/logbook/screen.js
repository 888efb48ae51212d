// The logbook's page: its three parts, and export, import and erasing.
import { button } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { download, FileButton } from "../components/files.js";
import { choices } from "../components/forms.js";
import { pageHead, problem, useTitle, waiting } from "../components/page.js";
import { Refusal } from "../components/refusal.js";
import { toast } from "../components/toasts.js";
import { t } from "../language.js";
import { getGames } from "../net/api.js";
import { useLoaded } from "../net/use-loaded.js";
import { replaceAddress } from "../routing.js";
import { remember } from "../storage.js";
import { h, html, useEffect, useState } from "../ui.js";
import { collectAll, forgetFinishedTables } from "./collect.js";
import { isUnderWay, today } from "./daily.js";
import { sumOf } from "./entries.js";
import { importLogbook, logbookInParts } from "./file.js";
import { Matches, Practice } from "./lists.js";
import { progress } from "./progress.js";
import { changes, eraseAll, getTotals } from "./store.js";

const PARTS = ["matches", "progress", "practice"];

export function LogbookScreen() {
  const games = useLoaded(getGames, []);
  const totals = useLoaded(getTotals, [changes.use()]);
  // It is kept in the history, so that Back from a replay finds the page as it was left.
  const [{ part, pages }, setPlace] = useState(
    history.state?.logbook ?? { part: PARTS[0], pages: 1 },
  );
  useTitle(t("web-logbook-title"));
  useEffect(() => void collectAll(), []);
  const error = games.error ?? totals.error;
  if (error)
    return problem(
      error,
      button(t("web-try-again"), () => location.reload()),
    );
  if (!games.value || !totals.value) return waiting();
  /** @param {{part: string, pages: number}} logbook */
  function turnTo(logbook) {
    setPlace(logbook);
    replaceAddress("logbook", { logbook });
  }
  const { played, won } = sumOf(...Object.values(totals.value).map(({ all }) => all));
  const list = { games: games.value, pages, onMore: () => turnTo({ part, pages: pages + 1 }) };
  /** @type {[string, string][]} */
  const parts = PARTS.map((one) => [one, t("web-logbook-part", { part: one })]);
  return html`<main class="page logbook">
    ${pageHead(t("web-logbook-title"), t("web-logbook-count", { played, won }))}
    <div class="parts">${choices(t("web-logbook-show"), parts, part, (chosen) => turnTo({ part: chosen, pages: 1 }))}</div>
    ${part === "matches" && h(Matches, list)}
    ${part === "progress" && progress(games.value, totals.value)}
    ${part === "practice" && h(Practice, list)}
    ${h(Keeping, {})}
  </main>`;
}

async function save() {
  const files = (await logbookInParts()).map(
    (part) => new Blob([JSON.stringify(part)], { type: "application/json" }),
  );
  for (const [at, file] of files.entries())
    download(file, `deckhands-logbook-${today()}${files.length > 1 ? `-${at + 1}` : ""}.json`);
}

async function erase() {
  const isSure = await confirmed({
    title: t("web-logbook-erase-title"),
    text: t("web-logbook-erase-text"),
    action: t("web-logbook-erase-yes"),
    cancel: t("web-home-forget-no"),
  });
  if (!isSure) return;
  await collectAll(); // or those matches would turn up afterwards
  remember((stored) => Object.assign(stored, { againstBots: {} }));
  await eraseAll((one) => one.date >= today() || isUnderWay(one));
  await forgetFinishedTables(0);
  toast(t("web-logbook-erased"));
}

function Keeping() {
  const [failure, setFailure] = useState(
    /** @type {{title: string, text: string} | null} */ (null),
  );
  /** @param {File} file */
  const open = (file) =>
    importLogbook(file).then(
      (counts) => toast(t("web-logbook-imported", counts)),
      ({ message: text }) =>
        setFailure({ title: t("web-device-not-imported", { file: file.name }), text }),
    );
  /** @param {string} label @param {() => Promise<void>} deed @param {string} icon */
  const action = (label, deed, icon) =>
    button(label, () => deed().catch((error) => toast(error.message)), { kind: "quiet", icon });
  return html`<section class="panel stack" aria-label=${t("web-logbook-keeping")}>
    <p class="hint">${t("web-logbook-kept-here")}</p>
    <div class="row centred">
      ${action(t("web-logbook-export"), save, "save-arrow")}
      ${h(FileButton, { label: t("web-logbook-import"), onFile: open, look: { kind: "quiet", icon: "open-folder" } })}
      ${action(t("web-logbook-erase"), erase, "trash-can")}
    </div>
    ${failure && h(Refusal, { ...failure, onClose: () => setFailure(null) })}
  </section>`;
}
