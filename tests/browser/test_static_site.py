"""The built site, under a path on a plain file server."""

import json
import random
import re
import shutil
from contextlib import suppress
from datetime import UTC, date, datetime

import pytest
from axe_playwright_python.sync_playwright import Axe
from build_site import integrity_of
from keep_browser_storage import DRAFT_NAME, downloaded
from playwright.sync_api import Error, expect
from rigs.static_host import PATH, built_site, static_host
from support.lab_packs import equal_loot
from support.languages import REAL_LANGUAGES
from support.pages import (
    AlwaysTheFirst,
    button,
    by_touch,
    faults_once_settled,
    make_a_choice,
    play_to_the_end,
    tap,
)
from support.paths import ROOT
from support.releases import browser_state, releases_with
from support.webdrivers import until

import deckhands
from deckhands.games import GAMES
from deckhands.packs.exporting import exported
from deckhands.table.daily import daily_match

pytestmark = pytest.mark.slow
expect.set_options(timeout=90_000)

TODAY = "new Date().toLocaleDateString('sv')"
OFFLINE_READY = "Ready to play with no network."
# The worker's writes fail as a full disk's would, while `isFull`.
FILL_UP = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...given) {
    if (!self.isFull) return put.apply(this, given);
    Object.defineProperty(this.transaction, "error", {
      value: new DOMException("", "QuotaExceededError"), configurable: true });
    abort(this.transaction);
  };
  const abort = (transaction) => { try { transaction.abort(); } catch {} };
  self.isFull = true;
}"""
AS_FOR_BACK = "(type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))"
TRY_TO_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (installing.state === "installing") await new Promise((go) => setTimeout(go, 20));
  return installing.state;
}"""


def change_file(site, file, text):
    before, service_worker = integrity_of(file), site / "service-worker.js"
    file.write_text(text, "utf-8")
    listed = service_worker.read_text("utf-8").replace(before, integrity_of(file))
    service_worker.write_text(listed, "utf-8")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """As it is built, but for a seed."""
    folder = shutil.copytree(built_site(), tmp_path_factory.mktemp("site") / "site")
    (worker,) = folder.glob("*/app/worker.js")
    seeded, count = re.subn(r"\.Driver\(([\w$]+)\)", r".Driver(\1,1)", worker.read_text("utf-8"))
    assert count == 1
    change_file(folder, worker, seeded)
    return folder


@pytest.fixture
def host(site):
    with static_host(site) as running:
        yield running


@pytest.fixture
def visit(host, new_page):
    """Opens the home page in a new browser. Asking any other host for anything fails the test."""
    asked = []

    def open_one(**options):
        page = new_page(**options)
        page.context.on("request", lambda request: asked.append(request.url))
        page.goto(host.url)
        return page

    yield open_one
    assert [url for url in asked if not url.startswith((host.url, "blob:", "data:"))] == []


def play_the_bots(page, game="sea-of-lies"):
    page.get_by_role("region", name=GAMES[game].title).get_by_role("button").first.tap()
    tap(page, "Menu", "=summary:has-text('Settings')", "Instant")
    expect(button(page, "Instant")).to_have_attribute("aria-pressed", "true")
    tap(page, "^Close")


def story_of(page):
    """Once the table waits for this page."""
    expect(page).to_have_title(re.compile("Your (move|call)"))
    return page.locator(".side .log .turn").all_text_contents()


def play_a_little(page, turns=3):
    rng, enough = random.Random(1), len(story_of(page)) + turns
    while len(story := story_of(page)) < enough:
        make_a_choice(page, rng, by_touch)
    return story


def goes_on_from(page, story):
    """The last turn may have gone on since."""
    assert len(story) > 3
    story_of(page)
    assert " ".join(page.locator(".side .log .turn").all_text_contents()).startswith(
        " ".join(story)
    )


def leave_the_editor(page):
    expect(page.get_by_text("No mistakes.")).to_be_visible()  # the link moves as cards are drawn
    page.get_by_role("link", name="Home").tap()


@pytest.mark.parametrize(("game", "level"), [("sea-of-lies", "Hard"), ("sunken-crown", "Normal")])
def test_a_whole_game_is_played_and_coached_and_its_record_replays_on_the_command_line(
    visit, run, tmp_path, game, level
):
    page = visit()
    tap(page, "Set up a game against bots", f"^{level}$", "^Close")
    play_the_bots(page, game)
    story_of(page)
    tap(page, "Hint|hint")
    expect(page.get_by_role("dialog")).to_be_visible()
    tap(page, "^Close")
    assert play_to_the_end([page], random.Random(1)) > 5
    expect(page.locator(".honours li").first).to_be_visible()
    page.get_by_role("link", name="Replay").tap()
    page.reload()
    tap(page, "Step on", "Whose eyes")
    record = downloaded(page, "Download the record", tmp_path / "record.toml")
    assert run("replay", record).exit_code == 0
    match = deckhands.load_match(record)
    assert (match.over, level.lower() in match.notes["played_by"]) == (True, True)
    if game == "sea-of-lies":
        page.keyboard.press("Escape")
        tap(page, "coach")
        expect(page.get_by_role("dialog")).to_contain_text("%")


