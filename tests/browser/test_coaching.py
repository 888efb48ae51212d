"""Hints, lessons and the coach's report, through the page."""

import random

import pytest
from playwright.sync_api import expect
from support.languages import PSEUDO, plain_words
from support.pages import button, play_to_the_end, switch_language
from support.scenes import CASES, lies

import deckhands
from deckhands.core.record import record_of
from deckhands.games import GAMES
from deckhands.service.coach import analysis_of

expect.set_options(timeout=60_000)


def sit_alone(stage, page, match, cast):
    staged = stage.stage(match, cast, speed="instant")
    staged.let_in(page.context)
    page.goto(f"{stage.url}/t/{staged.code}")


def test_a_hint_is_explained_and_can_be_followed(stage, page):
    sit_alone(
        stage, page, lies(crew=[14, 12, 12]).play("card hogwash").match, ["*Ann", "bot", "bot"]
    )
    button(page, "A hint").click()
    expect(page.locator(".advice")).to_contain_text("It is true, and it wins the game.")
    button(page, "Do that").click()
    expect(page.get_by_role("log")).to_contain_text("You lay down a Great Feat and claim a Great")


@pytest.mark.slow
def test_the_report_is_made_only_when_asked_for_and_leads_to_each_slip(stage, page):
    match, asked = deckhands.load_match(CASES / "sea-of-lies" / "whole-game-3.toml"), []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    sit_alone(stage, page, match, ["*Ann", "bot", "bot"])
    page.get_by_role("link", name="Replay").click()
    button(page, "Step on").click()
    button(page, "The coach's report").click()
    slips = analysis_of(record_of(match), "ABC").slips
    others = [slip for slip in slips if slip.seat]
    expect(page.locator("dialog .coached.costly")).to_have_count(len(slips) - len(others))
    assert "analyses?language=en" not in asked
    button(page, "Go through their moves too").click()
    expect(page.locator(".slips li")).to_contain_text(["Better: "] * len(others))
    expect(page.locator("dialog .plot .dot")).to_have_count(len(slips))
    button(page.locator(".slips"), "Show turn").click()
    first = min(others, key=lambda slip: slip.seat)
    expect(page.get_by_role("slider")).to_have_value(str(first.step))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_told_again_from_its_start_in_another_language(stage, page, game):
    def words():
        return page.locator(".side .log p, .tip").all_text_contents()

    def switch():
        page.wait_for_selector(".your-move .arena:has(.tip) .dock:not(.unarmed)")
        english = words()
        switch_language(page, PSEUDO)
        expect(page.locator(".tip")).not_to_have_text(english[0])
        assert (len(words()), plain_words(" ".join(words()))) == (len(english), [])
        switch_language(page, "en")
        expect(page.locator(".side .log p, .tip")).to_have_text(english)

    page.goto(f"{stage.url}/learn/{game}")
    play_to_the_end([page], random.Random(1), interruptions={0: switch, 4: switch})
    closing = page.locator(".victory p").text_content()
    page.locator(".language-picker select").select_option(PSEUDO)
    expect(page.locator(".victory p")).not_to_have_text(closing)
    assert plain_words(" ".join(page.locator(".victory, .standings").all_inner_texts())) == []


@pytest.mark.slow
def test_a_replay_keeps_its_step_through_a_change_of_language(stage, page):
    match = deckhands.load_match(CASES / "sea-of-lies" / "whole-game-3.toml")
    sit_alone(stage, page, match, ["*Ann", "bot", "bot"])
    page.get_by_role("link", name="Replay").click()
    page.get_by_role("slider").fill("6")
    log = page.locator(".side .log")
    expect(log).to_contain_text("claim")
    switch_language(page, PSEUDO)
    expect(log).not_to_contain_text("claim")
    expect(page.get_by_role("slider")).to_have_value("6")
    assert plain_words(log.text_content(), ["Ann"]) == []
