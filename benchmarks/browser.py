"""Measures what a new player's browser downloads, how the table plays, and the static site."""

import argparse
import sys
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, ViewportSize
from playwright.sync_api import TimeoutError as TooSlow

sys.path.insert(0, str(Path(__file__).parent.parent / "scripts"))

from rigs.static_host import StaticHost, built_site, static_host
from scenes import NAMES, after, can, found, play_for
from staging import GROW_THE_LOGBOOK, Staged, Theatre, chromium, theatre
from static_site.engine import PYODIDE

import deckhands
from deckhands.core.match import Match
from deckhands.games import GAMES
from deckhands.lab.simulate import simulate
from deckhands.packs.loading import house_pack
from deckhands.text.languages import language_folders

PARTS = "server", "table", "logbook", "site"
PHONE: ViewportSize = {"width": 360, "height": 640}
VISITS = 7
SECONDS_WITH_HARD = 20
WATCH_THE_TABLE = """() => { window.seen = {}; new MutationObserver(() => {
  for (const one of [".match", ".your-move"])
    if (document.querySelector(one)) seen[one] ??= performance.now();
}).observe(document.body, { subtree: true, childList: true, attributes: true }); }"""
WATCH_FOR_PAUSES = """() => { let last = performance.now(); window.longest = 0; setInterval(() => {
  longest = Math.max(longest, performance.now() - last);
  last = performance.now();
}, 4); }"""
LOGBOOKS = 20, 2000
WATCH_THE_LOGBOOK = """new MutationObserver(() => {
  if (document.querySelector(".log-entries li")) window.listedAt ??= performance.now();
}).observe(document, { subtree: true, childList: true });"""
SECONDS_OF_PLAY = 120
SLOWDOWN = 4
REVEALS = 5
FRAME = 33.5  # milliseconds: two refreshes at 60 Hz
# Each result is a new element.
WATCH_RESULTS = """() => { window.results = []; let last; new MutationObserver(() => {
  const shown = document.querySelector(".result-words");
  if (shown && shown !== last) results.push({ at: performance.now(), words: 0 });
  last = shown;
  const words = shown?.textContent.split(/\\s+/).length;
  if (words) results.at(-1).words = Math.max(words, results.at(-1).words);
}).observe(document.body, { subtree: true, childList: true, characterData: true }); }"""
# From the frame in which the timeline starts, to the one in which it ends.
WATCH_FRAMES = """() => { window.gaps = []; let last; requestAnimationFrame(function each(now) {
  const isPlaying = document.querySelector(".match.playing");
  if (last && (isPlaying || gaps.length)) gaps.push(now - last);
  last = now;
  if (isPlaying || !gaps.length) requestAnimationFrame(each);
}); }"""
BARE_START = """() => new Promise((done) => {
  const script = `import { loadPyodide } from "${location.href}pyodide.mjs";
    postMessage((await loadPyodide()).runPython("1"));`;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  new Worker(url, { type: "module" }).onmessage = () => done(performance.now());
})"""
WORDS_A_SECOND = 200 / 60
SECONDS_A_TAP = 1.5
TRANSFERRED = """() => ["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""
# The glowing choice if there is one, and otherwise the meekest.
CHOICES = (
    "dialog .glow, dialog .big",
    "dialog .option, .guided .dock .glow",
    ".island-numbers button, .believe, button.tale-option, .target, .dock .big",
    ".actions .button",
)


def choose(page: Page) -> bool:
    """Whether there was anything to tap."""
    page.wait_for_timeout(50)
    buttons = (page.locator(f":is({kind}):not(.barred)") for kind in CHOICES)
    button = next((one for one in buttons if one.count()), None)
    if button is None or page.locator(".unarmed").count():
        return False
    with suppress(TooSlow):  # the table has moved on
        button.first.click(timeout=2000)
    return True


def take_lesson(page: Page) -> tuple[float, int, int]:
    """The seconds that the page took, the taps, and the words of the tips."""
    began, taps, tips = time.monotonic(), 0, set()
    while not page.locator(".ending").count():
        tips.update(page.locator(".tip").all_inner_texts())
        taps += choose(page)
    return time.monotonic() - began, taps, len(" ".join(tips).split())


def measure_server(browser: Browser, url: str) -> None:
    for game in GAMES.values():
        for tag in language_folders():
            page = browser.new_page(viewport=PHONE, locale=tag)
            page.goto(url, wait_until="networkidle")
            home = page.evaluate(TRANSFERRED) / 1000
            play_the_bots(page, game.id)
            page.wait_for_timeout(1000)
            first_move = page.evaluate(TRANSFERRED) / 1000
            print(f"{game.title}, {tag}: home {home:.0f} kB, first move {first_move:.0f} kB")
            page.close()
        page = browser.new_page(viewport=PHONE)
        page.goto(f"{url}/learn/{game.id}")
        seconds, taps, words = take_lesson(page)
        reader = seconds + taps * SECONDS_A_TAP + words / WORDS_A_SECOND
        print(f"  lesson: {seconds:.0f} s, {taps} taps, {words} words: about {reader:.0f} s")
        page.close()


def measure_table(browser: Browser, stage: Theatre) -> None:
    def sit(match: Match, me: int, others: list[str]) -> tuple[Page, Staged]:
        cast = [*others[:me], "*Ann", *others[me : len(match.seats) - 1]]
        page, staged = browser.new_page(viewport=PHONE), stage.stage(match, cast, clocks="off")
        staged.let_in(page.context)
        page.goto(f"{stage.url}/t/{staged.code}")
        page.wait_for_selector(".dock:not(.unarmed)")
        return page, staged

    people = [*NAMES[1:], "Gil"]
    for game in GAMES.values():
        page, _ = sit(deckhands.new_match(game.id, 4, seed=2026), 0, ["bot"] * 3)
        print(f"{game.title}: {results_in_play(page)}")
        page.close()
    for targets, (tale, aim) in enumerate(
        (("feat", ""), ("rumor", " at ."), ("secret", " at . ."))
    ):
        match, me = found("sea-of-lies", 4, can(f"as {tale}{aim}$"))()
        page, _ = sit(match, me, people)
        print(f"A tale with {targets} targets: {taps_to_tell(page, tale)} taps")
        page.close()

    gaps: list[float] = []
    for turn in range(8, 8 + REVEALS):

        def awaits_one_rival(view: Any, _: Match, turn: int = turn) -> bool:
            is_last = view.phase == "contest" and len(view.waiting) == 1
            return bool(is_last and view.turns >= turn and view.waiting[0] != after(view, _))

        match, me = found("sea-of-lies", 7, awaits_one_rival, after)()
        page, staged = sit(match, me, people)
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN}
        )
        page.locator(".stage").click()  # so that it has sound too
        page.wait_for_timeout(1000)
        page.evaluate(WATCH_FRAMES)
        play_for(stage, staged, f"{'ABCDEFG'[match.waiting[0]]} contests")
        page.wait_for_timeout(8000)  # to ask the page whether it is done would take its time
        gaps += page.evaluate("gaps")
        page.close()
    share = sum(gap <= FRAME for gap in gaps) / len(gaps)
    print(
        f"Reveals at 7 seats, {SLOWDOWN} times slower: {share:.1%} of {len(gaps)} frames in 33 ms"
    )


def results_in_play(page: Page) -> str:
    """The player moves as soon as they are asked, and skips nothing."""
    page.evaluate(WATCH_RESULTS)
    began = time.monotonic()
    while time.monotonic() - began < SECONDS_OF_PLAY and not page.locator(".ending").count():
        if page.locator(".your-move").count():
            choose(page)
        page.wait_for_timeout(100)
    results = page.evaluate("results")
    lives = [(then["at"] - one["at"]) / 1000 for one, then in pairwise(results)]
    return (
        f"{len(results)} results of at most {max(one['words'] for one in results)} words, which "
        f"stay {min(lives):.2f} s at least, and {median(lives):.1f} s at the median"
    )


def taps_to_tell(page: Page, tale: str) -> int:
    page.locator(f".tale-option:has(.{tale})").click()
    taps = 1
    while not page.locator(".lay").count():
        page.locator(".target[aria-pressed=false]").first.click()
        taps += 1
    page.locator(".lay").first.click()
    page.wait_for_selector(".match:not(.your-move)")
    return taps + 1


def play_the_bots(page: Page, game: str) -> tuple[float, float]:
    """The seconds since the page's address was asked for: to the table, and to one's first move."""
    page.evaluate(WATCH_THE_TABLE)
    page.locator(f".box.{game} .big").click()
    page.wait_for_selector(".your-move", timeout=120_000)  # three bots may play first
    table, move = page.evaluate("[seen['.match'], seen['.your-move']]")
    return table / 1000, move / 1000


def bare_start(context: BrowserContext, url: str) -> float:
    """The seconds until Pyodide, as its makers ship it, has run one line in a worker."""
    page = context.new_page()
    page.goto(url)
    milliseconds: float = page.evaluate(BARE_START)
    page.close()
    return milliseconds / 1000


def measure_site(browser: Browser, host: StaticHost, pyodide: StaticHost) -> None:
    """Bytes are counted by the host, which compresses nothing."""
    for game in GAMES.values():
        context, host.sent = browser.new_context(viewport=PHONE), []
        context.route("**/worker.js", lambda route: route.abort())  # the home page needs none
        (page := context.new_page()).goto(host.url)
        page.wait_for_selector(".box")
        page.wait_for_timeout(1000)
        home = sum(size for _, size in host.sent) / 1000
        context.close()

        # The fetch for playing offline holds nothing up, and may start while bots play first.
        context, host.sent = browser.new_context(viewport=PHONE, service_workers="block"), []
        (page := context.new_page()).goto(host.url)
        play_the_bots(page, game.id)
        first_move = sum(size for _, size in host.sent) / 1e6
        context.close()

        context, host.sent = browser.new_context(viewport=PHONE), []
        (page := context.new_page()).goto(host.url)
        page.get_by_text("Ready to play with no network").wait_for()
        whole = sum(size for _, size in host.sent) / 1e6
        page.close()
        print(
            f"{game.title}: home {home:.0f} kB, first move {first_move:.2f} MB, all {whole:.1f} MB"
        )

        bare_start(context, pyodide.url)  # so that it too has been here before
        rounds = []
        for _ in range(VISITS):
            (page := context.new_page()).goto(host.url)
            table, move = play_the_bots(page, game.id)
            page.close()
            rounds.append((table, move, bare_start(context, pyodide.url)))
        print(f"  Pyodide's bare start: {median(bare for *_, bare in rounds):.2f} s")
        for what, at in (("the table", 0), ("one's first move", 1)):
            ratios = [one[at] / one[2] for one in rounds]
            spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
            print(f"  a later visit, to {what}: {median(ratios):.2f} times that ({spread})")
        print(
            f"  with hard bots, the page's longest pause: {longest_pause(context, host, game.id)}"
        )
        context.close()


def longest_pause(context: BrowserContext, host: StaticHost, game: str) -> str:
    (page := context.new_page()).goto(host.url)
    for name in ("Set up a game against bots", "Hard", "Close"):
        page.get_by_role("button", name=name).first.click()
    play_the_bots(page, game)
    page.evaluate(WATCH_FOR_PAUSES)
    began = time.monotonic()
    while time.monotonic() - began < SECONDS_WITH_HARD and not page.locator(".ending").count():
        choose(page)
    return f"{page.evaluate('longest'):.0f} ms"


def measure_logbook(browser: Browser, stage: Theatre) -> None:
    """The two sizes are opened by turns, each holding copies of one match of The Sunken Crown."""
    matches: list[Match] = []
    simulate(house_pack(GAMES["sunken-crown"]), ["easy"] * 3, 1, range(1), matches.append)
    staged, pages = stage.stage(matches[0], ["*Ann", "bot", "bot"]), {}
    for size in LOGBOOKS:
        staged.let_in(context := browser.new_context(viewport=PHONE))
        (page := context.new_page()).goto(f"{stage.url}/t/{staged.code}")
        page.wait_for_selector(".coached")
        page.evaluate(GROW_THE_LOGBOOK, size)
        page.add_init_script(WATCH_THE_LOGBOOK)
        pages[size] = page
    times: dict[int, list[float]] = {size: [] for size in LOGBOOKS}
    for _ in range(3 * VISITS):
        for size, page in pages.items():
            page.goto(f"{stage.url}/logbook")
            page.wait_for_selector(".log-entries li")
            times[size].append(page.evaluate("listedAt"))
    few, many = (median(times[size]) for size in LOGBOOKS)
    print(f"Logbooks of {LOGBOOKS} open in {few:.0f} and {many:.0f} ms: {many / few:.2f} times")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parts = parser.parse_args().parts
    with TemporaryDirectory() as scratch, chromium() as browser:
        if "server" in parts:
            with theatre(Path(scratch), clock=time.monotonic) as stage:
                measure_server(browser, stage.url)
        if "table" in parts:
            with theatre(Path(scratch), clock=time.monotonic) as stage:
                measure_table(browser, stage)
        if "logbook" in parts:
            with theatre(Path(scratch)) as stage:
                measure_logbook(browser, stage)
        if "site" in parts:
            with static_host(built_site()) as host, static_host(PYODIDE) as pyodide:
                measure_site(browser, host, pyodide)


if __name__ == "__main__":
    main()