def test_the_home_page_shows_while_the_engine_loads_and_a_failed_load_is_explained(host, new_page):
    page, held = new_page(), []
    page.is_cut_off = True
    page.context.route("**/engine/*", lambda route: held.append(route))
    page.goto(host.url)
    expect(page.get_by_role("progressbar", name="Loading the games")).to_be_visible()
    expect(button(page, "Play the bots")).to_be_visible()
    assert faults_once_settled(page) == []
    while not held:
        page.wait_for_timeout(20)
    tap(page, "Play the bots")
    expect(page.locator(".trouble")).to_contain_text("Loading the games: 0%")
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.context.unroute_all(behavior="ignoreErrors")
    play_the_bots(page)
    story_of(page)


def test_a_game_survives_a_killed_tab_and_is_never_forked_by_two(visit, host):
    page = visit()
    play_the_bots(page)
    story, address = play_a_little(page), page.url
    page.evaluate("localStorage.clear()")  # a killed browser may not have written it yet
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")
    first, second = page.context.new_page(), page.context.new_page()
    first.goto(host.url)
    tap(first, "Go back to Sea of Lies")
    goes_on_from(first, story)

    second.goto(address)
    expect(first.get_by_text("now open in another tab")).to_be_visible()
    story = play_a_little(second)
    tap(first, "Play it here")
    goes_on_from(first, story)
    expect(second.get_by_text("now open in another tab")).to_be_visible()


def test_a_page_that_is_kept_for_the_back_button_lets_go_of_its_game_and_takes_it_up_again(visit):
    page = visit()
    play_the_bots(page)
    story = play_a_little(page)
    with page.workers[0].expect_event("close"):
        page.evaluate(AS_FOR_BACK, "pagehide")
    page.evaluate(AS_FOR_BACK, "pageshow")
    play_a_little(page)
    goes_on_from(page, story)


