"""A short game of each, and the other pages, in the engines of Firefox and Safari."""

import random
import shutil
import time
from functools import partial

import pytest
from rigs.static_host import built_site, static_host
from staging import theatre
from support.pages import CHOICES
from support.scenes import short_crown
from support.webdrivers import firefox, until, webkit

from deckhands import online
from deckhands.games import GAMES
from deckhands.server import pages

pytestmark = pytest.mark.slow
ESCAPE, END = "\ue00c", "\ue010"

# WebKit's driver has no console to read, so each page is served with this as its first script.
WATCH = """{
  const note = (text) => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\\n`; };
  addEventListener("error", ({ message, filename, lineno, target }) => {
    note(message ? `${message} at ${filename}:${lineno}` : `no ${target.src ?? target.href}`);
  }, true);
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
  console.error = (error) => note(`${error} ${error?.stack}`);
}"""

# A page can move between the aim and the click. Such a click is stopped, and made again.
STOP_STRAY_CLICKS = """
for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"])
  addEventListener(type, (event) => {
    if (window.aim?.contains(event.target) === false) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (type === "click") window.aim = null;
  }, true);
"""

# The middle of an element, if a click there would reach it.
AIM = """(one) => {
  if (!one || one.closest(".unarmed")) return null;
  one.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = one.getBoundingClientRect();
  const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
  if (!one.contains(document.elementFromPoint(...middle))) return null;
  window.aim = one;
  return middle;
}"""
NAMED = """(name, within) => {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const controls = top.querySelectorAll(`${within} :is(button, a, summary, input, textarea)`);
  const nameOf = (one) => one.ariaLabel ?? (one.labels?.[0] ?? one).textContent.trim();
  return [...controls].find((one) => nameOf(one).startsWith(name));
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    web = shutil.copytree(pages.WEB, folder / "web")
    (web / "watch.js").write_text(WATCH + STOP_STRAY_CLICKS)
    page = (web / "index.html").read_text("utf-8")
    watched = page.replace("<title>", '<script src="static/watch.js"></script><title>')
    (web / "index.html").write_text(watched, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pages, "WEB", web)
        patch.setattr(pages, "_html", pages._html.__wrapped__)  # other tests have filled its cache
        with theatre(folder, clock=time.monotonic) as stage:
            yield stage.url


@pytest.fixture(scope="module", params=[firefox, webkit])
def engine(request, site, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as launched:
        yield launched


@pytest.fixture
def browser(engine, site):
    """At the home page. Any error in a page fails the test."""
    engine.go(site)
    yield engine
    assert take_errors(engine) == ""


def take_errors(browser):
    take = "() => { const { errors = '' } = sessionStorage; sessionStorage.clear(); return errors }"
    return browser.run(take)


def try_to_click(browser, find, *arguments):
    """Whether the element that `find` returns was there, and got the click."""
    middle = browser.run(f"(...given) => ({AIM})(({find})(...given))", *arguments)
    if middle is None:
        return False
    browser.click(*middle)
    return browser.run("() => { const landed = !window.aim; window.aim = null; return landed; }")


def click(browser, *names, within=""):
    for name in names:
        until(partial(try_to_click, browser, NAMED, name, within), name)


def text_of(browser, selector):
    return browser.run("(selector) => document.querySelector(selector)?.innerText", selector)


def sees(browser, selector, words):
    until(lambda: words in (text_of(browser, selector) or ""), f"{words!r} in {selector}")


def sees_no_sheet(browser):
    until(lambda: text_of(browser, "dialog[open]") is None, "the sheet to close")


def play_to_the_end(browser, rng):
    """Returns how many choices it made."""
    pick = f"(luck) => {{ const all = ({CHOICES})(); return all[Math.floor(luck * all.length)]; }}"

    def is_over():
        return text_of(browser, ".ending") is not None

    for made in range(2000):
        until(lambda: is_over() or try_to_click(browser, pick, rng.random()), "a choice")
        if is_over():
            return made
    raise AssertionError("the match did not end")


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_hosted_played_to_its_end_and_replayed(browser, site, game):
    click(browser, "Host a table", within=f".box.{game}")
    click(browser, "Your name")
    browser.type("Zoë")
    click(browser, "Open the table", "Settings", "Instant")
    if game == "sunken-crown":
        code = browser.run("() => location.pathname.split('/').pop()")
        place = browser.run("() => JSON.parse(localStorage.deckhands).places")[code]
        ticket = online.Ticket(code=code, link=f"{site}/t/{code}", token=place["token"])
        online.use_pack(ticket, short_crown(1).encode())
    sees(browser, ".people", "Zoë")
    click(browser, "Start the game")
    assert play_to_the_end(browser, random.Random(1)) > 0
    sees(browser, ".standings", "You")
    click(browser, "Replay", "Step on")
    browser.run("() => document.querySelector('input[type=range]').focus()")
    browser.type(END)
    sees(browser, ".status", " win")


def test_a_sheet_opens_and_closes_by_its_button_by_escape_and_by_a_click_outside(browser):
    click(browser, "Play the bots")
    for close in (
        lambda: click(browser, "Close"),
        lambda: browser.type(ESCAPE),
        lambda: browser.click(2, 2),
    ):
        click(browser, "Menu")
        sees(browser, "dialog[open]", "Settings")
        close()
        sees_no_sheet(browser)


def test_a_lesson_starts_and_a_card_is_written(browser, site):
    click(browser, "Learn to play")
    until(lambda: text_of(browser, ".tip"), "the lesson's first tip")
    browser.go(f"{site}/cards/sea-of-lies")
    click(browser, "Add a card", "Name")
    browser.type("Cook")
    click(browser, "Great Feat")
    browser.type(f"{END} then steal two crew")
    sees(browser, ".card-looks", "Cook")
    sees(browser, ".card-looks", "then steal 2 crew")
    head = "() => document.querySelector('.face-now [href^=\"#art-head\"]').getBBox().width"
    until(lambda: browser.run(head) > 50, "a portrait")
    click(browser, "Done")
    sees_no_sheet(browser)


def test_the_static_site_plays_and_keeps_its_game(engine):
    def visit():
        engine.go(host.url)
        engine.run(f"() => {{ {STOP_STRAY_CLICKS} }}")

    with static_host(built_site()) as host:
        visit()
        click(engine, "Play the bots")
        until(lambda: text_of(engine, ".your-move") is not None, "a first move")
        visit()
        sees(engine, ".readiness", "Ready to play with no network")
        host.is_down = True
        visit()
        click(engine, "Go back to Sea of Lies")
        until(lambda: text_of(engine, ".your-move") is not None, "the game to go on")


def test_a_page_that_is_left_in_mid_transaction_does_not_lock_the_next_one_out(engine, site):
    transact = """(endless) => import("/static/app/indexed-db.js").then(({ database }) => {
      database("trial", (created) => created.createObjectStore("all"))("readwrite", async (one) => {
        do window.count = await one.objectStore("all").count(); while (endless);
      }).catch(() => {});
    })"""
    for path, endless in (("", True), ("/logbook", False)):
        engine.go(site + path)
        engine.run(transact, endless)
        until(lambda: engine.run("() => window.count") == 0, "the transaction")


def test_a_write_that_is_cut_off_by_leaving_is_made_once_on_coming_back(browser):
    leave_and_return = """async () => {
      const { database } = await import("/static/app/indexed-db.js");
      const transact = database("cut off", (created) => created.createObjectStore("all"));
      const announce = (type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
      const happened = [];
      await transact("readwrite", async (one) => {
        await one.objectStore("all").add("kept", "key");
        if (happened.push("written") > 1) return;
        announce("pagehide");
        setTimeout(() => happened.push("back") && announce("pageshow"), 200);
      });
      return [happened, await transact("readonly", (one) => one.objectStore("all").getAll())];
    }"""
    assert browser.run(leave_and_return) == [["written", "back", "written"], ["kept"]]


def test_an_error_in_a_page_would_be_noticed(browser):
    for script in ("setTimeout(() => null.planted)", "Promise.reject(new Error('planted'))"):
        browser.run(f"() => {{ {script}; }}")
        until(lambda: take_errors(browser), script)
