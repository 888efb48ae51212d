/** @import * as P from "../protocol.js" */
import { GAMES } from "../games/index.js";
import { sentences, t } from "../language.js";
import { h, html, useState } from "../ui.js";
import { button } from "./button.js";
import { Dialog } from "./dialog.js";
import { Markdown } from "./markdown.js";

/** The rules and every card. @param {{cards: P.Cards, onClose: () => void, opensAtCards?: boolean}} props */
export function Reference({ cards, onClose, opensAtCards = false }) {
  const [showsCards, setShowsCards] = useState(opensAtCards);
  const origin = cards.house
    ? t("web-house-cards", { pack: cards.pack })
    : t("web-own-cards", { pack: cards.pack });
  const gallery = html`<p class="hint">${sentences(origin, ...cards.notices)}</p>
    <div class="gallery">${cards.faces.map((face) => GAMES[cards.game].card(face, true))}</div>`;
  return h(Dialog, {
    title: cards.title,
    kind: "reading",
    onClose,
    body: showsCards ? gallery : h(Markdown, { text: cards.rules }),
    foot: [false, true].map((isCards) =>
      button(isCards ? t("web-the-cards") : t("web-the-rules"), () => setShowsCards(isCards), {
        kind: "quiet",
        pressed: isCards === showsCards,
      }),
    ),
  });
}
