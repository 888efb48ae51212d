"""Whole games in the browser, against a server whose clock runs."""

import random
import re

import pytest
from playwright.sync_api import expect
from support.marks import mostly_slow
from support.pages import button, by_keys, play_to_the_end, tap
from support.scenes import crown
from support.staged_pages import sit

import deckhands
from deckhands.games import GAMES
from deckhands.text.message import message

TIME_PASSES = True
expect.set_options(timeout=60_000)


def box(page, game):
    return page.get_by_role("region", name=GAMES[game].title)


def host(stage, page, game, *settings):
    page.goto(stage.url)
    box(page, game).get_by_role("button", name="Host a table").tap()
    page.get_by_label("Your name").fill("Ann")
    tap(page, "Open the table", "=summary:has-text('Settings')")
    for setting in settings:
        tap(page, setting)
        expect(button(page, setting)).to_have_attribute("aria-pressed", "true")
    return page.get_by_label("The table's link", exact=True).input_value()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_three_people_in_three_languages_play_through_a_reload_and_a_lost_connection_and_again(
    stage, new_page, game
):
    tags = "en", "pt-BR", "es"
    pages = ann, bob, cy = [new_page(locale=tag) for tag in tags]
    link = host(stage, ann, game, "^Instant", "^Off")
    for page, name, tag in zip((bob, cy), ("Bob", "Cy"), tags[1:], strict=True):
        page.goto(link)
        page.get_by_label(message("web-home-your-name").worded(tag)).fill(name)
        tap(page, message("web-home-take-seat").worded(tag))
    tap(ann, "Start the game.*3 people")

    def reload():
        turns = bob.locator(".side .log .turn")
        story = turns.all_text_contents()
        bob.reload()
        expect(turns.first).to_be_attached()
        assert turns.all_text_contents()[: len(story)] == story

    def go_offline():
        cy.context.set_offline(True)
        expect(cy.locator(".trouble")).to_contain_text(message("web-connection-lost").worded("es"))

    def come_back():
        cy.context.set_offline(False)
        expect(cy.locator(".trouble")).to_be_empty()

    interruptions = {6: reload, 12: lambda: (go_offline(), come_back())}
    play_to_the_end(list(pages), random.Random(1), interruptions=interruptions)
    for page, tag in zip(pages, tags, strict=True):
        expect(page.locator("html")).to_have_attribute("lang", tag)
        expect(page.get_by_label(message("web-match-standings").worded(tag))).to_be_visible()
        expect(page.locator(".honours li").first).to_be_visible()
    scores = [page.locator(".standings .score").all_inner_texts() for page in pages]
    assert len({tuple(score.split()[0] for score in each) for each in scores}) == 1
    assert len(scores[0]) == 3
    # The server's words too are each reader's own.
    assert len({page.locator(".honours strong").first.inner_text() for page in pages}) == 3
    tap(ann, "Rematch")
    for page in pages:
        expect(page.locator(".match")).to_be_visible()
    play_to_the_end(list(pages), random.Random(2))
    expect(cy.get_by_text(message("web-match-tally", wins="").worded("es")[:-2])).to_be_visible()


@pytest.mark.parametrize("game", mostly_slow(GAMES))
def test_a_whole_game_by_keyboard_alone_and_then_its_replay(stage, new_page, game, tmp_path):
    page = new_page(viewport={"width": 1280, "height": 720}, has_touch=False)

    def press(*locators):
        for locator in locators:
            by_keys(page, locator.element_handle())

    page.goto(stage.url)
    press(box(page, game).get_by_role("button", name="Play the bots"), button(page, "Menu"))
    press(page.locator("summary", has_text="Settings"), button(page, "Instant"))
    page.keyboard.press("Escape")
    assert play_to_the_end([page], random.Random(3), by_keys) > 5
    winner = page.locator("h1").inner_text()

    press(page.get_by_role("link", name="Replay"), button(page, "Step on"))
    expect(page.get_by_role("slider")).to_have_value("1")
    page.keyboard.press("Tab")
    page.keyboard.press("End")
    expect(page.locator(".status")).to_have_text(re.compile("wins?!"))
    press(button(page, "Whose eyes"), button(page.get_by_role("dialog"), "^Deckhand"))
    expect(page.locator(".status")).to_have_text(winner)
    with page.expect_download() as download:
        press(button(page, "Download the record"))
    download.value.save_as(tmp_path / "record.toml")
    assert deckhands.load_match(tmp_path / "record.toml").over

    page.goto(stage.url)
    expect(box(page, game)).to_contain_text(re.compile("you have won [01] of 1"))


