/** @import * as P from "../protocol.js" */

import { button, iconButton, linkButton } from "../components/button.js";
import { credits } from "../components/credits.js";
import { TextForm } from "../components/forms.js";
import { icon } from "../components/icon.js";
import { languagePicker } from "../components/language-picker.js";
import { problem, useTitle, waiting } from "../components/page.js";
import { GAMES } from "../games/index.js";
import { t } from "../language.js";
import { HostDialog } from "../lobby/host-dialog.js";
import { SoloDialog, soloInWords } from "../lobby/solo-dialog.js";
import { getGames, getTableInfo } from "../net/api.js";
import { playTheBots } from "../net/open-table.js";
import { transport } from "../net/transport.js";
import { useLoaded } from "../net/use-loaded.js";
import { codeIn, go } from "../routing.js";
import { recall } from "../storage.js";
import { h, html, useState } from "../ui.js";
import { placeList, placesByAge } from "./my-tables.js";
import { temporaryNote } from "./temporary.js";

export function Home() {
  const games = useLoaded(getGames, []);
  const [, redraw] = useState({});
  useTitle("");
  if (games.error) return problem(games.error, button(t("web-try-again"), games.retry));
  if (!games.value) return waiting();
  /** @param {string} typed */
  const join = async (typed) => go(`t/${(await getTableInfo(codeIn(typed) || "-")).code}`);
  const [places, { device }] = [placesByAge(), transport];
  const onChange = () => redraw({});
  return html`<main class="page home">
      <header class="masthead">
        <h1>${icon("anchor")}Deckhands</h1>
        <p>${t("web-home-motto")}</p>
        ${device && h(device.Status, {})}
        ${languagePicker({ isRound: true })}
      </header>
      ${places.length > 0 && html`<section aria-label=${t("web-home-latest-game")}>${placeList(places.slice(0, 1), games.value, onChange)}</section>`}
      <div class="boxes">${games.value.map((cards) => h(GameBox, { cards }))}</div>
      ${temporaryNote()}
      ${
        !device &&
        html`<section class="panel join" aria-label=${t("web-home-join-a-table")}>
        ${h(TextForm, { label: t("web-home-join-with-code"), action: t("web-home-join"), onSubmit: join, isCode: true })}
      </section>`
      }
      <div class="row centred">
        ${linkButton(t("web-home-own-cards"), `cards/${games.value[0].game}`, { icon: "quill-ink" })}
        ${!device && linkButton(t("web-home-big-screen"), "tv", { icon: "tv" })}
        ${linkButton(t("web-home-open-record"), "replay", { icon: "scroll-unfurled" })}
      </div>
      ${device && h(device.HomePanels, { onChange })}
      ${places.length > 1 && html`<section class="stack" aria-label=${t("web-home-other-games")}><h2>${t("web-home-other-games")}</h2>${placeList(places.slice(1), games.value, onChange)}</section>`}
    </main>
    ${credits()}`;
}

/** @param {{cards: P.Cards}} props */
function GameBox({ cards }) {
  const [open, setOpen] = useState(/** @type {"host" | "solo" | null} */ (null));
  const onClose = () => setOpen(null);
  const record = recall().againstBots[cards.game];
  const seats = { least: Math.min(...cards.seat_counts), most: Math.max(...cards.seat_counts) };
  return html`<section class="box ${cards.game}" aria-label=${cards.title}>
    <div class="box-art">${GAMES[cards.game].art()}</div>
    <div class="box-words">
      <h2>${cards.title}</h2>
      <p>${cards.blurb}</p>
      <p class="hint">${record ? t("web-home-players-and-record", { ...seats, ...record }) : t("web-home-players", seats)}</p>
    </div>
    <div class="box-buttons">
      <div class="solo">
        ${button(html`${t("web-home-play-bots")}<small>${soloInWords(cards)}</small>`, () => playTheBots(cards.game), { kind: "big" })}
        ${iconButton(t("web-home-solo-title"), "settings-knobs", () => setOpen("solo"))}
      </div>
      ${button(transport.device ? t("web-device-host") : t("web-home-host"), () => setOpen("host"), { kind: "quiet" })}
      ${linkButton(t("web-home-learn"), `learn/${cards.game}`)}
    </div>
    ${open === "host" && h(HostDialog, { game: cards.game, onClose })}
    ${open === "solo" && h(SoloDialog, { cards, onClose })}
  </section>`;
}
