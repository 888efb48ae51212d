"""The pages round a match: loading, inviting, hosting, the big screen and records."""

import re

import pytest
from playwright.sync_api import expect
from staging import theatre
from support.marks import mostly_slow
from support.pages import button, tap
from support.scenes import CASES, lies

import deckhands
from deckhands.games import GAMES

expect.set_options(timeout=60_000)

WEIGHED = """() => ["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .map((entry) => [entry.name, entry.transferSize])"""


def lobby(stage, page, *cast, **settings):
    staged = stage.stage(None, ["*Ann", *cast], **settings)
    staged.let_in(page.context)
    page.goto(f"{stage.url}/t/{staged.code}")
    return staged


@pytest.mark.parametrize("game", mostly_slow(GAMES))
def test_home_loads_less_than_300_kb_and_a_first_game_500_all_from_this_server(stage, page, game):
    page.goto(stage.url, wait_until="networkidle")
    assert sum(size for _, size in page.evaluate(WEIGHED)) < 300_000
    page.get_by_role("region", name=GAMES[game].title).get_by_role("button").first.tap()
    page.wait_for_selector(".dock")
    page.wait_for_load_state("networkidle")
    loaded = page.evaluate(WEIGHED)
    assert all(name.startswith(stage.url) for name, _ in loaded)
    assert any(name.endswith(".woff2") for name, _ in loaded)
    assert 100_000 < sum(size for _, size in loaded) < 500_000


def test_the_page_reaches_the_service_only_through_the_transport_that_it_is_given(stage, page):
    main = """import { start } from "./app.js";
    import { serverTransport } from "./net/transport.js";
    const { fetch: realFetch, WebSocket: RealSocket } = window;
    window.fetch = window.WebSocket = window.XMLHttpRequest = undefined;
    start({
      ...serverTransport("/api/v1"),
      request: (path, options) => realFetch(`/api/v1${path}`, options),
      file: (path, options) => realFetch(`/${path}`, options),
      open: (path) => new RealSocket(`ws://${location.host}/api/v1${path}`),
    });"""
    page.route("**/main.js", lambda route: route.fulfill(body=main, content_type="text/javascript"))
    page.goto(stage.url)
    page.get_by_role("region", name="Sea of Lies").get_by_role("button").first.tap()
    expect(page.locator(".dock")).to_be_visible()
    assert page.evaluate("typeof fetch") == "undefined"


def test_the_link_is_shared_without_the_clipboard_api(stage, page):
    staged = lobby(stage, page)
    assert (
        page.evaluate("[navigator.clipboard, crypto.randomUUID, navigator.wakeLock]") == [None] * 3
    )
    tap(page, "Share")
    expect(page.locator(".toasts")).to_have_text("The link is copied.")
    tap(page, "Add a player")
    page.get_by_label("Name", exact=True).press("Control+v")
    expect(page.get_by_label("Name", exact=True)).to_have_value(f"{stage.url}/t/{staged.code}")


def test_a_host_on_loopback_gets_no_link_and_is_shown_how_to_let_friends_in(page, tmp_path):
    with theatre(tmp_path) as at_home:
        lobby(at_home, page)
        expect(page.get_by_text("--lan")).to_be_visible()
        assert page.locator(".qr, .share").count() == 0
        page.goto("about:blank")


@pytest.mark.slow
def test_a_code_is_taken_as_people_type_it_and_a_wrong_one_is_explained(stage, page):
    page.meets_refusals = True
    code = stage.stage(None, ["*Ann"]).code
    page.goto(stage.url)
    page.get_by_label("code").fill("nope")
    tap(page, "^Join")
    expect(page.get_by_role("alert")).to_have_text("No table has that code.")
    page.get_by_label("code").fill(f" {code[:2].lower()} {code[2:]}")
    tap(page, "^Join")
    page.get_by_label("Your name").fill("Bob")
    tap(page, "Take a seat")
    expect(page.locator(".lobby-start")).to_contain_text("Waiting for Ann")


