/** @import * as P from "../protocol.js" */
import { GAMES } from "../games/index.js";
import { h, html, useState } from "../ui.js";
import { button } from "./button.js";
import { Dialog } from "./dialog.js";
import { Markdown } from "./markdown.js";

/** The rules and every card. @param {{cards: P.Cards, onClose: () => void, opensAtCards?: boolean}} props */
export function Reference({ cards, onClose, opensAtCards = false }) {
  const [showsCards, setShowsCards] = useState(opensAtCards);
  const origin = cards.house
    ? "The rulebook prints little of its cards. What is marked House, we wrote ourselves."
    : "These cards are the pack's own.";
  const gallery = html`<p class="hint">${cards.pack}. ${origin} ${cards.notices.join(" ")}</p>
    <div class="gallery">${cards.faces.map((face) => GAMES[cards.game].card(face, true))}</div>`;
  return h(Dialog, {
    title: cards.title,
    kind: "reading",
    onClose,
    body: showsCards ? gallery : h(Markdown, { text: cards.rules }),
    foot: [false, true].map((isCards) =>
      button(isCards ? "The cards" : "The rules", () => setShowsCards(isCards), {
        kind: "quiet",
        pressed: isCards === showsCards,
      }),
    ),
  });
}
