import { t } from "../language.js";
import { urlOf } from "../routing.js";
import { html } from "../ui.js";

export const credits = () => html`<footer class="credits">
  <p>${t("web-credits")}</p>
  <a class="button plain" href=${urlOf("static/vendor/LICENCES.txt")}>${t("web-licences")}</a>
</footer>`;
