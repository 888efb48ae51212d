"""Makes the pictures in docs/ that show the browser game, and the animation of a contest."""

import base64
import io
from bisect import bisect
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page
from scenes import Scene, can, found, play_for
from staging import Theatre, chromium, theatre

DOCS = Path(__file__).parent.parent / "docs"
PHONE, LAPTOP = (390, 780), (1280, 720)
FRIENDS = ["Bob", "Cy", "Di", "bot", "bot"]
GAP = 16
FRAMES_A_SECOND = 12


def _has_a_liar(view: Any, match: Any) -> bool:
    is_asking = view.phase == "contest" and len(view.waiting) == 2 and view.turns > 7
    return bool(is_asking and view.main_deck and match.view(view.turn).face_down != view.tale)


CONTEST = Scene("contest", match=found("sea-of-lies", 4, _has_a_liar), cast=FRIENDS)
PHONES = (
    Scene("turn", match=found("sea-of-lies", 4, can("plays", 9)), cast=FRIENDS),
    CONTEST,
    Scene("islands", match=found("sunken-crown", 4, can("robs", 9)), cast=FRIENDS),
    Scene("duel", match=found("sunken-crown", 4, can("plays .* on defender", 9)), cast=FRIENDS),
)
TABLE = Scene("table", match=found("sunken-crown", 6, can("robs", 14)), cast=FRIENDS)


def _new_page(browser: Browser, size: tuple[int, int]) -> Page:
    return browser.new_page(viewport={"width": size[0], "height": size[1]})


def picture_of(scene: Scene, stage: Theatre, page: Page) -> Image.Image:
    scene.open(stage, page)
    page.wait_for_timeout(1500)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def film_a_contest(stage: Theatre, page: Page) -> list[Image.Image]:
    staged = CONTEST.open(stage, page)
    page.wait_for_timeout(1500)
    shots: dict[float, str] = {}
    session = page.context.new_cdp_session(page)

    def keep(frame: Any) -> None:
        shots[frame["metadata"]["timestamp"]] = frame["data"]
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"format": "png"})
    page.wait_for_timeout(1500)
    other = stage.act(staged, lambda table: table.match.waiting[-1] if table.match else 0)
    play_for(stage, staged, f"{'ABCD'[other]} passes")
    page.locator(".liar").click()
    page.wait_for_timeout(5500)
    times = sorted(shots)
    ticks = (times[0] + tick / FRAMES_A_SECOND for tick in range(7 * FRAMES_A_SECOND))
    shown = (shots[times[bisect(times, tick) - 1]] for tick in ticks)
    return [Image.open(io.BytesIO(base64.b64decode(one))).convert("RGB") for one in shown]


def main() -> None:
    with TemporaryDirectory() as scratch, theatre(Path(scratch)) as stage, chromium() as browser:
        row = Image.new("RGB", (len(PHONES) * (PHONE[0] + GAP) - GAP, PHONE[1]), "white")
        for place, scene in enumerate(PHONES):
            picture = picture_of(scene, stage, _new_page(browser, PHONE))
            row.paste(picture, (place * (PHONE[0] + GAP), 0))
        row.save(DOCS / "phones.jpg", quality=85)
        picture_of(TABLE, stage, _new_page(browser, LAPTOP)).save(DOCS / "laptop.jpg", quality=85)
        first, *rest = film_a_contest(stage, _new_page(browser, (360, 640)))
        each = 1000 // FRAMES_A_SECOND
        first.save(DOCS / "contest.webp", save_all=True, append_images=rest, duration=each, loop=0)


if __name__ == "__main__":
    main()
