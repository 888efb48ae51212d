"""Sheets, questions and buttons: Back, Escape, stray taps and double taps."""

import pytest
from playwright.sync_api import expect
from support.pages import button, tap
from support.scenes import crown, lies
from support.staged_pages import middle

import deckhands

expect.set_options(timeout=60_000)

STOWING = (
    "A1 explores island 1; card rope; A flips; card crown; A stops; A ends the turn;"
    "B ends the turn; A1 stows crown"
)
# Android's Back, when the page may not refuse it: there is no key, and the dialog closes.
CLOSE_REQUEST = """() => {
  const top = [...document.querySelectorAll("dialog[open]")].pop();
  top.dispatchEvent(new Event("cancel"));
  top.close();
}"""


def unheard_escape(page):
    page.evaluate(
        "addEventListener('keydown', (key) => key.stopPropagation(), {capture: true, once: true})"
    )
    page.keyboard.press("Escape")


BACKS = {
    "history": lambda page: page.evaluate(
        "new Promise((done) => { addEventListener('popstate', () => done()); history.back(); })"
    ),
    "close request": lambda page: page.evaluate(CLOSE_REQUEST),
    "escape": lambda page: page.keyboard.press("Escape"),
    "the browser's own close request": unheard_escape,
}


def come_from_home(stage, page, match, *cast):
    """So that Back has somewhere to go."""
    staged = stage.stage(match, cast, speed="instant")
    staged.let_in(page.context)
    page.goto(stage.url)
    run(page, "routing", f"go('t/{staged.code}', {{ kept: 1 }})")
    page.wait_for_selector(".match, .lobby")
    return staged


def run(page, module, call):
    return page.evaluate(f"async () => (await import('/static/app/{module}.js')).{call}")


def expect_sheets(page, count):
    """Also waits until the history has caught up."""
    expect(page.locator("dialog[open]")).to_have_count(count)
    for _ in range(3000):
        if page.evaluate("Boolean(history.state?.isExtraEntry)") == bool(count):
            return
        page.wait_for_timeout(20)
    raise AssertionError("the history is out of step with the sheets")


@pytest.mark.slow
@pytest.mark.parametrize("back", BACKS)
def test_back_closes_one_sheet_at_a_time_and_only_then_leaves(stage, page, back):
    come_from_home(stage, page, lies().play("card rumor").match, "*Ann", "Bob", "Cy")
    tap(page, "Menu", "Abandon the match")
    for left in (2, 1):
        expect_sheets(page, left)
        assert page.evaluate("history.state.kept") == 1
        BACKS[back](page)
    expect_sheets(page, 0)
    expect(page.locator(".hand")).to_be_visible()
    page.go_back()
    expect(page.locator(".home")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("back", BACKS)
def test_back_never_closes_the_stow_sheet_or_leaves_its_game(stage, page, back):
    staged = come_from_home(stage, page, crown(STOWING, "rover bruiser").match, "*Ann", "Bob")
    for _ in range(4):
        expect_sheets(page, 1)
        BACKS[back](page)
    expect_sheets(page, 1)
    assert page.url.endswith(staged.code)
    tap(page, "=.option:has-text('Rope')")
    expect_sheets(page, 0)


def test_no_entry_is_left_by_a_reload_or_by_going_elsewhere_from_a_sheet(stage, page):
    come_from_home(stage, page, lies().play("card rumor").match, "*Ann", "Bob", "Cy")
    tap(page, "Menu")
    expect_sheets(page, 1)
    page.reload()
    expect_sheets(page, 0)
    tap(page, "Menu")
    page.get_by_role("link", name="Home").tap()
    expect(page.locator(".home")).to_be_visible()
    page.go_back()
    expect(page.locator(".match")).to_be_visible()
    page.go_back()
    expect(page.locator(".home")).to_be_visible()


@pytest.mark.slow
def test_an_address_changed_under_a_sheet_stays_changed(stage, page):
    page.goto(stage.url)
    tap(page, "Host a table")
    expect_sheets(page, 1)
    run(page, "routing", "replaceAddress('?a=1', { b: 2 })")
    tap(page, "Close")
    expect_sheets(page, 0)
    assert page.evaluate("[location.search, history.state]") == ["?a=1", {"b": 2}]


@pytest.mark.slow
def test_a_sheet_outlasts_a_drag_an_ime_and_once_typed_in_a_click_outside(stage, page):
    page.goto(stage.url)
    tap(page, "Host a table")
    name = page.get_by_label("Your name")
    for start, end in [(middle(name), (20, 20)), ((20, 20), middle(name))]:
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end)
        page.mouse.up()
        assert name.is_visible()
    page.mouse.click(20, 20)
    expect_sheets(page, 0)
    tap(page, "Host a table")
    name.focus()
    composition = {"text": "みさ", "selectionStart": 2, "selectionEnd": 2}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", composition)
    page.keyboard.press("Escape")
    page.mouse.click(20, 20)
    assert name.input_value() == "みさ"


@pytest.mark.slow
def test_no_run_of_taps_on_one_spot_says_yes(stage, page):
    page.goto(stage.url)
    page.wait_for_selector(".box")  # by now it has its words
    ask = "confirmed({title: 'Sink it?', text: 'It sinks.', action: 'Sink'})"
    page.evaluate(
        f"""async () => {{
          const {{ confirmed }} = await import('/static/app/components/confirm.js');
          window.answers = [];
          const opener = Object.assign(document.createElement("button"), {{ id: "opener" }});
          opener.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%; z-index: 9";
          opener.onclick = async () => answers.push(await {ask});
          document.body.append(opener);
        }}"""
    )
    page.touchscreen.tap(5, 5)
    x, y = middle(button(page, "^Sink"))
    for stray in (-40, -20, 0, 20, 40):
        page.keyboard.press("Escape")
        expect_sheets(page, 0)
        for _ in range(4):
            page.touchscreen.tap(x, y + stray)
    assert not any(page.evaluate("answers"))
    tap(page, "^Sink")
    assert page.evaluate("answers.at(-1)") is True


