"""The daily deal, through the page: whose midnight counts, and what a first try is."""

import random
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from support.pages import button, play_to_the_end, tap

from deckhands.protocol.settings import Changes

TIME_PASSES = True
expect.set_options(timeout=60_000)
NOON = datetime(2027, 3, 14, 12, tzinfo=UTC)
FIRST_TRIES = "async () => (await import('/static/app/logbook/store.js')).getFirstTries()"


def lies(page):
    return page.get_by_role("region", name="Sea of Lies")


def sit_down(stage, page, label="Play today's deal"):
    """Returns the table."""
    lies(page).get_by_role("button", name=label).tap()
    return table_of(stage, page)


def table_of(stage, page):
    page.wait_for_selector(".match")
    return stage.act_at(page.url.rpartition("/")[2], lambda table: table)


def finish(stage, page):
    code = page.url.rpartition("/")[2]
    stage.act_at(code, lambda table: table.lobby.configure(Changes(speed="instant")))
    page.reload()
    play_to_the_end([page], random.Random(1))


def at(stage, page, moment):
    page.clock.set_system_time(moment)
    page.goto(f"{stage.url}/daily")


@pytest.mark.parametrize(
    ("zone", "midnight", "days"),
    [
        ("Pacific/Kiritimati", "2027-03-14T10:00Z", ("14 March", "15 March")),
        pytest.param(
            "Pacific/Pago_Pago",
            "2027-03-14T11:00Z",
            ("13 March", "14 March"),
            marks=pytest.mark.slow,
        ),
        pytest.param(
            "Asia/Kathmandu",
            "2027-12-31T18:15Z",
            ("31 December", "1 January"),
            marks=pytest.mark.slow,
        ),
        # Clocks there go from 23:59 to 01:00 on that night.
        pytest.param(
            "America/Havana", "2027-03-14T05:00Z", ("13 March", "14 March"), marks=pytest.mark.slow
        ),
    ],
)
def test_the_day_changes_at_the_players_own_midnight(stage, new_page, zone, midnight, days):
    page = new_page(hurry=False, timezone_id=zone)
    page.clock.install(time=datetime.fromisoformat(midnight) - timedelta(minutes=30))
    page.goto(f"{stage.url}/daily")
    expect(page.locator(".page-head")).to_contain_text(days[0])
    page.clock.fast_forward("25:00")
    expect(page.locator(".page-head")).to_contain_text(days[0])
    page.clock.fast_forward("05:00")
    expect(page.locator(".page-head")).to_contain_text(days[1])
    assert f"{sit_down(stage, page).data.daily.date:%d %B}".lstrip("0") == days[1]


@pytest.mark.slow
def test_a_game_across_midnight_counts_for_the_day_on_which_it_began(stage, new_page):
    page = new_page(timezone_id="Asia/Tokyo")
    at(stage, page, NOON)  # 21:00 there
    first = sit_down(stage, page)
    expect(button(page, "A hint")).to_have_count(0)
    page.clock.set_system_time(NOON + timedelta(hours=4))
    page.goto(f"{stage.url}/daily")
    assert sit_down(stage, page, "Finish your first try of 14 March") is first
    finish(stage, page)
    line = page.get_by_label("Your result, to share")
    expect(page.locator(".daily-result")).to_contain_text("14 March 2027")
    expect(page.locator(".streak")).to_have_text("1 day in a row")
    assert "14 March 2027" in line.input_value()
    assert not any(name in line.input_value() for name in first.match.pack.roles.values())

    page.get_by_role("link", name="Daily deal").tap()
    assert sit_down(stage, page).data.daily.date.day == 15
    finish(stage, page)
    expect(page.locator(".streak")).to_have_text("2 days in a row")

    page.get_by_role("link", name="Daily deal").tap()
    sit_down(stage, page, "Play it again")
    expect(button(page, "A hint")).to_be_visible()
    tries = page.evaluate(FIRST_TRIES)
    finish(stage, page)
    expect(page.locator(".daily-result")).to_contain_text("this one was practice")
    assert page.evaluate(FIRST_TRIES) == tries

    at(stage, page, NOON + timedelta(days=2))
    expect(page.locator(".streak")).to_have_text("2 days in a row")
    at(stage, page, NOON + timedelta(days=3))
    expect(lies(page)).to_contain_text("You have not tried")
    expect(page.locator(".streak")).to_have_count(0)


def test_neither_a_reload_nor_a_second_tab_gives_another_first_try(stage, page):
    tabs = [page, page.context.new_page()]
    held = []
    page.context.route("**/tables?*", lambda route: held.append(route))
    for tab in tabs:
        at(stage, tab, NOON)
    for tab in tabs:
        lies(tab).get_by_role("button", name="Play today's deal").tap()
    while len(held) < 2:  # both have found that nobody has begun
        page.wait_for_timeout(20)
    for route in held:
        route.continue_()
    first = table_of(stage, page)
    assert table_of(stage, tabs[1]) is first
    page.reload()
    assert table_of(stage, page) is first
    page.goto(f"{stage.url}/logbook")
    page.evaluate("localStorage.clear()")  # as when another tab's write has undone this one's
    at(stage, page, NOON)
    assert sit_down(stage, page, "Go on with it") is first
    assert len(page.evaluate(FIRST_TRIES)) == 1


@pytest.mark.slow
@pytest.mark.parametrize("way", ["abandon", "forget", "erase"])
def test_no_way_of_giving_up_brings_another_first_try(stage, page, way):
    at(stage, page, NOON)
    first = sit_down(stage, page)
    seats = first.match.seats
    if way == "abandon":
        tap(page, "Menu", "Abandon")
    elif way == "erase":
        finish(stage, page)
        expect(page.locator(".streak")).to_be_visible()
        page.goto(f"{stage.url}/logbook")
        tap(page, "Erase")
    else:
        page.goto(stage.url)
        expect(page.locator(".place")).to_contain_text("Daily deal")
        tap(page, "Forget table")
    button(page, "^Yes").click()
    while not page.evaluate(FIRST_TRIES)[0].get("isOver"):
        page.wait_for_timeout(20)
    at(stage, page, NOON)
    expect(lies(page)).to_contain_text("Your first try is over")
    again = sit_down(stage, page, "Play it again")
    assert (again.data.daily.first_try, again.match.seats) == (False, seats)
