import { Dialog } from "../components/dialog.js";
import { TextForm } from "../components/forms.js";
import { GAMES } from "../games/index.js";
import { t } from "../language.js";
import { openAndSit } from "../net/open-table.js";
import { recall, remember } from "../storage.js";
import { h } from "../ui.js";

/** @param {{game: string, onClose: () => void, pack?: () => Promise<Blob>}} props */
export function HostDialog({ game, onClose, pack }) {
  /** @param {string} name */
  async function host(name) {
    await openAndSit(game, name, false, await pack?.());
    remember((stored) => Object.assign(stored, { name }));
  }
  const form = {
    label: t("web-home-your-name"),
    action: t("web-home-open-table"),
    value: recall().name,
  };
  const body = h(TextForm, { ...form, onSubmit: host });
  return h(Dialog, { title: t("web-home-host-title", { game: GAMES[game].title }), onClose, body });
}
