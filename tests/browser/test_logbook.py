"""The logbook, through the page: what goes in, what it leads to, and its file."""

import json
import re
import shutil
from itertools import chain, cycle

import pytest
from playwright.sync_api import expect
from staging import GROW_THE_LOGBOOK, KEEP_TICKET, READ_THE_LOGBOOK
from support.pages import button, tap
from support.releases import (
    FIRST_RELEASE,
    NO_EXPIRY,
    browser_state,
    expected_of,
    first_browser_storage,
    holds,
    releases_with,
)
from support.scenes import CASES, Scene, case_pack, lies

import deckhands
from deckhands.core.match import Match
from deckhands.core.record import record_of
from deckhands.games import GAMES
from deckhands.packs.record_files import record_in
from deckhands.service.replays import steps_of

expect.set_options(timeout=60_000)

# Every value that the page reads from IndexedDB is counted.
COUNT_READS = """{
  window.reads = 0;
  const { get } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "result");
  const counted = function () {
    const result = get.call(this);
    window.reads += Array.isArray(result) ? result.length : 1;
    return result;
  };
  Object.defineProperty(IDBRequest.prototype, "result", { get: counted });
}"""
HOLD_THE_LOAD = """addEventListener("DOMContentLoaded", () => {
  document.head.append(Object.assign(new Image(), { src: "/held.svg" }));
})"""
# Gives whether it has begun by the time that a later request for the database is answered.
BEGIN_A_TRANSACTION = """async () => {
  const { database } = await import("/static/app/indexed-db.js");
  let begun = false;
  const transact = database("trial", (created) => created.createObjectStore("all"));
  window.transacted = transact("readwrite", async () => { begun = true; });
  await new Promise((opened) => { indexedDB.open("trial").onsuccess = opened; });
  return begun;
}"""
# It also fixes the try's seed.
RELOAD_BEFORE_THE_COACH_SPEAKS = """() => {
  crypto.getRandomValues = (numbers) => numbers.fill(1);
  const keep = history.replaceState.bind(history);
  history.replaceState = (state, ...rest) => {
    keep(state, ...rest);
    if (!state?.retry?.unheard) return;
    history.replaceState = () => {};
    location.reload();
  };
}"""


def whole_game(name="whole-game-3"):
    return deckhands.load_match(CASES / "sea-of-lies" / f"{name}.toml")


def never_doubting():
    """Ann comes to hold the last feat, and believes every rival who claims one."""
    pack = case_pack("sea-of-lies")
    scene = Scene(Match(GAMES["sea-of-lies"], pack, ["pillager", "gambler", "smuggler"]))
    scene.play("card secret;" + "card feat;" * 8)
    steal = "card rumor; A plays rumor as rumor at C"
    truths = "card feat; B plays feat as feat", "card hogwash; C plays feat as feat"
    truths += "card feat; A plays feat as feat", "card secret; B plays feat as feat"
    bluffs = "card hogwash; C plays hogwash as feat", steal, "card secret; B plays secret as feat"
    turns = chain([steal], truths, cycle(bluffs))
    while not scene.match.over:
        scene.believed(next(turns))
    return scene.match


def see_the_result(stage, page, match, cast=("*Ann", "bot", "bot")):
    staged = stage.stage(match, cast, speed="instant")
    page.goto(stage.url)
    page.evaluate(KEEP_TICKET, {"code": staged.code, "token": staged.token})
    page.goto(f"{stage.url}/t/{staged.code}")
    expect(page.get_by_role("region", name="Coach")).to_contain_text("Each move is judged")
    return staged


def exported(stage, page):
    page.goto(f"{stage.url}/logbook")
    with page.expect_download() as download:
        tap(page, "Export")
    return download.value.path().read_bytes()


