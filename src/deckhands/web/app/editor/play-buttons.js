// The editor's footer: buttons to play the draft.
/** @import * as P from "../protocol.js" */
/** @import { Copy } from "../draft-storage.js" */

import { button } from "../components/button.js";
import { toast } from "../components/toasts.js";
import { t } from "../language.js";
import { HostDialog } from "../lobby/host-dialog.js";
import { playTheBots } from "../net/open-table.js";
import { exportPack, readPack } from "../net/packs.js";
import { transport } from "../net/transport.js";
import { h, html, useState } from "../ui.js";
import { giveToTable, hostedTable } from "./table-pack.js";

/** @param {P.Draft} draft @param {number} [place] Of the card to play as. */
export async function play(draft, place) {
  try {
    const pack = await exportPack(draft, "toml");
    // A card that has no id gets one from the server.
    const role = place === undefined ? undefined : (await readPack(pack)).draft.cards[place].id;
    await playTheBots(draft.game, pack, role);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {{draft: P.Draft, copy?: Copy}} props A friend's draft has no copy here. */
export function PlayButtons({ draft, copy }) {
  const [isHosting, setHosting] = useState(false);
  const pack = () => exportPack(draft, "toml");
  const table = hostedTable();
  const toTable =
    table &&
    copy &&
    button(
      t("editor-use-at-table", { code: table.code }),
      () => giveToTable(table, copy).catch((error) => toast(error.message)),
      { kind: "big" },
    );
  return html`<div class="launch">
    ${button(t("web-home-play-bots"), () => play(draft), { kind: toTable ? "quiet" : "big" })}
    ${toTable || button(t(transport.device ? "web-device-host" : "web-home-host"), () => setHosting(true), { kind: "quiet" })}
    ${isHosting && h(HostDialog, { game: draft.game, pack, onClose: () => setHosting(false) })}
  </div>`;
}
