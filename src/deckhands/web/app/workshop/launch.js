// The foot of the editor: whether the draft can be played, and the ways to play it.
/** @import * as P from "../protocol.js" */
/** @import { Verdict } from "./use-preview.js" */

import { HostDialog } from "../lobby/host-dialog.js";
import { recall } from "../memory.js";
import { playTheBots } from "../net/opening.js";
import { exportPack, setPack } from "../net/packs.js";
import { button } from "../parts/button.js";
import { toast } from "../parts/toasts.js";
import { go } from "../routing.js";
import { counted, h, html, useRef, useState } from "../ui.js";

/** @param {{draft: P.Draft, verdict: Verdict, showMistake: () => void}} props */
export function Launch({ draft, verdict, showMistake }) {
  const [isHosting, setHosting] = useState(false);
  const isBusy = useRef(false);
  const pack = () => exportPack(draft, "toml");
  /** The table whose host came here to change its cards. @type {string | undefined} */
  const code = history.state?.table;
  const token = code && recall().places[code]?.token;

  /** @param {() => Promise<unknown>} deed */
  const once = (deed) => async () => {
    if (isBusy.current) return;
    isBusy.current = true;
    await deed().catch((error) => toast(error.message));
    isBusy.current = false;
  };
  async function backToTable() {
    if (code && token) await setPack({ code, token }, await pack());
    go(`t/${code}`);
  }
  const { length } = verdict.mistakes;
  const ways = [
    button(
      "Play the bots",
      once(async () => playTheBots(draft.game, await pack())),
      { kind: token ? "quiet" : "big" },
    ),
    token
      ? button(`Use at table ${code}`, once(backToTable), { kind: "big" })
      : button("Host a table", () => setHosting(true), { kind: "quiet" }),
  ];
  return html`<div class="launch">
    ${length ? button(`${counted(length, "mistake")} to mend`, showMistake, { kind: "big danger" }) : ways}
    ${isHosting && h(HostDialog, { game: draft.game, pack, onClose: () => setHosting(false) })}
  </div>`;
}
