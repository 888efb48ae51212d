"""A game night in browsers: other pages, second tabs, new devices and the list of one's games."""

import json
import re

import pytest
from playwright.sync_api import expect
from support.pages import button, faults_once_settled, tap
from support.releases import first_browser_storage
from support.scenes import CASES, lies

import deckhands

expect.set_options(timeout=60_000)

HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def join(stage, page, code, name):
    page.goto(f"{stage.url}/t/{code}")
    page.get_by_label("Your name").fill(name)
    tap(page, "Take a seat")
    page.wait_for_selector(".lobby, .match")
    return page


def host(stage, page, game="Sea of Lies"):
    page.goto(stage.url)
    page.get_by_role("region", name=game).get_by_role("button", name="Host").tap()
    page.get_by_label("Your name").fill("Ann")
    tap(page, "Open the table")
    return page.locator(".sign .code").inner_text()


def enter(stage, page, staged, token=None):
    staged._replace(token=token or staged.token).let_in(page.context)
    page.goto(f"{stage.url}/t/{staged.code}")
    return page


def people(page):
    return page.locator(".person strong")


def test_the_host_is_present_on_another_page_and_a_guest_there_is_called(stage, new_page):
    ann, bob = new_page(), new_page()
    code = host(stage, ann)
    expect(ann.get_by_text("not encrypted")).to_be_visible()
    join(stage, bob, code, "Bob")
    tap(ann, "=a:has-text('Home')", "=a:has-text('Your own cards')")
    ann.reload()
    expect(ann.locator(".call")).to_contain_text("Bob is waiting for you to start")
    stage.pass_time(code, 3600)
    expect(bob.locator(".lobby-start")).to_contain_text("Waiting for Ann")

    ann.evaluate(HIDE, True)  # another app
    stage.until(code, lambda table: len(table._presence.on_any_page) == 1)
    stage.pass_time(code, 32)
    expect(button(bob, "^Bob")).to_contain_text("stands in as host")
    ann.evaluate(HIDE, False)
    expect(bob.locator(".lobby-start")).to_contain_text("Waiting for Ann")

    tap(bob, "=a:has-text('Home')")
    tap(ann, "Go to the table", "Start the game")
    expect(bob.locator(".call")).to_contain_text("Your match is on")
    assert faults_once_settled(bob) == []
    tap(bob, "Go to the table")
    expect(bob.locator(".dock")).to_be_visible()


@pytest.mark.slow
def test_a_page_that_wakes_does_not_trust_its_old_socket(stage, page):
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    enter(stage, page, stage.stage(None, ["*Ann"]))
    page.wait_for_selector(".lobby")
    page.evaluate(HIDE, True)
    with page.expect_websocket():
        page.evaluate(HIDE, False)
    tap(page, "Add a bot")
    expect(page.locator(".person.empty")).to_have_count(4)
    assert len(sockets) == 2


@pytest.mark.slow
def test_joining_in_two_tabs_at_once_makes_one_person(stage, page):
    code = stage.stage(None, ["*Ann"]).code
    tabs, held = [page, page.context.new_page()], []
    page.context.route("**/join?*", lambda route: held.append(route))
    for tab in tabs:
        tab.goto(f"{stage.url}/t/{code}")
        tab.get_by_label("Your name").fill("Bob")
    for count, tab in enumerate(tabs, 1):
        tap(tab, "Take a seat")
        while len(held) < count:
            tab.wait_for_timeout(10)
    for route in held:
        route.continue_()
    for tab in tabs:
        expect(people(tab)).to_have_text(["Ann", "Bob", "Normal bot"])


@pytest.mark.slow
def test_friends_replace_added_bots_and_a_bot_can_be_removed(stage, new_page):
    ann = new_page()
    code = host(stage, ann, "The Sunken Crown")
    seats = ann.locator(".person").count()
    tap(ann, "Add a bot")
    expect(people(ann)).to_have_count(seats + 1)
    for count in range(seats, 1, -1):
        tap(ann, "Remove a bot")
        expect(people(ann)).to_have_count(count)
    for name in ("Bob", "Cy"):
        join(stage, new_page(), code, name)
    expect(ann.locator(".lobby-start")).to_have_text(re.compile("3 people$"))


def test_a_seat_moves_to_a_new_device_by_its_link_once(stage, new_page):
    old, new, third = new_page(), new_page(), new_page()
    third.meets_refusals = True
    enter(stage, old, stage.stage(lies().play("card rumor").match, ["*Ann", "bot", "bot"]))
    tap(old, "Menu", "=summary:has-text('People')", "^Ann", "Move to another", "Make my link")
    link = old.get_by_label("Your private link", exact=True).input_value()
    assert faults_once_settled(old) == []
    new.goto(link)
    tap(new, "Move my seat here")
    expect(new.locator(".hand .card")).to_have_count(2)
    expect(old.get_by_role("heading")).to_have_text("Back on shore")
    assert "#" not in new.url
    third.goto(link)
    tap(third, "Move my seat here")
    expect(third.get_by_role("alert")).to_contain_text("used or cancelled")


