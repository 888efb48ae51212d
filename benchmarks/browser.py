"""Measures the bytes that a new player's browser downloads, and how long the guided games take."""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

sys.path.insert(0, str(Path(__file__).parent.parent / "scripts"))

from staging import chromium, theatre

from deckhands.games import GAMES

WORDS_A_SECOND = 200 / 60
SECONDS_A_TAP = 1.5
TRANSFERRED = """() => ["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""
# The glowing choice if there is one, and otherwise the meekest.
CHOICES = (
    "dialog .glow, dialog .big",
    ".dock .glow:not(.card-button), .dock .card-button.glow",
    ".island-numbers button, .answers .quiet, .hand button, .tale-option, .target, .dock .big",
    ".actions .button",
)


def take_lesson(page: Page) -> tuple[float, int, int]:
    """The seconds that the page took, the taps, and the words of the tips."""
    began, taps, tips = time.monotonic(), 0, set()
    while not page.locator(".ending").count():
        page.wait_for_timeout(50)
        if not page.locator(".tip").count() or page.locator(".unarmed").count():
            continue
        tips.add(page.locator(".tip").inner_text())
        buttons = (page.locator(f":is({kind}):not(.barred)") for kind in CHOICES)
        if (button := next((one for one in buttons if one.count()), None)) is not None:
            button.first.click()
            taps += 1
    return time.monotonic() - began, taps, len(" ".join(tips).split())


def main() -> None:
    with (
        TemporaryDirectory() as scratch,
        theatre(Path(scratch), clock=time.monotonic) as stage,
        chromium() as browser,
    ):
        for game in GAMES.values():
            page = browser.new_page(viewport={"width": 360, "height": 640})
            page.goto(stage.url, wait_until="networkidle")
            home = page.evaluate(TRANSFERRED)
            page.get_by_role("region", name=game.title).get_by_role("button").first.click()
            page.wait_for_selector(".your-move")
            page.wait_for_timeout(1000)
            first_move = page.evaluate(TRANSFERRED)
            page.goto(f"{stage.url}/learn/{game.id}")
            seconds, taps, words = take_lesson(page)
            reader = seconds + taps * SECONDS_A_TAP + words / WORDS_A_SECOND
            print(f"{game.title}: home {home / 1000:.0f} kB, first move {first_move / 1000:.0f} kB")
            print(f"  lesson: {seconds:.0f} s, {taps} taps, {words} words: about {reader:.0f} s")
            page.close()


if __name__ == "__main__":
    main()
