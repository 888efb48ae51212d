import { render } from "../vendor/preact.js";
import { button } from "./parts/button.js";
import { problem } from "./parts/page.js";
import { Toasts } from "./parts/toasts.js";
import { codeIn, route, urlOf } from "./routing.js";
import { BigScreen } from "./screens/big-screen.js";
import { Home } from "./screens/home.js";
import { LessonScreen } from "./screens/lesson.js";
import { ReplayScreen } from "./screens/replay.js";
import { TableDoor } from "./screens/table-door.js";
import { h, html, useErrorBoundary } from "./ui.js";

function Screen() {
  const [first, second = ""] = route.use();
  const [failure] = useErrorBoundary((error) => console.error(error));
  const code = codeIn(second);
  if (failure)
    return problem(
      "This page has gone wrong. Your game is safe.",
      button("Reload", () => location.reload()),
    );
  if (first === "t") return h(TableDoor, { code, key: code });
  if (first === "tv") return h(BigScreen, { code, key: code });
  if (first === "learn") return h(LessonScreen, { game: second, key: second });
  if (first === "replay") return h(ReplayScreen, {});
  return h(Home, {});
}

// Its address is relative, and would be read afresh each time the page's own changes.
document.querySelector("link[rel=icon]")?.setAttribute("href", urlOf("icons/anchor.svg"));
render(html`${h(Screen, {})}${h(Toasts, {})}`, document.body);