@pytest.mark.slow
def test_with_no_way_to_a_seat_the_page_says_so_and_offers_a_new_match(stage, new_page):
    old, new = new_page(), new_page()
    code = host(stage, old)
    tap(old, "Start the game")
    old.wait_for_selector(".match")
    old.close()
    stage.until(code, lambda table: not table._presence.on_any_page)
    new.goto(f"{stage.url}/t/{code}")
    expect(new.get_by_text("on another device?")).to_be_visible()
    join(stage, new, code, "Ann")
    stage.pass_time(code, 30)
    expect(new.locator(".cover")).to_contain_text("only by a link from your old device")
    assert faults_once_settled(new) == []
    tap(new, "Start a new match", "^Yes")
    expect(button(new, "Start the game")).to_be_visible()


@pytest.mark.slow
def test_moving_someone_who_is_here_asks_first_and_says_so(stage, new_page):
    ann, bob, di = new_page(), new_page(), new_page()
    staged = stage.stage(lies().play("card rumor").match, ["*Ann", "Bob", "bot"])
    enter(stage, ann, staged), enter(stage, bob, staged, "Bob")
    join(stage, di, staged.code, "Di")
    tap(ann, "Menu", "=summary:has-text('People')", "^Di", "=summary:has-text('new device')")
    ann.get_by_role("dialog", name="Di").get_by_role("button", name="Bob").tap()
    question = ann.get_by_role("dialog", name="Is Di really Bob?")
    expect(question).to_contain_text(re.compile("Bob is at the table right now.*shut out", re.S))
    question.get_by_role("button", name="Cancel").tap()
    expect(di.locator(".cover")).to_contain_text("You are watching")
    expect(bob.locator(".hand .card")).to_be_visible()


@pytest.mark.slow
def test_the_big_screen_follows_the_host_to_the_lobby_and_a_guest_is_left_to_read(stage, new_page):
    match = deckhands.load_match(CASES / "sea-of-lies" / "whole-game-4.toml")
    staged = stage.stage(match, ["*Ann", "Bob", *["bot"] * (len(match.seats) - 2)])
    ann, bob, screen = enter(stage, new_page(), staged), new_page(), new_page()
    enter(stage, bob, staged, "Bob")
    screen.goto(f"{stage.url}/tv/{staged.code}")
    for page in (bob, screen):
        expect(page.locator(".ending")).to_be_visible()
    tap(ann, "Lobby")
    expect(screen.locator(".lobby")).to_be_visible()
    tap(ann, "^Bob", "Make them the host", "^Yes")
    expect(button(bob, "Rematch")).to_be_visible()


@pytest.mark.slow
def test_every_game_is_listed_and_told_apart_and_none_is_forgotten_at_one_tap(stage, page):
    match = deckhands.load_match(CASES / "sea-of-lies" / "whole-game-4.toml")
    done = stage.stage(match, ["*Ann", "Bob", *["bot"] * (len(match.seats) - 2)])
    page.goto(stage.url)
    memory = {"format": 1, "places": {done.code: {"token": done.token, "seen": 0}}}
    page.evaluate("text => localStorage.deckhands = text", json.dumps(memory))
    page.goto(f"{stage.url}/t/{done.code}")
    tap(page, "=a:has-text('Home')")
    for _ in range(6):
        tap(page, "Play the bots")
        page.wait_for_selector(".match")
        page.go_back()
    rows = page.locator(".place")
    expect(rows).to_have_count(7)
    assert len(set(rows.all_inner_texts())) == 7
    expect(rows.first).to_contain_text(re.compile(r"As .+, against bots, turn \d"))
    expect(rows.last).to_contain_text(re.compile("Finished: Sea of Lies.* won", re.S))
    assert faults_once_settled(page) == []
    tap(page, "Forget table", "Keep it")
    page.reload()
    expect(rows).to_have_count(7)
    tap(page, "Forget table", "^Yes")
    expect(rows).to_have_count(6)


def test_what_the_first_release_kept_in_a_browser_is_still_there(stage, page):
    page.meets_refusals = True
    page.goto(stage.url)
    page.evaluate("kept => Object.assign(localStorage, kept)", first_browser_storage())
    before = page.evaluate("JSON.parse(localStorage.deckhands)")
    page.goto(f"{stage.url}/t/MKDBN")  # which this server does not have
    expect(page.get_by_role("alert")).to_have_text("No table has that code.")
    tap(page, "=a:has-text('Home')")
    expect(page.locator(".place")).to_have_count(3)
    expect(page.get_by_text("you have won 0 of 1")).to_be_visible()
    expect(button(page, "Play the bots")).to_contain_text("Easy")
    now = page.evaluate("JSON.parse(localStorage.deckhands)")
    for code, place in before.pop("places").items():
        assert now["places"][code].items() >= place.items()
    assert now.items() >= before.items()


@pytest.mark.slow
def test_an_address_in_capitals_is_the_table_and_a_wrong_one_is_a_page(stage, page):
    page.meets_refusals = True
    code = stage.stage(None, ["*Ann"]).code
    page.goto(f"{stage.url}/T/{code}/?utm_source=chat")
    expect(button(page, "Take a seat")).to_be_visible()
    page.goto(f"{stage.url}/table/of/nothing")
    expect(page.get_by_role("alert")).to_contain_text("no page at this address")
