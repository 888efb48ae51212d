/** @import * as P from "../protocol.js" */

import { button, linkButton } from "../components/button.js";
import { credits } from "../components/credits.js";
import { choices, TextForm } from "../components/forms.js";
import { icon } from "../components/icon.js";
import { problem, useTitle, waiting } from "../components/page.js";
import { GAMES } from "../games/index.js";
import { HostDialog } from "../lobby/host-dialog.js";
import { getGames, getTableInfo } from "../net/api.js";
import { playTheBots } from "../net/open-table.js";
import { useLoaded } from "../net/use-loaded.js";
import { codeIn, go } from "../routing.js";
import { recall, remember } from "../storage.js";
import { capitalised, h, html, useState } from "../ui.js";
import { placeList, placesByAge } from "./my-tables.js";

export function Home() {
  const games = useLoaded(getGames, []);
  const [, redraw] = useState({});
  useTitle("");
  if (games.error) return problem(games.error, button("Try again", games.retry));
  if (!games.value) return waiting();
  /** @param {string} typed */
  const join = async (typed) => go(`t/${(await getTableInfo(codeIn(typed) || "-")).code}`);
  const places = placesByAge();
  const onChange = () => redraw({});
  return html`<main class="page home">
      <header class="masthead">
        <h1>${icon("anchor")}Deckhands</h1>
        <p>Two pirate card games, with no sign-up.</p>
      </header>
      ${places.length > 0 && html`<section aria-label="Your latest game">${placeList(places.slice(0, 1), onChange)}</section>`}
      ${h(Levels, { levels: Object.keys(games.value[0].levels) })}
      <div class="boxes">${games.value.map((cards) => h(GameBox, { cards }))}</div>
      <section class="panel join" aria-label="Join a table">
        ${h(TextForm, { label: "Join with a code", action: "Join", onSubmit: join, isCode: true })}
      </section>
      <div class="row centred">
        ${linkButton("Your own cards", `cards/${games.value[0].game}`, { icon: "quill-ink" })}
        ${linkButton("Big screen", "tv", { icon: "tv" })}
        ${linkButton("Open a record", "replay", { icon: "scroll-unfurled" })}
      </div>
      ${places.length > 1 && html`<section class="stack" aria-label="Your other games"><h2>Your other games</h2>${placeList(places.slice(1), onChange)}</section>`}
    </main>
    ${credits()}`;
}

/** @param {{cards: P.Cards}} props */
function GameBox({ cards }) {
  const [isHosting, setHosting] = useState(false);
  const record = recall().againstBots[cards.game];
  return html`<section class="box ${cards.game}" aria-label=${cards.title}>
    <div class="box-art">${GAMES[cards.game].art()}</div>
    <div class="box-words">
      <h2>${cards.title}</h2>
      <p>${cards.blurb}</p>
      <p class="hint">
        ${`${cards.seat_counts[0]} to ${cards.seat_counts.at(-1)} players`}
        ${record && `. Against the bots you have won ${record.won} of ${record.played}.`}
      </p>
    </div>
    <div class="box-buttons">
      ${button("Play the bots", () => playTheBots(cards.game), { kind: "big" })}
      ${button("Host a table", () => setHosting(true), { kind: "quiet" })}
      ${linkButton("Learn to play", `learn/${cards.game}`)}
    </div>
    ${isHosting && h(HostDialog, { game: cards.game, onClose: () => setHosting(false) })}
  </section>`;
}

/** @param {{levels: string[]}} props */
function Levels({ levels }) {
  const [, redraw] = useState({});
  /** @param {string} level */
  function choose(level) {
    remember((stored) => Object.assign(stored, { level }));
    redraw({});
  }
  /** @type {[string, string][]} */
  const options = levels.map((level) => [level, capitalised(level)]);
  return html`<div class="levels">${choices("Bots", options, recall().level, choose)}</div>`;
}
