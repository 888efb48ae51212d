"""Takes a screenshot of every scene of the browser game, at the sizes that it is designed for."""

import argparse
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Error
from pseudo_language import write_pseudo_language
from scenes import every_scene
from staging import chromium, theatre

from deckhands.text.languages import FOLDER_VARIABLE, language_folders

SIZES = ("360x640", "390x844", "640x360", "844x390", "1280x720", "1920x1080")
ANIMATIONS = 1100  # milliseconds: the reveal has been stamped, and is not yet over


@contextmanager
def made_up_language(folder: Path) -> Iterator[None]:
    """Unless a translator is trying out a folder of their own."""
    write_pseudo_language(folder)
    os.environ.setdefault(FOLDER_VARIABLE, str(folder))
    language_folders.cache_clear()
    yield


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="", help="a pattern for the scenes' names")
    parser.add_argument("--sizes", nargs="+", default=SIZES)
    parser.add_argument("--language", default="en", help="a tag; en-XA is the made-up language")
    options = parser.parse_args()
    with (
        TemporaryDirectory() as scratch,
        made_up_language(Path(scratch)),
        theatre(Path(scratch), "http://192.168.1.20:8000") as stage,
        chromium() as browser,
    ):
        for scene in (one for one in every_scene() if re.search(options.only, one.name)):
            with browser.new_context() as context:
                context.set_default_timeout(30_000)
                page = context.new_page()
                page.on("pageerror", lambda error: print(error.stack))
                for size in options.sizes:
                    width, height = map(int, size.split("x"))
                    page.set_viewport_size({"width": width, "height": height})
                    try:
                        if size == options.sizes[0] or scene.last_move:
                            scene.open(stage, page, options.language)
                    except Error as error:
                        print(f"{scene.name}: {error.message.splitlines()[0]}")
                    page.wait_for_timeout(
                        ANIMATIONS if scene.last_move or options.language != "en" else 350
                    )
                    page.screenshot(path=options.folder / size / f"{scene.name}.png")


if __name__ == "__main__":
    main()
