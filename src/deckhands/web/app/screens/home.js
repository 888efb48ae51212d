/** @import * as P from "../protocol.js" */
import { GAMES } from "../games/index.js";
import { HostDialog } from "../lobby/host-dialog.js";
import { forgetPlace, recall, remember } from "../memory.js";
import { getGames, getGlimpse } from "../net/api.js";
import { playTheBots } from "../net/opening.js";
import { useLoaded } from "../net/use-loaded.js";
import { button, iconButton, linkButton } from "../parts/button.js";
import { credits } from "../parts/credits.js";
import { choices, TextForm } from "../parts/forms.js";
import { icon } from "../parts/icon.js";
import { problem, useTitle, waiting } from "../parts/page.js";
import { codeIn, go } from "../routing.js";
import { capitalised, h, html, listed, useRef, useState } from "../ui.js";

const MOST_PLACES = 5;

export function Home() {
  const games = useLoaded(getGames, []);
  useTitle("");
  if (games.error) return problem(games.error, button("Try again", games.retry));
  if (!games.value) return waiting();
  /** @param {string} typed */
  const join = async (typed) => go(`t/${(await getGlimpse(codeIn(typed) || "-")).code}`);
  return html`<main class="page home">
      <header class="masthead">
        <h1>${icon("anchor")}Deckhands</h1>
        <p>Two pirate card games, with no sign-up.</p>
      </header>
      ${h(Places, {})}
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
    </main>
    ${credits()}`;
}

/** @param {{cards: P.Cards}} props */
function GameBox({ cards }) {
  const [isHosting, setHosting] = useState(false);
  const isOpening = useRef(false);
  const record = recall().againstBots[cards.game];
  async function play() {
    if (isOpening.current) return;
    isOpening.current = true;
    await playTheBots(cards.game);
    isOpening.current = false;
  }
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
      ${button("Play the bots", play, { kind: "big" })}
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
    remember((memory) => Object.assign(memory, { level }));
    redraw({});
  }
  /** @type {[string, string][]} */
  const options = levels.map((level) => [level, capitalised(level)]);
  return html`<div class="levels">${choices("Bots", options, recall().level, choose)}</div>`;
}

function Places() {
  const [, redraw] = useState({});
  const places = Object.entries(recall().places)
    .filter(([, place]) => place.title && (place.phase !== "over" || place.others?.length))
    .sort(([, one], [, other]) => other.seen - one.seen)
    .slice(0, MOST_PLACES);
  if (!places.length) return null;
  return html`<section class="places" aria-label="Your games">
    ${places.map(([code, { title, others = [], phase, seen }]) => {
      const company = others.length
        ? `with ${listed(others)}`
        : phase === "lobby"
          ? `table ${code}`
          : "against bots";
      const day = new Date(seen).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
      const label = html`<strong>Go back to ${title}</strong><small>${`${company}, ${day}`}</small>`;
      return html`<div class="place" key=${code}>
        ${button(label, () => go(`t/${code}`), { kind: "quiet", icon: "sailboat" })}
        ${iconButton(`Forget table ${code}`, "close", () => {
          forgetPlace(code);
          redraw({});
        })}
      </div>`;
    })}
  </section>`;
}
