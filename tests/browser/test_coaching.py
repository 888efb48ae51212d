"""Hints and the coach's report, through the page."""

import pytest
from playwright.sync_api import expect
from support.pages import button
from support.scenes import CASES, lies

import deckhands
from deckhands.core.record import record_of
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
    assert "analyses" not in asked
    button(page, "The coach's report").click()
    expect(page.locator(".slips li").first).to_contain_text("Better: ")
    expect(page.locator("dialog .plot .dot")).to_have_count(page.locator(".slips li").count())
    slips = analysis_of(record_of(match), "ABC").slips
    button(page, "Show turn").click()
    first = min(slips, key=lambda slip: slip.seat)
    expect(page.get_by_role("slider")).to_have_value(str(first.step))
