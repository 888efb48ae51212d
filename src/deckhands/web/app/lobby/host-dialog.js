import { GAMES } from "../games/index.js";
import { recall, remember } from "../memory.js";
import { sitDown } from "../net/opening.js";
import { Dialog } from "../parts/dialog.js";
import { TextForm } from "../parts/forms.js";
import { h } from "../ui.js";

/** @param {{game: string, onClose: () => void, pack?: () => Promise<Blob>}} props */
export function HostDialog({ game, onClose, pack }) {
  /** @param {string} name */
  async function host(name) {
    await sitDown(game, name, false, await pack?.());
    remember((memory) => Object.assign(memory, { name }));
  }
  const form = { label: "Your name", action: "Open the table", value: recall().name };
  const body = h(TextForm, { ...form, onSubmit: host });
  return h(Dialog, { title: `Host ${GAMES[game].title}`, onClose, body });
}
