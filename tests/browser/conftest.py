"""Real Chromium, on a server that it reaches as a phone would: by name, over plain HTTP."""

import os
import time
from contextlib import ExitStack

import pytest
from staging import chromium, find_chromium, theatre

SITE = "http://cards.test"
PHONE = {"width": 360, "height": 640}
# The page's pauses are for people. A notice's 4 seconds and the watch on the connection are kept.
HURRY = """{
  const wait = setTimeout;
  setTimeout = (f, ms) => wait(f, ms === 4000 || ms >= 10000 ? ms : ms / 20);
}"""


def pytest_itemcollected(item):
    """Only the tests of this folder come here."""
    item.add_marker("browser")


@pytest.fixture(scope="module")
def venue(request, tmp_path_factory):
    """Its clock stands still, unless the module sets TIME_PASSES."""
    if find_chromium() is None:
        text = "no Chromium is on PATH, so the browser game is not tested"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(text)
    clock = time.monotonic if getattr(request.module, "TIME_PASSES", False) else lambda: 0.0
    with theatre(tmp_path_factory.mktemp("venue"), SITE, clock) as stage:
        address = stage.url.removeprefix("http://")
        with chromium(
            f"--host-resolver-rules=MAP cards.test {address}, MAP *.tunnel.test 127.0.0.1, "
            "MAP * ~NOTFOUND, EXCLUDE 127.0.0.*"
        ) as browser:
            stage.url = SITE
            yield stage, browser


@pytest.fixture
def stage(venue):
    return venue[0]


@pytest.fixture
def new_page(venue):
    """Each page is a browser of its own. An error in any console fails the test."""
    complaints = []

    def note(message):
        foreseen = ["ERR_INTERNET_DISCONNECTED"]
        foreseen += ["status of 4"] * getattr(message.page, "meets_refusals", False)
        foreseen += ["net::ERR_", "response code: 502", "status of 502"] * getattr(
            message.page, "is_cut_off", False
        )
        is_expected = any(words in message.text for words in foreseen)
        if message.type == "error" and not is_expected:
            complaints.append((message.text, message.location["url"]))

    with ExitStack() as contexts:

        def open_one(hurry=True, **options):
            options = {"viewport": PHONE, "reduced_motion": "reduce", "has_touch": True, **options}
            context = contexts.enter_context(venue[1].new_context(**options))
            context.set_default_timeout(60_000)
            context.on("console", note)
            context.on("weberror", lambda error: complaints.append(error.error.stack))
            if hurry:
                context.add_init_script(HURRY)
            return context.new_page()

        yield open_one
    assert complaints == []


@pytest.fixture
def page(new_page):
    return new_page()
