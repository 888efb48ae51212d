import { button } from "../components/button.js";
import { TextForm } from "../components/forms.js";
import { problem, SmallPage, waiting } from "../components/page.js";
import { t } from "../language.js";
import { getTableInfo, joinTable } from "../net/api.js";
import { useLoaded } from "../net/use-loaded.js";
import { codeIn, go } from "../routing.js";
import { forgetPlace, recall, remember } from "../storage.js";
import { h, html, useLayoutEffect } from "../ui.js";
import { TableScreen } from "./table.js";

/** The public side of a table, for a TV. @param {{code: string}} props */
export function BigScreen({ code }) {
  /** @param {string} typed */
  const show = async (typed) => go(`tv/${(await getTableInfo(codeIn(typed) || "-")).code}`);
  if (code) return h(Showing, { code });
  return h(SmallPage, {
    title: t("web-home-big-screen"),
    body: html`<p>${t("web-home-big-screen-text")}</p>
      ${h(TextForm, { label: t("web-home-big-screen-code"), action: t("web-home-big-screen-show"), onSubmit: show, isCode: true })}`,
  });
}

/** A browser that has a place at the table uses that, which works when it is locked too. @param {string} code */
async function tokenFor(code) {
  const { screens, places } = recall();
  const known = screens[code] ?? places[code]?.token;
  if (known) return known;
  const { token } = await joinTable(code, null);
  remember((stored) => Object.assign(stored.screens, { [code]: token }));
  return token;
}

/** @param {{code: string}} props */
function Showing({ code }) {
  const { value: token, error, retry } = useLoaded(() => tokenFor(code), []);
  useLayoutEffect(() => {
    document.documentElement.classList.add("big-screen");
    return () => document.documentElement.classList.remove("big-screen");
  }, []);
  if (error) return problem(error, button(t("web-try-again"), retry));
  if (!token) return waiting();
  const onRejoin = () => {
    remember(({ screens }) => delete screens[code]);
    forgetPlace(code, token);
    retry();
  };
  return h(TableScreen, { code, token, onRejoin, isBig: true });
}