def test_the_second_half_of_a_double_tap_presses_only_the_same_button(stage, new_page):
    page = new_page(hurry=False)
    page.clock.install()
    page.goto(stage.url)
    page.wait_for_selector(".home")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    page.evaluate("""() => {
      window.pressed = [];
      const labels = ["Add", "Add", "Start"];
      const one = Object.assign(document.createElement("button"), { textContent: "Add" });
      const next = Object.assign(document.createElement("button"), { textContent: "Remove" });
      one.style.cssText = next.style.cssText = "position: fixed; inset: 0; width: 100%; z-index: 9";
      one.style.height = next.style.height = "100%";
      next.onclick = () => pressed.push("Remove");
      one.onclick = () => {
        pressed.push(one.textContent);
        if (labels[pressed.length]) one.textContent = labels[pressed.length];
        else one.replaceWith(next);
      };
      document.body.replaceChildren(one);
    }""")
    for expected in (["Add", "Add"], ["Add", "Add", "Start"]):
        for _ in range(4):
            page.touchscreen.tap(100, 100)
        assert page.evaluate("pressed") == expected
        page.clock.run_for(400)


@pytest.mark.slow
def test_a_double_tap_on_done_does_not_reach_what_lay_under_the_sheet(stage, new_page):
    page = new_page(hurry=False)
    page.clock.install()
    page.goto(f"{stage.url}/cards/sea-of-lies")
    tap(page, "Change The Parrot")
    spot = middle(button(page, "^Done"))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    page.touchscreen.tap(*spot)
    expect(page.locator("dialog")).to_have_count(0)
    page.touchscreen.tap(*spot)
    page.clock.run_for(400)
    assert page.locator("dialog").count() == 0
    page.touchscreen.tap(*spot)
    expect(page.get_by_role("dialog")).to_contain_text("Your name")


@pytest.mark.slow
def test_a_double_tap_on_rematch_starts_one_match_and_shows_no_error(stage, page):
    match = deckhands.new_match("sea-of-lies", 3, seed=1)
    while not match.over:
        match.play(match.legal_moves(match.waiting[0])[0])
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    staged = stage.stage(match, ["*Ann", "Bob", "Cy"])
    staged.let_in(page.context)
    page.goto(f"{stage.url}/t/{staged.code}")
    button(page, "Rematch").evaluate("one => { one.click(); one.click(); }")
    expect(page.locator(".match")).to_be_visible()
    tap(page, "Say something", "Ahoy")
    expect(page.locator(".bubble")).to_contain_text("Ahoy")
    assert sum('"start"' in frame for frame in sent) == 1


@pytest.mark.slow
@pytest.mark.parametrize("is_readable", [True, False])
def test_a_file_is_read_before_it_is_sent(stage, page, is_readable):
    page.meets_refusals = True
    page.goto(f"{stage.url}/replay")
    if not is_readable:
        page.evaluate("() => { File.prototype.arrayBuffer = () => Promise.reject(Error()); }")
    picture = {"name": "cat.png", "mimeType": "image/png", "buffer": b"\x89PNG\r\n\x1a\n\0\0\xff"}
    page.locator("input[type=file]").set_input_files(picture)
    if is_readable:
        expect(page.get_by_role("alert")).to_contain_text("picture")
    else:
        expect(page.get_by_role("dialog")).to_contain_text("download it first")
    expect(page.locator("main")).to_contain_text("Open a record")


def test_a_code_is_found_in_whatever_is_pasted(stage, page):
    page.goto(stage.url)
    link = "https://cards.example.org/t/BKTRM"
    for typed in (
        " bk trm ",
        "bk-trm",
        "BKTRM?utm_source=chat",
        f"{link}/",
        f"{link}?utm_source=chat",
        f"{link}#top",
        "cards.example.org/T/bktrm",
        "https://example.org/t/cards/tv/BKTRM",
        f"Come and play: {link}. It is fun, and/or quick!",
        "https://chat.example/out?u=https%3A%2F%2Fcards.example.org%2Ft%2FBKTRM&h=1",
    ):
        assert run(page, "routing", f"codeIn({typed!r})") == "BKTRM", typed
    assert run(page, "routing", "codeIn('https://cards.example.org/tv/')") == ""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scene", "cast", "taps"),
    [
        (lambda: lies().play("card rumor"), ("*Ann", "Bob", "Cy"), ("Foul Rumor", "=.target")),
        (lambda: crown("", "rover bruiser"), ("*Ann", "Bob"), ("^Explore",)),
    ],
    ids=["a tale", "an island"],
)
def test_back_takes_back_a_half_chosen_move_and_only_then_leaves(stage, page, scene, cast, taps):
    come_from_home(stage, page, scene().match, *cast)
    dock, steps = page.locator(".dock"), []
    for name in taps:
        expect(dock.locator("button:visible").first).to_be_visible()
        steps.append(dock.inner_text())
        tap(page, name)
        expect(dock).not_to_have_text(steps[-1], use_inner_text=True)
    tap(page, "Menu")
    expect_sheets(page, 1)
    BACKS["history"](page)
    expect(page.locator("dialog[open]")).to_have_count(0)
    for step in reversed(steps):
        page.wait_for_function("() => history.state?.isExtraEntry")
        BACKS["history"](page)
        expect(dock).to_have_text(step, use_inner_text=True)
    expect_sheets(page, 0)
    page.go_back()
    expect(page.locator(".home")).to_be_visible()
