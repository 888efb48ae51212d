// Chooses the screen for the page's address.

import { render } from "../vendor/preact.js";
import { button } from "./components/button.js";
import { problem, waiting } from "./components/page.js";
import { Toasts } from "./components/toasts.js";
import { language, loadWords, startLanguage, t } from "./language.js";
import { SharingNotice } from "./lobby/letting-in.js";
import { setTransport, transport } from "./net/transport.js";
import { useLoaded } from "./net/use-loaded.js";
import { codeIn, route, urlOf } from "./routing.js";
import { Home } from "./screens/home.js";
import { OtherTables } from "./screens/other-tables.js";
import { h, html, useErrorBoundary } from "./ui.js";

const reload = () => button(t("web-reload"), () => location.reload());

/** These are fetched only when they are wanted, so that the home page comes sooner. */
const SCREENS = {
  t: async () => (await import("./screens/join.js")).JoinScreen,
  tv: async () => (await import("./screens/big-screen.js")).BigScreen,
  learn: async () => (await import("./screens/lesson.js")).LessonScreen,
  replay: async () => (await import("./screens/replay.js")).ReplayScreen,
  retry: async () => (await import("./screens/retry.js")).RetryScreen,
  daily: async () => (await import("./screens/daily.js")).DailyScreen,
  logbook: async () => (await import("./logbook/screen.js")).LogbookScreen,
  cards: async () =>
    (await Promise.all([import("./editor/editor.js"), loadWords("editor")]))[0].EditorScreen,
};

/** @param {{screen: keyof typeof SCREENS, code: string, game: string}} props */
function LazyScreen({ screen, ...props }) {
  const { value, error } = useLoaded(
    /** @type {() => Promise<import("preact").ComponentType<typeof props>>} */ (SCREENS[screen]),
    [],
  );
  if (error) return problem(t("web-not-fetched"), reload());
  return value ? h(value, props) : waiting();
}

function Screen() {
  const [first, second = ""] = route.use();
  const [failure] = useErrorBoundary((error) => console.error(error));
  const code = codeIn(second);
  if (failure) return problem(t("web-gone-wrong"), reload());
  if (Object.hasOwn(SCREENS, first) && !(first === "tv" && transport.device)) {
    const screen = /** @type {keyof typeof SCREENS} */ (first);
    const key = `${first} ${first === "t" || first === "tv" ? code : second}`;
    return h(LazyScreen, { screen, code, game: second, key });
  }
  if (!first || first === "index.html") return h(Home, {});
  return problem(t(transport.device ? "web-device-no-page" : "web-no-page"));
}

/** A big screen keeps nobody's place, and on the static site nobody else can call. */
function Calls() {
  const [first, second = ""] = route.use();
  if (first === "tv" || transport.device) return null;
  const here = first === "t" ? codeIn(second) : "";
  return [h(OtherTables, { here }), h(SharingNotice, { code: here })];
}

/** Everything is drawn again, in place, when the language changes. */
function App() {
  language.use();
  return html`${h(Screen, {})}${h(Calls, {})}${h(Toasts, {})}`;
}

/** In English, since no catalogue has come. */
const wordless = () => html`<main class="page small">
  <h1>Deckhands</h1>
  <p role="alert">The page could not be fetched. Check your connection.</p>
  ${button("Reload", () => location.reload())}
</main>`;

/** @param {import("./net/transport.js").Transport} chosen */
export async function start(chosen) {
  setTransport(chosen);
  const hasWords = await startLanguage();
  // Its address is relative, and would be read afresh each time the page's own changes.
  document.querySelector("link[rel=icon]")?.setAttribute("href", urlOf("icons/anchor.svg"));
  render(hasWords ? h(App, {}) : wordless(), document.body);
}