def imported(page, content):
    file = {"name": "log.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_a_newcomers_home_leads_with_the_two_games(stage, page):
    page.goto(stage.url)
    expect(page.locator(".masthead + .boxes .box")).to_have_count(2)


@pytest.mark.parametrize("ever_loads", [True, False])
def test_the_database_is_not_locked_while_the_page_loads(stage, new_page, ever_loads):
    """Safari would freeze such a page with its locks, and give it no chance to let go."""
    page, held = new_page(hurry=False), []
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.route("**/held.svg", lambda route: held.append(route))
    page.add_init_script(HOLD_THE_LOAD)
    page.goto(stage.url, wait_until="domcontentloaded")
    assert page.evaluate(BEGIN_A_TRANSACTION) is False
    if ever_loads:
        held[0].fulfill(content_type="image/svg+xml", body="<svg/>")
    else:
        page.clock.run_for(5000)
    page.evaluate("() => window.transacted")


def test_a_finished_match_is_logged_once_and_leads_to_its_replay_report_and_record(stage, page):
    match = whole_game()
    see_the_result(stage, page, match)
    page.reload()
    page.get_by_role("link", name="Home").tap()
    expect(page.locator(".place")).to_have_count(0)
    page.get_by_role("link", name="Logbook 1 match").tap()
    row = page.locator(".log-entries li")
    expect(row).to_contain_text(f"Sea of Lies, as {match.pack.roles[match.seats[0]]}")
    expect(row).to_contain_text(f"with {match.scores[0]} crew")
    expect(row).to_contain_text(match.pack.roles[match.seats[2]])
    with page.expect_download() as download:
        tap(page, "Record")
    assert record_in(download.value.path().read_bytes()).replay().moves == match.moves
    row.get_by_role("link", name="Replay").tap()
    tap(page, "Step on", "Leave the replay")
    row.get_by_role("link", name="Coach").tap()
    expect(page.locator("dialog")).to_contain_text("Your costliest move")


@pytest.mark.slow
def test_a_match_that_ended_while_the_page_was_away_is_logged_but_not_for_an_onlooker(stage, page):
    staged = stage.stage(whole_game(), ["*Ann", "Bob", "bot"])
    stage.act(staged, lambda table: table.admit("watcher", None, 0))
    page.goto(stage.url)
    for token, words in (("watcher", "No matches yet"), (staged.token, "1 match")):
        place = {"token": token, "seen": 0, "others": ["Bob"], "phase": "playing", "match": 1}
        kept = json.dumps({"format": 1, "places": {staged.code: place}})
        page.evaluate("(kept) => localStorage.deckhands = kept", kept)
        page.goto(f"{stage.url}/logbook")
        page.wait_for_function("() => localStorage.deckhands.includes('logged')")
        expect(page.locator(".page-head")).to_contain_text(words)
    expect(page.locator(".log-entries")).to_contain_text("Against Bob and ")


@pytest.mark.slow
def test_the_game_that_waits_comes_before_a_later_one_that_is_over(stage, page):
    waiting = stage.stage(lies().play("card feat").match, ["*Ann", "bot", "bot"])
    see_the_result(stage, page, whole_game(), ["*Ann", "Bob", "bot"])
    place = {"token": waiting.token, "seen": 1, "phase": "playing", "game": "sea-of-lies"}
    keep = """async ([code, place]) => (await import('/static/app/storage.js'))
      .remember(({ places }) => { places[code] = place; })"""
    page.evaluate(keep, [waiting.code, place])
    page.get_by_role("link", name="Home").tap()
    expect(page.locator(".masthead + section")).to_contain_text(waiting.code)


def test_a_costly_move_is_kept_for_practice_until_a_sound_one_is_found(stage, page):
    see_the_result(stage, page, never_doubting())
    page.goto(f"{stage.url}/logbook")
    tap(page, "Practice")
    rows = page.locator(".log-entries li")
    expect(rows).to_have_count(3)
    (entry,) = page.evaluate(READ_THE_LOGBOOK)["matches"]
    expect(rows.first).to_contain_text(f"Turn {entry['slips'][0]['turn']}")
    rows.first.get_by_role("link", name="Try again from here").tap()
    verdicts = []
    for answer in (".believe", ".liar"):
        page.wait_for_selector(".arena:has(.tip) .dock:not(.unarmed)")
        page.locator(answer).first.tap()
        verdicts.append(page.locator("dialog h2").inner_text())
        page.locator("dialog").get_by_role("button", name="Try once more").click()
    assert sorted(verdicts) == ["A sound move", "The same move"]
    tap(page, "^Done")
    expect(rows).to_have_count(2)
    assert len(page.evaluate(READ_THE_LOGBOOK)["matches"]) == 1


@pytest.mark.slow
def test_a_try_survives_a_reload(stage, page):
    see_the_result(stage, page, match := never_doubting())
    page.evaluate(RELOAD_BEFORE_THE_COACH_SPEAKS)
    # From Ann's first answer, since the coach's own pick may be one that ends the match.
    steps = [[move.text for move in step] for step in steps_of(record_of(match, {}))]
    step = next(at for at, moves in enumerate(steps) if "A passes" in moves) - 1
    link = page.get_by_role("link", name="Try again from here").first.get_attribute("href")
    path = re.sub(r".*(retry\?.*step=)\d+", rf"\g<1>{step}", link)
    page.evaluate("async (path) => (await import('/static/app/routing.js')).go(path)", path)
    page.wait_for_selector(".arena:has(.tip) .dock:not(.unarmed)")
    with page.expect_event("load"):
        page.locator(".liar").tap()
    button(page, "Play on").click()
    page.wait_for_selector(".your-move")
    story = page.locator(".side .log p").all_text_contents()
    page.reload()
    expect(page.locator(".side .log p")).to_have_text(story)
    tap(page, "^Done")
    expect(page.get_by_role("region", name="Coach")).to_contain_text("Your costliest move")


@pytest.mark.slow
def test_it_moves_to_another_device_and_can_be_erased(stage, new_page):
    phone, laptop = new_page(), new_page()
    see_the_result(stage, phone, whole_game())
    see_the_result(stage, laptop, whole_game("whole-game-4"), ["bot", "*Ann", "bot", "bot"])
    file, before = exported(stage, phone), phone.evaluate(READ_THE_LOGBOOK)["matches"]
    laptop.goto(f"{stage.url}/logbook")
    resaved = json.dumps(json.loads(file), indent=2, sort_keys=True).replace("\n", "\r\n")
    for content, words in ((resaved.encode("utf-8-sig"), "New matches: 1"), (file, "here: 1")):
        imported(laptop, content)
        expect(laptop.locator(".toasts")).to_contain_text(words)
    expect(laptop.locator(".page-head")).to_contain_text("2 matches")
    assert before[0] in laptop.evaluate(READ_THE_LOGBOOK)["matches"]

    tap(phone, "Erase")
    button(phone, "Yes, erase it").click()
    expect(phone.locator(".toasts")).to_contain_text("erased")
    phone.goto(stage.url)
    expect(phone.locator(".masthead + .boxes")).to_be_visible()
    assert phone.evaluate(READ_THE_LOGBOOK) == {"matches": [], "tries": []}


@pytest.mark.slow
def test_what_the_first_release_kept_is_carried_into_the_logbook(serve, database, page):
    """The server still has two of its tables. Of the third, only the browser's count is left."""
    shutil.copy(FIRST_RELEASE / "home" / "tables.sqlite3", database.path)
    url, page.meets_refusals = serve().url, True
    page.goto(url)
    kept = first_browser_storage()
    page.evaluate("(kept) => Object.assign(localStorage, kept)", kept)
    page.reload()
    page.get_by_role("link", name="Logbook 2 matches").tap()
    rows = page.locator(".log-entries li")
    expect(rows).to_contain_text(["The Sunken Crown, as", "Sea of Lies, as Balik"])
    tap(page, "Progress")
    wins = page.get_by_role("region", name="Sea of Lies").locator(".wins div")
    expect(wins).to_contain_text(["Easy", "before the logbook began0 of 1 won"])
    tap(page, "Matches")
    rows.first.get_by_role("link", name="Replay").tap()
    expect(button(page, "Step on")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("release", releases_with("browser.json"))
def test_all_that_a_release_kept_in_a_browser_opens_whole(serve, database, new_page, release):
    shutil.copy(release / "home" / "tables.sqlite3", database.path)
    url, then = serve(*NO_EXPIRY).url, expected_of(release)
    page = new_page(storage_state=browser_state(release / "browser.json", url))
    page.goto(url)
    page.get_by_role("link", name="Logbook 2 matches").tap()
    assert holds(page.evaluate(READ_THE_LOGBOOK), then["logbook"])
    page.locator(".log-entries li").last.get_by_role("link", name="Coach").tap()
    expect(page.get_by_text("Each move is judged")).to_be_visible()
    for game, table in then["tables"].items():
        page.goto(f"{url}/t/{table['ticket']['code']}")
        expect(page.locator(".match")).to_be_visible()
        page.goto(f"{url}/cards/{game}")
        expect(page.locator("#pack-name")).to_have_value(then["drafts"][game]["draft"]["name"])


@pytest.mark.parametrize("release", releases_with("logbook.json"))
def test_a_logbook_that_a_release_exported_is_imported_whole(stage, page, release):
    page.goto(f"{stage.url}/logbook")
    imported(page, (release / "logbook.json").read_bytes())
    expect(page.locator(".toasts")).to_contain_text("New matches: 2")
    assert holds(page.evaluate(READ_THE_LOGBOOK), expected_of(release)["logbook"])


@pytest.mark.slow
def test_a_match_that_the_first_release_counted_is_not_counted_twice(stage, page):
    staged = stage.stage(whole_game(), ["*Ann", "bot", "bot"])
    place = {
        "token": staged.token,
        "seen": 0,
        "title": "Sea of Lies",
        "phase": "over",
        "counted": 1,
    }
    count = {"sea-of-lies": {"played": 5, "won": 2}}
    kept = json.dumps({"format": 1, "places": {staged.code: place}, "againstBots": count})
    page.goto(stage.url)
    page.evaluate("(kept) => localStorage.deckhands = kept", kept)
    page.reload()
    expect(page.get_by_role("link", name="Logbook 1 match")).to_be_visible()
    expect(page.get_by_text("you have won 2 of 5")).to_be_visible()


def test_a_damaged_file_is_refused_and_nothing_is_lost(stage, page):
    see_the_result(stage, page, whole_game())
    page.evaluate(GROW_THE_LOGBOOK, 3)
    good = exported(stage, page)
    page.evaluate("async () => (await import('/static/app/logbook/store.js')).eraseAll(Boolean)")
    see_the_result(stage, page, whole_game())
    page.goto(f"{stage.url}/logbook")
    before, data = page.evaluate(READ_THE_LOGBOOK), json.loads(good)

    def changed(**parts):
        return json.dumps(data | parts).encode()

    whole, last = data["matches"][:2], data["matches"][2]
    for content, words in (
        (good[: len(good) // 2], "cut short"),
        (b"", "not a logbook"),
        (b"null", "not a logbook"),
        (b"\x89PNG\r\n", "not a logbook"),
        (changed(format=2), "later version"),
        (changed(matches=None), "damaged"),
        (changed(earlier={"sea-of-lies": {"played": 1, "won": 2}}), "damaged"),
        (changed(matches=[*whole, None]), "Match 3 of the 3"),
        (changed(matches=[*whole, last | {"seat": 9}]), "Match 3 of the 3"),
        (changed(matches=[*whole, last | {"record": last["record"][:-9]}]), "Match 3 of the 3"),
        (changed(tries=[{"game": "sea-of-lies", "date": "soon"}]), "Daily deal 1 of the 1"),
    ):
        imported(page, content)
        expect(page.locator("dialog")).to_contain_text(words)
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)
    assert page.evaluate(READ_THE_LOGBOOK) == before


@pytest.mark.slow
def test_a_logbook_of_2000_matches_opens_with_no_more_work_than_one_of_20(stage, new_page):
    def work(matches):
        see_the_result(stage, page := new_page(), whole_game())
        page.evaluate(GROW_THE_LOGBOOK, matches)
        page.add_init_script(COUNT_READS)
        page.goto(f"{stage.url}/logbook")
        expect(page.locator(".page-head")).to_contain_text(f"{matches:,} matches")
        expect(page.locator(".log-entries li")).to_have_count(20)
        return page.evaluate("[reads, document.querySelectorAll('main *').length]")

    (few_reads, few_nodes), (reads, nodes) = work(20), work(2000)
    assert 20 <= few_reads <= reads <= few_reads + 2
    assert nodes <= few_nodes + 2  # for "Show more"
