import { t } from "../language.js";
import { html, useRef } from "../ui.js";
import { button } from "./button.js";
import { toast } from "./toasts.js";

/**
 * A link to pass on, or with `isText` a sentence. With `copied`, which is said afterwards, it is only copied.
 * @param {{link: string, label: string, copied?: string, isText?: boolean}} props
 */
export function LinkField({ link, label, copied, isText }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  // Over plain HTTP there is no clipboard API and no share sheet.
  async function share() {
    if (!copied && navigator.share && matchMedia("(pointer: coarse)").matches)
      return navigator.share(isText ? { text: link } : { url: link }).catch(() => {});
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      if (!document.execCommand("copy"))
        return toast(t(isText ? "web-text-selected" : "web-link-selected"));
    }
    toast(copied ?? t(isText ? "web-text-copied" : "web-link-copied"));
  }
  return html`<div class=${isText ? "share sentence" : "share"}>
    <${isText ? "textarea" : "input"} rows=${isText ? 4 : undefined} class="field" readonly value=${link} aria-label=${label} ref=${field} />
    ${copied ? button(t("web-copy"), share) : button(t("web-share"), share, { icon: "share" })}
  </div>`;
}
