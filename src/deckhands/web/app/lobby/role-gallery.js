/** @import * as P from "../protocol.js" */
import { drawing, portrait } from "../components/art.js";
import { GAMES } from "../games/index.js";
import { t } from "../language.js";
import { html } from "../ui.js";

/**
 * Portraits to choose a character or a captain from, and the card of the chosen one.
 * @param {P.Cards} cards @param {P.Face[]} faces @param {string | null} chosen
 * @param {(role: string | null) => unknown} choose
 */
export function roleGallery(cards, faces, chosen, choose) {
  const label = t("web-lobby-role", { game: cards.game });
  const face = faces.find(({ id }) => id === chosen);
  /** @param {string | null} id @param {string} name @param {import("../ui.js").Content} picture */
  const option = (
    id,
    name,
    picture,
  ) => html`<button type="button" class="role" aria-pressed=${id === (face?.id ?? null)}
    onClick=${() => choose(id)}><span class="badge">${picture}</span><span class="role-name">${name}</span></button>`;
  return html`<div role="group" aria-label=${label}>
      <span class="choices-label" aria-hidden="true">${label}</span>
      <div class="roles">
        ${option(null, t("web-lobby-deal-me-one"), drawing("card-back"))}
        ${faces.map((one) => option(one.id, one.name, portrait(one, one === face ? "glad" : "calm")))}
      </div>
    </div>
    ${face && html`<div class="gallery">${GAMES[cards.game].card(face, true)}</div>`}`;
}
