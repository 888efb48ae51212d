"""For `keep_release.py`: uses the pages, and saves all that the browser then holds."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page
from rigs.static_host import built_site, static_host
from staging import KEEP_TICKET, READ_THE_LOGBOOK, chromium

from deckhands.games import GAMES
from deckhands.online import Ticket

DRAFT_NAME = "Zoë's 船 box"
_IS_LOGGED = "(code) => JSON.parse(localStorage.deckhands).places[code].logged"


@contextmanager
def _page_kept_in(path: Path) -> Iterator[Page]:
    with chromium() as browser:
        context = browser.new_context(locale="en")
        context.set_default_timeout(60_000)
        yield context.new_page()
        (origin,) = context.storage_state(indexed_db=True)["origins"]
        path.write_text(json.dumps(origin, ensure_ascii=False) + "\n", "utf-8")


def _name_a_draft(page: Page, address: str) -> None:
    page.goto(address)
    page.get_by_label("The pack's name").fill(DRAFT_NAME)
    page.locator(".keeping", has_text="Saved").wait_for()


def _begin_the_daily_deal(page: Page) -> None:
    page.get_by_role("link", name="Daily deal").click()
    page.get_by_role("button", name="Play today's deal").first.click()
    page.locator(".match").wait_for()


def downloaded(page: Page, button: str, path: Path) -> Path:
    with page.expect_download() as download:
        page.get_by_role("button", name=re.compile(button)).first.click()
    download.value.save_as(path)
    return path


def keep_browser(folder: Path, url: str, tickets: Sequence[Ticket]) -> dict[str, object]:
    """Each ticket's table has one finished match. Returns the logbook, and the drafts' links."""
    with _page_kept_in(folder / "browser.json") as page:
        page.goto(url)
        for ticket in tickets:
            page.evaluate(KEEP_TICKET, {"code": ticket.code, "token": ticket.token})
            page.goto(ticket.link)
            page.wait_for_function(_IS_LOGGED, arg=ticket.code)
        drafts = {}
        for game in GAMES:
            _name_a_draft(page, f"{url}/cards/{game}")
            page.wait_for_url(re.compile("#private"))
            owner = {"authorization": f"Bearer {page.url.rpartition('=')[2]}"}
            links = page.request.put(f"{url}/api/v1/draft/links/shared", headers=owner).json()
            drafts[game] = {
                "draft": page.request.get(f"{url}/api/v1/draft", headers=owner).json()["draft"],
                **{one: links[one]["url"].rpartition("=")[2] for one in ("private", "shared")},
            }
        page.goto(url)
        _begin_the_daily_deal(page)
        page.goto(url)
        page.get_by_role("link", name=f"Logbook {len(tickets)} matches").click()
        page.locator(".log-entries li").last.get_by_role("link", name="Coach").click()
        page.get_by_text("Each move is judged").wait_for()
        page.goto(f"{url}/logbook")
        downloaded(page, "Export", folder / "logbook.json")
        return {"drafts": drafts, "logbook": page.evaluate(READ_THE_LOGBOOK)}


def keep_static_site(folder: Path) -> None:
    """A draft, the logbook that `keep_browser` exported, and a game that has begun."""
    with static_host(built_site()) as host, _page_kept_in(folder / "static-site.json") as page:
        _name_a_draft(page, f"{host.url}?at=cards/sunken-crown")
        page.goto(f"{host.url}?at=logbook")
        page.locator("input[type=file]").set_input_files(folder / "logbook.json")
        page.locator(".log-entries li").first.wait_for()
        page.goto(host.url)
        page.get_by_role("region", name="Sea of Lies").get_by_role("button").first.click()
        page.wait_for_function("() => /Your (move|call)/.test(document.title)")
        page.goto(host.url)
        page.get_by_text("Export or import").click()
        downloaded(page, "Export everything", folder / "static-site-export.json")