def test_the_big_screen_shows_no_hand_even_in_the_hosts_browser(stage, new_page):
    page = new_page(viewport={"width": 1920, "height": 1080})
    scene = lies().play("card rumor; A plays rumor as feat")
    staged = stage.stage(scene.match, ["*Ann", "Bob", "Cy"])
    staged.let_in(page.context)
    frames = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame))
    )
    page.goto(f"{stage.url}/tv/{staged.code}")
    expect(page.locator(".claimed-tale")).to_have_text("Great Feat")
    expect(page.locator(".qr")).to_be_visible()
    assert page.locator(".card:not(.back)").count() == 0
    assert re.findall(r'"hand":\[[^]]*\]', "".join(frames)) == ['"hand":[]']


@pytest.mark.slow
def test_the_host_pauses_hands_over_a_seat_and_abandons(stage, new_page):
    ann, bob, di = new_page(), new_page(), new_page()
    staged = stage.stage(lies().play("card rumor").match, ["*Ann", "Bob", "bot"])
    staged.let_in(ann.context)
    staged._replace(token="Bob").let_in(bob.context)
    for page in (ann, bob, di):
        page.goto(f"{stage.url}/t/{staged.code}")
    di.get_by_label("Your name").fill("Di")
    tap(di, "Take a seat")
    expect(di.locator(".cover")).to_contain_text("in line for the next match")
    tap(bob, "Say something", "I smell a rat")
    expect(di.locator(".seat", has_text="Bob").locator(".bubble")).to_have_text("I smell a rat")
    tap(ann, "Menu", "Pause the game")
    expect(bob.locator(".cover")).to_contain_text("Paused")
    tap(
        ann, "Go on", "Menu", "=summary:has-text('People')", "^Di", "=summary:has-text('Hand them')"
    )
    ann.get_by_role("dialog", name="Di").get_by_role("button", name="Bob").first.tap()
    tap(ann, "^Yes")
    expect(bob.get_by_role("heading")).to_have_text("Back on shore")
    expect(di.locator(".hand .card")).to_be_visible()
    tap(ann, "Abandon the match", "^Yes")
    expect(di.locator(".lobby")).to_be_visible()


@pytest.mark.slow
def test_a_turn_sounds_until_that_is_muted(stage, page):
    page.add_init_script(
        "window.notes = 0; OscillatorNode.prototype.start = () => notes++;"
        "OscillatorNode.prototype.stop = () => {};"
    )
    lobby(stage, page, "Bob", "Cy")
    tap(page, "Share")  # no browser makes a sound before the first tap
    heard = []
    for _ in range(2):
        staged = stage.stage(lies().play("card rumor").match, ["*Ann", "Bob", "Cy"])
        page.evaluate(
            """([code, token]) => {
              const memory = JSON.parse(localStorage.deckhands);
              memory.places[code] = {token};
              localStorage.deckhands = JSON.stringify(memory);
              notes = 0;
              history.pushState(null, "", `/t/${code}`);
              dispatchEvent(new PopStateEvent("popstate"));
            }""",
            [staged.code, staged.token],
        )
        expect(page.locator(".bar")).to_contain_text("Your move")
        tap(page, "Menu")
        page.get_by_role("switch", name="Sound").tap()
        page.keyboard.press("Escape")
        heard.append(page.evaluate("notes") > 0)
    assert heard == [True, False]


def test_a_record_is_opened_from_a_file_and_a_bad_one_is_explained(stage, page, tmp_path):
    page.meets_refusals = True
    deckhands.save_match(
        deckhands.load_match(CASES / "sea-of-lies" / "whole-game-4.toml"), tmp_path / "good.toml"
    )
    page.goto(f"{stage.url}/replay")
    page.locator("input[type=file]").set_input_files(CASES / "sea-of-lies" / "pack.toml")
    expect(page.get_by_role("alert")).to_contain_text(
        "pack.toml cannot be replayed. This is a pack"
    )
    page.locator("input[type=file]").set_input_files(tmp_path / "good.toml")
    expect(page.locator(".shown-hand span")).to_have_count(5)
    tap(page, "^Play$")
    expect(page.locator(".status")).to_contain_text("wins!")
    expect(button(page, "^Play$")).to_be_visible()
