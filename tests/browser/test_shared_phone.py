"""One phone for several players: a hand shows only to whoever asks for it."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from scenes import found, play_for
from support.pages import button, faults_once_settled, switch_language, tap
from support.scenes import crown, lies
from support.staged_pages import middle, sit

from deckhands.protocol import commands

expect.set_options(timeout=60_000)

HAND = ".near .card, .resting, .own-hand"
ARMED_COVER = ".passing:not(.unarmed)"


@pytest.mark.slow
@pytest.mark.parametrize("size", [(360, 640), (412, 915), (1280, 800)])
def test_no_run_of_taps_on_one_spot_uncovers_the_next_hand(stage, new_page, size):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    sit(stage, page, lies().play("card rumor"), "*Ann", "*Bob", "*Cy")
    tap(page, "I am Ann", "=.tale-option")
    for label, next_name in [("Lay your", "Bob"), ("Cover my", "Bob"), ("Believe", "Cy")]:
        page.wait_for_selector(".dock:not(.unarmed)")
        assert faults_once_settled(page) == []
        spot = middle(button(page, label))
        page.touchscreen.tap(*spot)
        expect(page.locator(ARMED_COVER)).to_contain_text(f"Pass to {next_name}")
        for _ in range(3):
            page.touchscreen.tap(*spot)
        assert page.locator(HAND).count() == 0
        tap(page, f"I am {next_name}")
        expect(page.locator(".switcher")).to_contain_text(f"{next_name}'s side")


@pytest.mark.slow
def test_a_double_tap_that_closes_a_sheet_does_not_lift_the_cover_beneath(stage, page):
    sit(stage, page, lies().play("card rumor"), "*Ann", "*Bob", "Cy")
    spot = middle(button(page, "I am Ann"))
    tap(page, "Menu")
    page.locator("dialog").evaluate("one => one.style.marginBottom = '20rem'")
    page.touchscreen.tap(*spot)
    expect(page.locator("dialog")).to_have_count(0)
    page.touchscreen.tap(*spot)
    assert page.locator(HAND).count() == 0


@pytest.mark.slow
def test_a_hand_can_be_covered_offline_with_its_move_unsent(stage, page):
    sit(stage, page, lies().play("card rumor"), "*Ann", "*Bob", "Cy")
    tap(page, "I am Ann", "=.tale-option")
    page.context.set_offline(True)
    tap(page, "Lay your", "Cover my cards")
    expect(page.locator(HAND)).to_have_count(0)
    assert "You draw" not in page.locator("body").text_content()
    page.context.set_offline(False)
    expect(page.locator(".passing")).to_contain_text("Pass to Bob")


@pytest.mark.slow
def test_a_sheet_that_cannot_be_closed_can_be_covered(stage, page):
    tops = "card crab; card crab; card bats; card bats; card boar; card boar"
    scene = crown(
        "A1 explores island 1; card rope; A flips; card crown; A flips; card spyglass; A stops;"
        f"A ends the turn; B ends the turn; A plays spyglass; {tops}; A1 stows crown",
        "rover bruiser",
    )
    sit(stage, page, scene, "*Ann", "*Bob")
    tap(page, "I am Ann")
    expect(page.locator(".island .tile")).to_have_count(6)
    tap(page, "=dialog button:has-text('Cover my cards')")
    expect(page.locator(".island .tile, dialog")).to_have_count(0)


def test_the_last_hand_on_a_phone_stays_covered_until_its_owner_taps(stage, page):
    staged = sit(stage, page, lies().play("card rumor"), "*Ann", "*Bob", "Cy")
    expect(page.locator(".passing")).to_contain_text("Pass to Ann")
    leave = commands.RemovePerson(staged.table.data.people[1].id, id="leave")
    hello = commands.Hello(staged.token)
    stage.act(staged, lambda table: table.handle(table.connect(hello, 0), leave, 0))
    for _ in range(2):
        expect(page.locator(".page .passing")).to_contain_text("Pass to Ann")
        assert "Rumor" not in page.locator("body").text_content()
        page.reload()
    tap(page, "I am Ann")
    expect(page.locator(".hand .card")).to_have_count(2)
    page.reload()
    expect(page.locator(".hand .card")).to_have_count(2)


@pytest.mark.slow
def test_a_look_out_of_turn_ends_when_the_phone_is_wanted(stage, page):
    staged = sit(stage, page, lies().play("card rumor"), "Ann", "*Bob", "*Cy")
    tap(page, "=.passing button:has-text('Cy')")
    expect(page.locator(".hand .card")).to_be_visible()
    play_for(stage, staged, "A plays rumor as feat")
    expect(page.locator(".passing")).to_contain_text("Pass to Bob")
    assert page.locator(HAND).count() == 0


@pytest.mark.slow
def test_the_result_names_everyone_though_one_was_looking_at_their_cards(stage, page):
    def last_move(match):
        if len(match.waiting) == 1:
            for move in match.legal_moves(match.waiting[0]):
                (trial := match.copy()).play(move)
                if trial.over:
                    return str(move)
        return None

    match, seat = found("sea-of-lies", 3, lambda _, match: last_move(match))()
    cast = ["*Bob", "*Cy"]
    cast.insert(seat, "Ann")
    move = last_move(match)
    staged = sit(stage, page, SimpleNamespace(match=match), *cast)
    tap(page, "=.passing button:has-text('Cy')")
    expect(page.locator(".switcher")).to_contain_text("Cy's side")
    play_for(stage, staged, move)
    expect(page.locator(".standings")).to_contain_text("Cy")
    assert "You" not in page.locator(".ending").inner_text()


@pytest.mark.slow
def test_a_change_of_language_neither_uncovers_a_hand_nor_passes_the_phone(stage, page):
    sit(stage, page, lies().play("card rumor"), "*Ann", "*Bob", "Cy")
    page.wait_for_selector(ARMED_COVER)
    page.evaluate(
        """(hand) => new MutationObserver(() => { window.shown ||= document.querySelector(hand); })
          .observe(document.body, {subtree: true, childList: true})""",
        HAND,
    )
    english = page.locator(".side").text_content()
    switch_language(page, "pt-BR")
    expect(page.locator(".side")).not_to_have_text(english)
    expect(page.locator(".passing")).to_contain_text("Passe para Ann")
    assert page.evaluate("window.shown") is None
    tap(page, "Sou Ann")
    switch_language(page, "en")
    expect(page.locator(".side")).to_contain_text("You draw")
    expect(page.locator(".switcher")).to_contain_text("Ann's side")
