import { urlOf } from "../routing.js";
import { html } from "../ui.js";

export const credits = () => html`<footer class="credits">
  <p>
    Deckhands is unofficial. Sea of Lies was designed by Vinicius Szabo and Bruno Zinneck, and is
    published by Cordilheira Games and Mind's Vision. The Sunken Crown belongs to its makers. Cards
    and rules marked as house are ours. Icons by Lorc, Delapouite and others at game-icons.net
    (CC BY 3.0).
  </p>
  <a class="button plain" href=${urlOf("static/vendor/LICENCES.txt")}>Licences</a>
</footer>`;