def test_a_request_that_was_under_way_when_the_page_was_left_is_answered_after_back(visit):
    page = visit()
    page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (!message.request?.url.startsWith("/tables?")) return post.call(this, message);
        Worker.prototype.postMessage = post;
        window.isUnderWay = true;
      };
    }""")
    page.get_by_role("region", name="Sea of Lies").get_by_role("button").first.tap()
    page.wait_for_function("() => window.isUnderWay")
    for event in ("pagehide", "pageshow"):
        page.evaluate(AS_FOR_BACK, event)
    expect(page.locator(".match")).to_be_visible()


def test_a_second_visit_needs_no_network_for_anything(visit, host, tmp_path):
    page = visit()
    expect(page.get_by_text(OFFLINE_READY)).to_be_visible()
    engine = [path for path, _ in host.sent if "/engine/" in path]
    assert len(engine) == len(set(engine))
    # Another site on the same origin may clear every cache.
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    page.reload()
    expect(page.get_by_text(OFFLINE_READY)).to_be_visible()
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    page.close()
    host.is_down = True
    page.context.set_offline(True)
    page = page.context.new_page()
    page.is_cut_off = True
    page.goto(host.url)
    play_the_bots(page, "sunken-crown")
    story_of(page)
    size_of = "async (name) => (await (await fetch(`icons/${name}`)).text()).length"
    assert page.evaluate(size_of, "no-such.svg?or=rat") == page.evaluate(size_of, "rat.svg") > 100

    page.goto(f"{host.url}?at=learn/sea-of-lies")
    expect(page.locator(".tip")).to_be_visible()

    page.goto(f"{host.url}?at=cards/sea-of-lies")
    tap(page, "Change The Parrot")
    expect(page.locator('.face-now [href="#art-head-bird"]')).to_be_visible()
    tap(page, "Done")
    page.locator("#pack-name").fill("Zoë's cards")
    expect(page.get_by_text("Saved on this device")).to_be_visible()
    tap(page, "^Download")
    workbook = downloaded(page, "Excel", tmp_path / "cards.xlsx")
    assert deckhands.load_pack(workbook).name == "Zoë's cards"
    tap(page, "^Download")
    assert "font/woff2" in downloaded(page, "A4", tmp_path / "cards.html").read_text("utf-8")
    sheet = tmp_path / "cards.csv"
    tap(page, "^Download")
    text = downloaded(page, "CSV", sheet).read_text("utf-8-sig")
    sheet.write_bytes(text.replace("Zoë's cards", "Cartas do João").encode("cp1252"))
    for file, name in ((sheet, "Cartas do João"), (workbook, "Zoë's cards")):
        page.locator("input[type=file]").set_input_files(file)
        expect(page.locator("#pack-name")).to_have_value(name)
    tap(page, "Check the balance")
    expect(page.locator(".balance table").first).to_be_visible()
    page.keyboard.press("Escape")
    tap(page, "Play the bots")
    story_of(page)

    page.goto(host.url)
    page.locator(".language-picker select").select_option("pt-BR")
    expect(page.get_by_text("Pronto para jogar sem internet.")).to_be_visible()


def test_the_editors_check_begins_with_the_changed_card_even_if_stopped(visit, host, tmp_path):
    page, file = visit(), tmp_path / "loot.toml"
    file.write_bytes(exported(equal_loot().data, "toml"))
    page.goto(f"{host.url}?at=cards/sunken-crown")
    page.locator("input[type=file]").set_input_files(file)
    tap(page, "Change Carry0")
    page.locator("#card-value").fill("40")
    tap(page, "^Done$")
    page.locator(".language-picker select").select_option("es")
    tap(page, "Probar el equilibrio")
    expect(page.locator(".balance table").first).to_be_visible()
    tap(page, "^Detener$")
    expect(page.locator(".card-report").first).to_contain_text("Carry0")
    expect(page.locator(".card-report").first).to_contain_text("Valor para quien la encuentra")


def test_an_update_in_mid_game_disturbs_nothing_and_keeps_the_game(visit, host, tmp_path):
    page = visit()
    expect(page.get_by_text(OFFLINE_READY)).to_be_visible()
    play_the_bots(page)
    play_a_little(page)
    (old,) = (one.parent.name for one in host.folder.glob("*/app"))
    new = shutil.copytree(host.folder, tmp_path / "new", ignore=shutil.ignore_patterns("icons"))
    (new / old).rename(new / "newer")
    change_file(
        new, main := new / "newer/app/main.js", f"{main.read_text('utf-8')};self.isNew=true"
    )

    def upload(name):
        (new / name).write_text((new / name).read_text("utf-8").replace(old, "newer"), "utf-8")

    # An upload that is half done is not taken for the new version.
    upload("service-worker.js")
    host.folder, host.sent = new, []
    assert page.evaluate(TRY_TO_UPDATE) == "redundant"
    upload("index.html")

    other = page.context.new_page()
    other.goto(host.url)
    tap(other, "Update now")
    other.wait_for_function("() => self.isNew")
    expect(other.locator("script")).to_have_attribute("src", "newer/app/main.js")
    assert [path for path, _ in host.sent if "/engine/" in path] == []

    story = play_a_little(page)
    tap(page, "Menu")
    page.locator("dialog .language-picker select").select_option("es")  # from the old version
    expect(page.locator("html")).to_have_attribute("lang", "es")
    page.locator("dialog .language-picker select").select_option("en")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.reload()
    expect(page.locator("script")).to_have_attribute("src", "newer/app/main.js")
    goes_on_from(page, story)


def test_everything_is_exported_and_imported_and_nothing_is_replaced(visit, host, tmp_path):
    page = visit()
    play_the_bots(page)
    story = play_a_little(page)
    page.goto(f"{host.url}?at=cards/sunken-crown")
    page.locator("#pack-name").fill("My crown")
    expect(page.get_by_text("Saved on this device")).to_be_visible()
    leave_the_editor(page)
    tap(page, "=summary:has-text('Export or import')")
    backup = downloaded(page, "Export everything", tmp_path / "backup.json")
    page.close()

    def bring(content, words):
        file = {"name": "file.json", "mimeType": "text/plain", "buffer": content}
        page.locator("input[type=file]").set_input_files(file)
        expect(page.locator(".toasts, dialog[open]").get_by_text(words)).to_be_visible()
        page.keyboard.press("Escape")

    page, content = visit(), backup.read_bytes()
    bring((ROOT / "README.md").read_bytes(), "not a file that")
    bring(content[:-9], "cut short")
    bring(json.dumps(json.loads(content) | {"format": 2}).encode(), "later version")
    bring(b"\xef\xbb\xbf" + content, "New games: 1. New drafts: 1.")
    bring(content, "New games: 0. New drafts: 0.")
    tap(page, "Go back to Sea of Lies")
    goes_on_from(page, story)
    play_a_little(page)
    page.go_back()
    bring(content, "New games: 1. New drafts: 0.")
    expect(page.locator(".place")).to_have_count(2)
    tap(page, "Forget table", "Yes, forget it")
    expect(page.locator(".place")).to_have_count(1)
    page.goto(f"{host.url}?at=cards/sunken-crown")
    expect(page.locator("#pack-name")).to_have_value("My crown")
    leave_the_editor(page)
    expect(page.locator(".place")).to_have_count(1)


def test_the_daily_deal_the_coach_and_the_logbook_need_no_server(visit, tmp_path):
    page, noon = visit(), datetime(2027, 3, 14, 12, tzinfo=UTC)
    page.clock.set_system_time(noon)
    page.reload()
    page.get_by_role("link", name="Daily deal").tap()
    tap(page, "Play today's deal", "Menu", "=summary:has-text('Settings')", "Instant", "^Close")
    match, occupants = daily_match(
        GAMES["sea-of-lies"], date.fromisoformat(page.evaluate(TODAY)), 1
    )
    own = match.seats[[one.person for one in occupants].index(1)]
    play_to_the_end([page], AlwaysTheFirst())
    expect(page.locator(".streak")).to_have_text("1 day in a row")
    page.get_by_role("link", name="Try again from here").first.tap()
    page.wait_for_selector(".tip")

    def coach_speaks():
        if not (speaks := page.locator("dialog .advice").count()):
            make_a_choice(page, AlwaysTheFirst(), by_touch)
        return speaks

    until(coach_speaks, "the coach")
    button(page.locator("dialog"), "Done").click()
    page.get_by_role("link", name="Home").tap()
    tap(page, "=summary:has-text('Export or import')")
    backup = downloaded(page, "Export everything", tmp_path / "backup.json")

    page = visit()
    page.clock.set_system_time(noon)
    page.reload()
    page.locator("input[type=file]").set_input_files(backup)
    expect(page.get_by_role("link", name="Daily deal 1 day in a row")).to_be_visible()
    page.get_by_role("link", name="Logbook 1 match").tap()
    expect(page.locator(".log-entries")).to_contain_text(f"as {match.pack.roles[own]}")


def test_what_the_first_format_kept_still_opens(visit, host):
    page = visit()
    page.locator("input[type=file]").set_input_files(ROOT / "tests/released/static-site-1.json")
    tap(page, "Go back to Sea of Lies")
    assert len(story_of(page)) > 1
    page.goto(f"{host.url}?at=cards/sunken-crown")
    expect(page.locator("#pack-name")).to_have_value("My crown")


@pytest.mark.parametrize("is_exported", [False, True])
@pytest.mark.parametrize("release", releases_with("static-site.json"))
def test_what_a_release_kept_or_exported_still_opens(visit, host, release, is_exported):
    if is_exported:
        page = visit()
        page.locator("input[type=file]").set_input_files(release / "static-site-export.json")
    else:
        origin = host.url.removesuffix(PATH)
        page = visit(storage_state=browser_state(release / "static-site.json", origin))
    expect(page.get_by_role("link", name="Logbook 2 matches")).to_be_visible()
    tap(page, "Go back to Sea of Lies")
    assert story_of(page)
    page.goto(f"{host.url}?at=cards/sunken-crown")
    expect(page.locator("#pack-name")).to_have_value(DRAFT_NAME)


def test_on_a_shared_device_a_move_that_cannot_be_saved_is_not_shown(visit):
    page = visit()
    tap(page, "Pass and play")
    page.get_by_label("Your name").fill("Ann")
    tap(page, "Open the table", "Add a player on this device")
    page.get_by_label("Name", exact=True).fill("Bob")
    tap(page, "^Add$", "=summary:has-text('Friends on their own phones')")
    assert page.request.get(page.get_by_role("link", name="Download").get_attribute("href")).ok
    (worker,) = page.workers
    worker.evaluate(FILL_UP)
    tap(page, "Start the game.*2 people")
    expect(page.locator(".trouble")).to_contain_text("no room left")
    expect(page.locator(".match")).to_have_count(0)
    worker.evaluate("self.isFull = false")
    expect(button(page, "I am (Ann|Bob)")).to_be_visible()
    expect(page.locator(".trouble")).to_be_empty()


def test_its_own_screens_are_accessible_and_fit_in_each_language(visit):
    page = visit()
    expect(page.get_by_text(OFFLINE_READY)).to_be_visible()
    page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
    for tag in REAL_LANGUAGES:
        page.locator(".language-picker select").select_option(tag)
        expect(page.locator("html")).to_have_attribute("lang", tag)
        assert faults_once_settled(page) == []
    assert Axe().run(page).response["violations"] == []


def test_storage_that_is_refused_is_explained_and_a_lesson_still_works(host, new_page):
    page = new_page()
    refuse = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"
    page.context.add_init_script(refuse)
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("does not let Deckhands save")
    expect(page.locator(".readiness progress")).to_have_count(0)
    page.get_by_role("link", name="Learn to play").first.tap()
    expect(page.locator(".tip")).to_be_visible()
    page.workers[0].evaluate(f"() => {{ {refuse} }}")
    page.go_back()
    tap(page, "Play the bots")
    expect(page.locator(".toasts")).to_contain_text("does not let Deckhands save")
