"""Building an effect from the editor's menus, in another language."""

import pytest
from playwright.sync_api import expect
from support.languages import PSEUDO, plain_words
from support.pages import tap

expect.set_options(timeout=60_000)


def with_the_menus_open(stage, new_page, language):
    page = new_page(locale=language)
    page.goto(f"{stage.url}/cards/sea-of-lies")
    page.locator(".draft-card button").first.tap()
    page.locator("#card-feat").fill("gain 1")
    page.locator(".card-editor .entry:has(#card-feat) button[aria-pressed]").tap()
    expect(page.locator(".builder:not([inert]) .amount")).to_have_value("1")
    return page


@pytest.mark.slow
def test_an_effect_is_built_in_portuguese_and_written_in_notation(stage, new_page):
    page = with_the_menus_open(stage, new_page, "pt-BR")
    for menu, label in (
        ("Quando", "Com uma Balela no descarte"),
        ("O que acontece", "Roubar tripulantes"),
        ("Quem", "Do convés"),
        ("Contagem", "A cada 2 Grandes Feitos no descarte"),
        ("Condição", "Se for mentira"),
    ):
        page.get_by_label(menu, exact=True).select_option(label=label)
    tap(page, "Mais uma opção")
    expect(page.locator("#card-feat")).to_have_value(
        "needs a discarded hogwash: steal 1 per 2 discarded feat from the main deck "
        "if it was a lie; or gain 1"
    )


@pytest.mark.slow
def test_the_menus_have_no_untranslated_word(stage, new_page):
    page = with_the_menus_open(stage, new_page, PSEUDO)
    page.locator("#card-feat").fill("gain 1 then steal 1; or by hand: Sing")
    expect(page.locator(".builder .own-words")).to_be_visible()
    labels = page.locator(".builder [aria-label]").evaluate_all(
        "all => all.map((one) => one.ariaLabel)"
    )
    assert plain_words(" ".join([page.locator(".builder").text_content(), *labels])) == []


@pytest.mark.slow
def test_a_captain_is_given_a_power_from_the_menus(stage, page):
    page.goto(f"{stage.url}/cards/sunken-crown")
    page.locator(".draft-card button").first.tap()
    tap(page, "Menus for Effect", "Start a new effect")
    expect(page.locator("#card-effect")).to_have_value("once a turn: add 1 to a roll")
    for menu, label in (("When", "When you win a challenge"), ("What happens", "Stow cards")):
        page.get_by_label(menu, exact=True).select_option(label=label)
    expect(page.locator("#card-effect")).to_have_value("when you win: stow 1 card")
    expect(page.locator(".card-looks")).to_contain_text("When you win a challenge, stow a card.")