@pytest.mark.slow
def test_the_crown_is_played_with_the_house_rules_that_its_host_leaves_on(stage, page):
    code = host(stage, page, "sunken-crown", "^Instant").split("/")[-1]
    rules = page.get_by_role("switch", name="House rule")
    expect(rules).to_have_count(3)
    for rule in rules.all():
        expect(rule).to_be_checked()
    rules.first.tap()
    expect(rules.first).not_to_be_checked()
    tap(page, "Start the game")
    play_to_the_end([page], random.Random(1))
    played_with = stage.act_at(code, lambda table: table.match.pack.house_rules)
    assert played_with == {"stop_to_stow": False, "lairs": True, "plunder": True}
    page.get_by_role("link", name="Replay").tap()
    page.get_by_role("slider").press("End")
    expect(page.locator(".side .log")).to_contain_text(re.compile("wins?"))
    expect(page.locator(".side .log")).not_to_contain_text("may stow up to")


def test_the_story_tells_of_lairs_and_plunder(stage, page):
    scene = crown("A1 explores island 1; card crown; A stops", rules={"lairs": 1, "plunder": 1})
    scene.play("A ends the turn; B1 robs A1; die 8; die 1; B ends the turn")
    sit(stage, page, scene.play("A1 explores island 1; card kraken; die 8; die 1"), "*Ann", "Bob")
    for words in ("off with", "is now the lair"):
        expect(page.locator(".side .log")).to_contain_text(words)


def test_the_host_adds_bots_until_the_table_is_full(stage, page):
    host(stage, page, "sea-of-lies")
    for seats in (5, 6, 7):
        tap(page, "Add a bot")
        expect(page.locator(".people li")).to_have_count(seats)
    expect(button(page, "Add a bot")).to_have_count(0)


@pytest.mark.slow
def test_three_people_play_sea_of_lies_on_one_device(stage, page):
    host(stage, page, "sea-of-lies", "^Instant")
    for name in ("Bob", "Cy"):
        tap(page, "Add a player on this device")
        page.get_by_label("Name", exact=True).fill(name)
        tap(page, "^Add$")
        expect(page.get_by_role("dialog")).to_have_count(0)
    # Notes whose hand is on show, and whether the device was covered just before.
    page.evaluate(
        """() => { window.holders = []; new MutationObserver(() => {
          const shows = document.querySelector(".near .card");
          const holder = shows ? document.querySelector(".switcher .hint")?.textContent : "covered";
          if (holders.at(-1) !== holder) holders.push(holder);
        }).observe(document.body, {subtree: true, childList: true, characterData: true}); }"""
    )
    tap(page, "Start the game.*3 people")
    play_to_the_end([page], random.Random(4))
    holders = page.evaluate("holders")
    assert set(holders[::2]) == {"covered"}
    assert set(holders[1::2]) == {"Ann's side", "Bob's side", "Cy's side"}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_guided_game_is_played_to_its_end(stage, page, game):
    page.goto(stage.url)
    box(page, game).get_by_role("link", name="Learn to play").tap()
    expect(page.locator(".tip")).to_be_visible()
    assert play_to_the_end([page], random.Random(1)) > 10
    tap(page, "Play a real game")
    expect(page).to_have_url(re.compile("/t/"))


def test_a_first_move_is_one_tap_from_home_and_the_game_can_be_resumed(stage, page):
    page.goto(stage.url)
    tap(page, "Play the bots")
    expect(page).to_have_title(re.compile("Your move"))
    story = page.locator(".side .log .turn").all_text_contents()
    page.goto(stage.url)
    tap(page, "Go back to Sea of Lies")
    expect(page.locator(".side .log .turn")).to_have_text(story)


@pytest.mark.slow
def test_the_choices_for_playing_the_bots_are_used_and_remembered(stage, page):
    page.goto(stage.url)
    tap(page, "Set up a game against bots", "^6$", "^Easy", "The Parrot")
    page.reload()
    expect(button(page, "Play the bots")).to_contain_text("Easy, 6 players, The Parrot")
    tap(page, "Play the bots")
    expect(page.locator(".dock .plaque")).to_contain_text("You: The Parrot")
    expect(page.locator(".rivals .plaque")).to_have_count(5)
    stage.until(page.url.rpartition("/")[2], lambda table: table.data.settings.bots == ("easy",))
