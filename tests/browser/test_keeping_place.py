"""A player keeps their place: in a boon's sheet, in a lesson, and on a phone that looks away."""

import random

import pytest
from playwright.sync_api import expect
from scenes import play_for
from support.long_match import long_crown
from support.pages import button, play_to_the_end, tap
from support.scenes import crown, lies
from support.staged_pages import sit

import deckhands
from deckhands.games import GAMES
from deckhands.protocol.commands import Hello, Pause

expect.set_options(timeout=60_000)

# As on an iPhone: a wake lock is granted only during a tap, and is lost when the page is hidden.
WAKE_LOCK = """
  window.locks = [];
  navigator.wakeLock = {
    async request() {
      if (!["click", "pointerup"].includes(window.event?.type)) throw Error("not now");
      locks.push({ released: false, release() { this.released = true; } });
      return locks.at(-1);
    },
  };
  window.hide = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
"""
HELD = "locks.filter((lock) => !lock.released).length"


def test_a_boons_sheet_stays_while_the_boon_is_playable_and_never_comes_back(stage, page):
    scene = crown(
        "A1 explores island 1; card pigeon; A flips; card crown; A stops; A ends the turn;"
        "B1 explores island 1; card rope; B flips; card hook; B stops; B ends the turn;"
        "A ends the turn; B1 explores island 2; card sabre",
        "rover scout",
    )
    staged = sit(stage, page, scene, "*Ann", "Bob")
    tap(page, "^Play .*Pigeon")
    page.locator("dialog").evaluate("one => one.dataset.same = 'yes'")
    for move, line in [("B stops", "Bob stops"), ("B ends the turn", "Your turn")]:
        play_for(stage, staged, move)
        expect(page.locator(".side")).to_contain_text(line)
        expect(page.locator("dialog[data-same]")).to_be_visible()
    tap(page, "Close", "End the turn", "=.confirmation .yes", "^Play .*Pigeon")
    play_for(stage, staged, "B1 stows rope")
    expect(page.locator("dialog")).to_have_count(0)
    for card in ("hook", "sabre"):
        play_for(stage, staged, f"B stows {card}")
    expect(button(page, "^Play .*Pigeon")).to_be_visible()
    assert page.locator("dialog").count() == 0


def pause_and_go_on(stage, staged, page):
    feed = stage.act(staged, lambda table: table.connect(Hello(staged.token), 0))
    for command in (Pause(True, id="pause"), Pause(False, id="go on")):
        stage.act(staged, lambda table: table.handle(feed, command, 0))  # noqa: B023
        expect(page.locator(".cover")).to_have_count(int(command.on))


def test_a_typed_story_outlasts_a_pause(stage, page):
    staged = sit(stage, page, lies().play("card rumor"), "*Ann", "Bob", "Cy")
    tap(page, "=.tale-option:has-text('Great Feat')")
    page.get_by_label("Your story").fill("I once bit a shark")
    pause_and_go_on(stage, staged, page)
    expect(page.get_by_label("Your story")).to_have_value("I once bit a shark")


@pytest.mark.slow
def test_a_half_picked_payment_outlasts_a_pause(stage, page):
    scene = crown(
        "A1 explores island 1; card rope; A flips; card hook; A flips; card sabre;"
        "A flips; card bosun",
        "rover bruiser",
    )
    staged = sit(stage, page, scene, "*Ann", "Bob")
    tap(page, "^Hire", "=.tender:has-text('Sabre')")
    pause_and_go_on(stage, staged, page)
    expect(page.locator(".running-total")).to_have_text("2 of 5")


@pytest.mark.slow
def test_a_turn_is_not_said_to_be_over_while_a_boon_could_give_an_action(stage, page):
    scene = crown("A1 explores island 1; card coffee; A stops", "rover bruiser")
    sit(stage, page, scene, "*Ann", "Bob")
    expect(page.locator(".question")).to_have_text("Play a glowing boon, or end the turn.")
    assert page.locator(".orders .glow").count() == 0
    sit(stage, page, crown("A1 explores island 1; card sunset", "rover bruiser"), "*Ann", "Bob")
    expect(page.locator(".question")).to_have_text("Nothing is left to do.")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_reload_keeps_a_lessons_place(stage, page, game):
    def reload():
        page.wait_for_selector(".your-move .arena:has(.tip) .dock:not(.unarmed)")
        before = [page.locator(part).text_content() for part in (".tip", ".side", ".rivals")]
        page.reload()
        assert [
            page.locator(part).text_content() for part in (".tip", ".side", ".rivals")
        ] == before

    page.goto(f"{stage.url}/learn/{game}")
    play_to_the_end([page], random.Random(1), interruptions={4: reload, 8: reload})


@pytest.mark.slow
def test_a_tap_asks_for_the_wake_lock_whenever_it_is_missing(stage, page):
    page.add_init_script(WAKE_LOCK)
    sit(stage, page, lies().play("card rumor"), "*Ann", "Bob", "Cy")
    for _ in range(2):
        page.wait_for_selector(".hand")
        assert page.evaluate(HELD) == 0
        tap(page, "Menu", "Close")
        assert page.evaluate(HELD) == 1
        page.evaluate("hide(true), hide(false)")
    tap(page, "Menu")
    page.get_by_role("link", name="Home").tap()
    tap(page, "Host a table")
    assert page.evaluate(HELD) == 0


@pytest.mark.slow
def test_over_plain_http_the_menu_says_that_the_screen_may_sleep(stage, page):
    sit(stage, page, lies().play("card rumor"), "*Ann", "Bob", "Cy")
    tap(page, "Menu")
    expect(page.get_by_role("dialog")).to_contain_text("may sleep")


@pytest.mark.slow
def test_a_replay_of_8000_moves_opens_and_goes_to_its_end(stage, page, tmp_path):
    match = long_crown(8000)
    deckhands.save_match(match, tmp_path / "long.toml")
    page.goto(f"{stage.url}/replay")
    page.locator("input[type=file]").set_input_files(tmp_path / "long.toml")
    scores = page.locator(".plaque .safe strong")
    for key, expected in [("End", match.state.scores()), ("Home", [0, 0, 0])]:
        page.get_by_label("Position").press(key)
        expect(scores).to_have_text(list(map(str, expected)))
