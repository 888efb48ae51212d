// The home page's list of the tables that this browser has a seat at.
/** @import * as P from "../protocol.js" */
/** @import { Place } from "../storage.js" */

import { button, iconButton } from "../components/button.js";
import { confirmed } from "../components/confirm.js";
import { toast } from "../components/toasts.js";
import { commaList, dated, listed, t, withElements } from "../language.js";
import { endFirstTry } from "../logbook/store.js";
import { transport } from "../net/transport.js";
import { go } from "../routing.js";
import { forgetPlace } from "../storage.js";
import { html } from "../ui.js";

/** @param {Place} place */
function progressOf({ phase, winners = [], turn, standing }) {
  if (phase === "lobby") return t("web-home-in-lobby");
  if (winners.length === 1 && winners[0] === null) return t("web-home-you-won");
  const names = listed(winners.map((name) => name ?? t("web-home-you")));
  if (names) return t("web-home-won", { names, count: winners.length });
  return turn === undefined ? standing : t("web-home-turn", { turn });
}

/** @param {Place} place @param {P.Cards} [house] Its game's. */
function about(place, house) {
  const { others = [], phase, houseRole } = place;
  const role = house?.faces.find(({ id }) => id === houseRole)?.name ?? place.role;
  const company = others.length
    ? t("web-home-with", { names: listed(others) })
    : phase !== "lobby" && t("web-home-against-bots");
  const daily = place.isDaily && place.match === 1 && t("web-daily-note");
  return commaList([daily, role && t("web-home-as", { role }), company, progressOf(place)]);
}

/** @param {[string, Place][]} places @param {P.Cards[]} games @param {() => void} onChange */
export function placeList(places, games, onChange) {
  /** @param {[string, Place]} entry */
  function row([code, place]) {
    const { phase, seen, token } = place;
    const house = games.find(({ game }) => game === place.game);
    const game = house?.title ?? place.title ?? t("web-home-a-table");
    const notes = about(place, house);
    const date = dated(seen, {
      day: "numeric",
      month: "short",
      hour: "2-digit",
      minute: "2-digit",
    });
    const label = html`<strong>${phase === "over" ? t("web-home-finished", { game }) : t("web-home-go-back", { game })}</strong>
      <small>${notes}</small><small>${withElements("web-home-when", { code: html`<span translate=${false}>${code}</span>` }, { date })}</small>`;
    async function forget() {
      const isSure = await confirmed({
        title: t("web-home-forget-title", { code }),
        text: t(transport.device ? "web-device-forget-text" : "web-home-forget-text", { notes }),
        action: t("web-home-forget-yes"),
        cancel: t("web-home-forget-no"),
      });
      if (!isSure) return;
      await transport.device?.forgetTable(code).catch(() => toast(t("web-device-refused")));
      await endFirstTry(code).catch(Boolean);
      forgetPlace(code, token);
      onChange();
    }
    const icon = phase === "over" ? "laurel-crown" : "sailboat";
    return html`<div class="place" key=${code}>
      ${button(label, () => go(`t/${code}`), { kind: "quiet", icon })}
      ${iconButton(t("web-home-forget", { code }), "close", forget)}
    </div>`;
  }
  return html`<div class="places">${places.map(row)}</div>`;
}
