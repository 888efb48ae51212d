"""The page's language: where it comes from, how it is switched, and what is remembered."""

import json
import re
import time

import pytest
from playwright.sync_api import expect
from support.languages import PSEUDO, REAL_LANGUAGES
from support.pages import button, tap
from support.scenes import lies

import deckhands

expect.set_options(timeout=60_000)

FETCHED = """() => performance.getEntriesByType("resource")
  .filter(({ name }) => name.includes("/locales/"))
  .map(({ name, transferSize }) => [name.split("/locales/")[1], transferSize])"""
# Notes any moment at which the table is not drawn, or says that it is in trouble.
WATCH = """() => {
  window.gaps = 0;
  new MutationObserver(() => {
    gaps += !document.querySelector(".match") || !!document.querySelector(".trouble").textContent;
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def picker(page):
    return page.locator(".language-picker select").last


def is_in(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(picker(page)).to_have_value(tag)


def choose(page, tag):
    picker(page).select_option(tag)
    is_in(page, tag)


def fetched(page):
    return dict(page.evaluate(FETCHED))


def remembering(page, **stored):
    text = json.dumps(json.dumps({"format": 1, **stored}))
    page.add_init_script(f"if (location.host) localStorage.deckhands ??= {text}")


def refuse(page, pattern):
    page.meets_refusals = True
    page.route(pattern, lambda route: route.fulfill(status=404))


@pytest.mark.parametrize(
    ("locale", "tag"), [("pt-BR", "pt-BR"), ("pt-PT", "pt-BR"), ("pt", "pt-BR"), ("de", "en")]
)
def test_the_page_follows_the_browser_and_fetches_no_other_language(stage, new_page, locale, tag):
    page = new_page(locale=locale)
    page.goto(stage.url)
    is_in(page, tag)
    title = {"en": "Sea of Lies", "pt-BR": "Mar de Mentiras"}[tag]
    expect(page.locator(".box h2").first).to_have_text(title)
    assert list(fetched(page)) == [f"{tag}/web.ftl"]


@pytest.mark.slow
def test_a_choice_keeps_what_is_typed_and_is_remembered(stage, new_page):
    page = new_page(locale="de")
    page.goto(stage.url)
    page.get_by_label("code").fill("BKT")
    options = picker(page).locator("option")
    assert {one.get_attribute("lang") for one in options.all()} == {*REAL_LANGUAGES, PSEUDO}
    expect(picker(page).locator("[lang=pt-BR]")).to_have_text("Português (Brasil)")
    choose(page, "pt-BR")
    expect(page.get_by_label("Entre com um código")).to_have_value("BKT")
    expect(page.locator(".box h2").first).to_have_text("Mar de Mentiras")
    page.reload()
    is_in(page, "pt-BR")
    assert list(fetched(page)) == ["pt-BR/web.ftl"]
    assert 0 < fetched(page)["pt-BR/web.ftl"] < 1000  # checked, but not sent again


@pytest.mark.slow
@pytest.mark.parametrize("path", ["t/{code}", "tv", "tv/{code}", "cards/sea-of-lies", "t/-", "no"])
def test_the_language_can_be_chosen_on_any_page(stage, page, path):
    page.meets_refusals = True
    page.goto(f"{stage.url}/{path.format(code=stage.stage(None, ['*Ann']).code)}")
    expect(picker(page)).to_be_in_viewport()
    choose(page, "pt-BR")
    expect(page.get_by_label("Idioma")).to_be_visible()


@pytest.mark.slow
def test_a_big_screen_has_a_language_of_its_own(stage, page):
    page.goto(stage.url)
    choose(page, PSEUDO)
    tap(page, "=a[href$='/tv']")
    is_in(page, "en")
    choose(page, "pt-BR")
    page.go_back()
    is_in(page, PSEUDO)
    page.reload()
    is_in(page, PSEUDO)
    page.goto(f"{stage.url}/tv/{stage.stage(None, ['*Ann']).code}")
    expect(page.locator(".lobby-start")).to_have_text("Esperando Ann começar.")


def test_a_switch_that_fails_says_so_and_changes_nothing(stage, page):
    refuse(page, "**/locales/pt-BR/*")
    page.goto(stage.url)
    picker(page).select_option("pt-BR")
    expect(page.locator(".toasts")).to_contain_text("could not be fetched")
    is_in(page, "en")
    assert "pt-BR" not in page.evaluate("localStorage.deckhands ?? ''")
    page.unroute("**/locales/pt-BR/*")
    choose(page, "pt-BR")


def test_a_start_without_its_words_is_in_english_or_says_why_not(stage, new_page):
    page = new_page(locale="pt-BR")
    refuse(page, "**/locales/pt-BR/*")
    page.goto(stage.url)
    is_in(page, "en")
    refuse(page, "**/locales/en/*")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("could not be fetched")
    expect(button(page, "Reload")).to_be_visible()


def test_two_quick_switches_end_in_the_later_one(stage, page):
    held = []
    page.route(f"**/locales/{PSEUDO}/*", lambda route: held.append(route))
    page.goto(stage.url)
    with page.expect_request(lambda request: PSEUDO in request.url):
        picker(page).select_option(PSEUDO)
    choose(page, "pt-BR")
    with page.expect_request_finished(lambda request: PSEUDO in request.url):
        held[0].continue_()
    tap(page, "Abrir uma mesa")
    expect(page.get_by_role("dialog")).to_contain_text("Seu nome")
    is_in(page, "pt-BR")
    assert page.evaluate("JSON.parse(localStorage.deckhands).language") == "pt-BR"


@pytest.mark.slow
def test_a_switch_at_a_table_shows_no_gap_and_loses_no_command(stage, page):
    staged = stage.stage(lies().play("card rumor").match, ["*Ann", "Bob", "Cy"])
    staged.let_in(page.context)
    sockets = []

    def lose_the_first_pause(socket):
        server = socket.connect_to_server()
        sockets.append(socket)
        if len(sockets) == 1:
            socket.on_message(lambda text: '"pause"' in text or server.send(text))

    page.route_web_socket(re.compile("/socket"), lose_the_first_pause)
    page.goto(f"{stage.url}/t/{staged.code}")
    tap(page, "Menu", "Pause the game", "Menu")
    page.evaluate(WATCH)
    choose(page, "pt-BR")
    expect(page.locator(".cover")).to_be_visible()
    expect(page.get_by_role("dialog")).to_contain_text(f"Mesa {staged.code}")
    assert (page.evaluate("gaps"), len(sockets)) == (0, 2)


@pytest.mark.slow
def test_the_editor_fetches_its_words_late_and_keeps_its_draft_through_a_switch(stage, page):
    page.goto(stage.url)
    tap(page, "=text=Your own cards")
    page.get_by_label("The pack's name").fill("Caixa")
    assert sorted(fetched(page)) == ["en/editor.ftl", "en/web.ftl"]
    choose(page, "pt-BR")
    expect(page.get_by_label("Nome do baralho")).to_have_value("Caixa")
    expect(page.locator(".draft-card").first).to_contain_text("Grande Feito")
    tap(page, "Mudar O Papagaio")
    expect(page.get_by_label("Nome", exact=True)).to_have_value("The Parrot")
    tap(page, "Pronto", "Recomeçar", "Do zero")
    expect(page.get_by_role("heading", name="0 cartas")).to_be_visible()


@pytest.mark.slow
def test_past_tables_are_listed_in_the_language_of_the_day_and_old_notes_as_they_are(stage, page):
    old = {"title": "The Sunken Crown", "role": "Captain Redsash", "standing": "you won"}
    place = {"token": "-", "seen": 1_700_000_000_000, "phase": "over", "others": [], **old}
    staged = stage.stage(deckhands.new_match("sea-of-lies", 3, seed=1), ["*Ann", "bot", "bot"])
    places = {"BKTRM": place, staged.code: {"token": staged.token, "seen": time.time()}}
    remembering(page, places=places)
    page.meets_refusals = True  # the logbook asks for the old table's matches, and it is gone
    page.goto(f"{stage.url}/t/{staged.code}")
    tap(page, "Menu", "=text=Home")
    rows = page.locator(".place")
    expect(rows.last).to_contain_text("Finished: The Sunken Crown")
    expect(rows.last).to_contain_text("As Captain Redsash, against bots, you won")
    choose(page, "pt-BR")
    expect(rows.first).to_contain_text("Voltar: Mar de Mentiras")
    expect(rows.first).to_contain_text(re.compile(r"Como [OA] .+, contra bots, turno \d"))
    expect(rows.last).to_contain_text(re.compile(r"Redsash, contra bots, you won.*de nov\."))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["sea-of-lies", "sunken-crown"])
def test_our_own_rulings_are_marked_alike_in_every_language(stage, page, game):
    staged = stage.stage(None, ["*Ann"], game=game)
    staged.let_in(page.context)
    page.goto(f"{stage.url}/t/{staged.code}")
    marks = {}
    for tag in REAL_LANGUAGES:
        goal = page.locator(".lobby-head p").text_content()
        if picker(page).input_value() != tag:
            choose(page, tag)
            expect(page.locator(".lobby-head p")).not_to_have_text(goal)
        tap(page, "=.lobby .row.centred button")
        page.wait_for_selector(".prose h3")
        marks[tag] = page.locator(".prose .mark").count()
        page.keyboard.press("Escape")
    assert set(marks.values()) == {{"sea-of-lies": 7, "sunken-crown": 17}[game]}, marks
