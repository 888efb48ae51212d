"""The pack editor, and a pack's way from it to a table."""

import json
import random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from scenes import can, found, wide_pack
from support.lab_packs import equal_loot
from support.pages import button, tap

import deckhands
from deckhands.games import GAMES
from deckhands.packs.exporting import exported
from deckhands.packs.loading import house_pack, pack_from
from deckhands.packs.printing import print_and_play, too_wordy

expect.set_options(timeout=60_000)


def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_a_card_is_typed_mended_built_kept_downloaded_and_played(stage, page, tmp_path):
    page.goto(stage.url)
    page.get_by_role("link", name="Your own cards").tap()
    tap(page, "Add a card")
    page.get_by_label("Name", exact=True).fill("<b>Cook</b>")
    page.get_by_label("Great Feat", exact=True).fill("Stael two crew")
    expect(page.get_by_label("Great Feat", exact=True)).to_have_attribute("aria-invalid", "true")
    tap(page, "Use .steal two crew")
    expect(page.get_by_label("Great Feat", exact=True)).to_have_attribute("aria-invalid", "false")
    tap(page, "Menus for Foul")
    page.get_by_label("Who", exact=True).select_option(label="The poorest rival")
    tap(page, "Add a choice")
    page.get_by_label("Condition").last.select_option(label="If it was a lie")
    card = page.locator(".card-looks")
    expect(card).to_contain_text("from the poorest rival; or gain 1 crew if it was a lie.")
    expect(card).to_contain_text("<b>Cook</b>")
    tap(page, "Done", "Change The Parrot", "Remove this card", "^Yes", "=summary")
    page.get_by_label("Crew to win").fill("9")

    page.reload()
    tap(page, "Download")
    with page.expect_download() as download:
        tap(page, "^Spreadsheet")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    pack = deckhands.load_pack(path)
    assert (path.name, pack.numbers.goal, "parrot" in pack.roles) == ("My-cards.xlsx", 9, False)
    assert pack.data["cards"][-1]["feat"] == "steal two crew"
    tap(page, "Play the bots")
    expect(page.locator(".dock .tally")).to_contain_text("/9")


@pytest.mark.slow
def test_a_mistake_bars_play_and_a_replaced_draft_can_be_brought_back(stage, page):
    page.goto(f"{stage.url}/cards/sunken-crown")
    page.get_by_label("The pack's name").fill("Mine")
    tap(page, "Start again", "From nothing")
    expect(button(page, "2 mistakes")).to_be_visible()
    expect(page.locator(".findings")).to_contain_text("needs 3 sunset cards")
    page.reload()
    tap(page, "Start again", "From the house", "=.draft-card button", "Remove this", "^Yes")
    tap(page, "Bring back")
    expect(page.locator(".draft-card")).to_have_count(41)
    tap(page, "Start again", "Back to .Mine")
    expect(page.get_by_label("The pack's name")).to_have_value("Mine")
    expect(page.locator(".findings")).to_contain_text("Random bots finished")


@pytest.mark.slow
def test_a_host_uploads_and_mends_a_pack_and_a_guest_reads_it(stage, new_page):
    host, guest = new_page(), new_page()
    host.meets_refusals = True
    staged = stage.stage(None, ["*Ann", "Bob"])
    staged.let_in(host.context)
    staged._replace(token="Bob").let_in(guest.context)
    for page in (host, guest):
        page.goto(f"{stage.url}/t/{staged.code}")
    upload(
        host, "box.csv", exported(wide_pack().data, "csv").replace(b"steal 1 from two", b"stael 1")
    )
    expect(host.get_by_role("dialog")).to_contain_text('Row 2 ("The Pillager"), secret')
    tap(host, "Mend it", "1 mistake", "^Use .steal 1", "Done", "Use at table")
    expect(guest.get_by_role("region", name="The cards")).to_contain_text("Crew to win: 20")
    tap(guest, "Read the cards")
    expect(guest.get_by_role("dialog")).to_contain_text("sings a verse")


@pytest.mark.slow
def test_a_choice_and_a_card_by_hand_are_played_by_taps(stage, page):
    match, seat = found("sea-of-lies", 4, can("is done"), pack=wide_pack())()
    names = ["*Ann" if at == seat else f"Pal {at}" for at in range(4)]
    staged = stage.stage(match, names)
    staged.let_in(page.context)
    page.goto(f"{stage.url}/t/{staged.code}")
    tap(page, "Move crew", "The stock", "^You$", "^3$")
    expect(page.locator(".claim .outcome-sum")).to_have_text("You +3")
    tap(page, "Done")
    expect(page.locator(".by-hand")).to_have_count(0)
    assert [str(move)[2:] for move in match.moves[-3:-1]] == [
        f"moves 3 from the stock to {'ABCD'[seat]}",
        "is done",
    ]

    match, seat = found("sea-of-lies", 4, can("choosing"), pack=wide_pack())()
    staged = stage.stage(match, ["*Ann" if at == seat else f"Pal {at}" for at in range(4)])
    staged.let_in(page.context)
    page.goto(f"{stage.url}/t/{staged.code}")
    tap(page, "=.tale-option", "^Steal 1 crew", "Lay your")
    expect(page.locator(".claim")).to_contain_text("Steal 1 crew from the poorest rival, then")


def test_printed_cards_have_their_real_size_and_all_their_words(page):
    data, rng = house_pack(GAMES["sea-of-lies"]).data, random.Random(1)
    steps = ["the leader steals 2 per 2 discarded rumors", "gain 1", "swap hands if contested"]
    wordy = [
        {**data["cards"][0], "id": f"c{count}", "name": "Bartholomew Blackwater"}
        | {tale: " then ".join(rng.choices(steps, k=count)) for tale in ("feat", "rumor", "secret")}
        for count in range(1, 15)
    ]
    pack = pack_from({**data, "cards": [*data["cards"], *wordy]})
    assert not too_wordy(pack)
    for paper in ("a4", "letter"):
        page.set_content(print_and_play(pack, paper).decode())
        page.evaluate("document.fonts.ready")
        box = page.locator("article").first.bounding_box()
        assert [round(box[side] * 25.4 / 96, 1) for side in ("width", "height")] == [63, 88]
        spills = "cards => cards.filter((card) => card.scrollHeight > card.clientHeight).length"
        assert page.locator("article > div").evaluate_all(spills) == 0
        pages = page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n")
        assert pages == 1 + 8  # the cover, and 66 cards at nine to a page


@pytest.mark.slow
def test_the_balance_of_a_draft_is_checked_and_its_report_downloaded(stage, page, tmp_path):
    page.goto(f"{stage.url}/cards/sea-of-lies")
    page.get_by_label("The pack's name").fill("<i>Mine</i>")
    tap(page, "Check the balance")
    expect(page.locator(".balance")).to_contain_text("People play differently")
    chart = page.locator(".balance table:has(caption) tr")
    expect(chart).to_have_count(12)
    with page.expect_download() as download:
        tap(page, "Download the whole report")
    download.value.save_as(tmp_path / "report.html")
    page.keyboard.press("Escape")
    page.route("**/packs/balance?*", lambda route: route.abort())
    tap(page, "Check the balance")
    expect(chart).to_have_count(12)
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator("h1")).to_have_text("Sea of Lies: the balance of <i>Mine</i>")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert Axe().run(page).response["violations"] == []


def test_a_check_that_is_stopped_keeps_its_chart_or_says_that_it_has_none(stage, page):
    page.goto(f"{stage.url}/cards/sea-of-lies")
    expect(button(page, "Check the balance")).to_be_visible()
    # A check that never ends, and whose news the test supplies.
    page.evaluate(
        """() => { const usual = fetch; window.fetch = async (address, options) =>
          String(address).includes("/packs/balance?")
            ? new Response(new ReadableStream({start: (news) => { window.news = news; }}))
            : usual(address, options); }"""
    )
    tap(page, "Check the balance", "^Stop$")
    expect(page.locator(".balance")).to_contain_text("too soon to tell")
    page.evaluate("delete window.news")
    tap(page, "Check again")
    row = {"name": "Polly", "win_rate": 0.3, "low": 0.2, "high": 0.4, "par": 0.25, "verdict": ""}
    so_far = {"remarks": [], "about": "Of 90 games.", "standings": [row], "page": ""}
    so_far |= {"compared_with": "", "cards": [], "other_changes": [], "links": {}}
    tell = "(line) => window.news?.enqueue(new TextEncoder().encode(line)) ?? window.news"
    page.wait_for_function(tell, arg=json.dumps({"place": 7}) + "\n")
    expect(page.locator(".balance")).to_contain_text("number 7 in the queue")
    page.wait_for_function(tell, arg=json.dumps({"games": 90, "so_far": so_far}) + "\n")
    expect(page.locator(".balance tr")).to_contain_text("Polly")
    page.touchscreen.tap(180, 5)
    expect(page.get_by_role("dialog")).to_be_visible()
    tap(page, "^Close$", "Checking the balance")
    tap(page, "^Stop$")
    expect(page.locator(".balance")).to_contain_text("Of 90 games.")
    expect(button(page, "Download the whole report")).to_be_visible()


@pytest.mark.slow
def test_a_changed_card_is_reported_first_opened_and_mended_with_a_tap(stage, page):
    page.goto(f"{stage.url}/cards/sunken-crown")
    upload(page, "loot.toml", exported(equal_loot().data, "toml"))
    tap(page, "Change Carry0")
    value = page.locator("#card-value")
    value.fill("40")
    tap(page, "^Done$", "Check the balance")
    report, card = page.locator(".balance"), page.locator(".card-report").first
    expect(report).to_contain_text("Compared with the cards that this draft started from.")
    expect(card.locator("dd")).to_have_text(["Worth 2, Skill +1.", "Worth 40, Skill +1."])
    expect(card.locator(".alert")).to_contain_text("Carry0 is clearly worth too much")
    assert Axe().run(page).response["violations"] == []
    phone = page.viewport_size
    page.set_viewport_size({"width": 1280, "height": 720})
    use, table = button(page, "Use this suggestion"), card.locator("table")
    expect(use).to_be_in_viewport(ratio=1)
    assert top_of(use) < top_of(table)
    expect(button(page, "Download the whole report")).to_contain_class("quiet")
    page.set_viewport_size(phone)

    # The report still finds its card after one before it has gone.
    tap(page, "^Captain2$", "^Remove", "=dialog .button.danger", "^Carry0$")
    expect(value).to_have_value("40")
    tap(page, "^Done$", "Use this suggestion", "See the card")
    assert int(value.input_value()) < 40
    tap(page, "^Done$")

    page.reload()
    tap(page, "Check the balance")
    expect(report).to_contain_text("Compared with the version that you last checked.")
    expect(card.locator("dd").first).to_have_text("Worth 40, Skill +1.")
    expect(report).to_contain_text("Captain2 is left out")


def test_the_when_menu_offers_only_what_the_kind_of_card_can_have(stage, page):
    page.goto(f"{stage.url}/cards/sunken-crown")
    when = page.get_by_label("When", exact=True)
    for name, offered, refused in (
        ("Gunner", "When hired", "On your turn"),
        ("Casting Net", "On your turn", "Once a turn"),
    ):
        tap(page, f"Change {name}")
        page.locator("#card-effect").fill("when you defend, add 2")
        tap(page, "Menus for")
        expect(when).to_contain_text(offered)
        expect(when).not_to_contain_text(refused)
        tap(page, "^Done$")


def top_of(field):
    return round(field.bounding_box()["y"])


@pytest.mark.slow
def test_nothing_moves_or_closes_under_a_number_that_is_typed_slowly(stage, page):
    page.goto(f"{stage.url}/cards/sea-of-lies")
    tap(page, "=summary")
    goal = page.get_by_label("Crew to win")
    goal.fill("")
    top = top_of(goal)
    for digit, is_wrong in zip("100", ["true", "false", "false"], strict=True):
        with page.expect_response("**/preview?plays=false*"):
            page.keyboard.type(digit)
        expect(page.locator("#rule-first_crew")).to_have_attribute("aria-invalid", is_wrong)
        assert top_of(goal) == top
    page.reload()
    expect(goal).to_have_value("100")

    tap(page, "Change The Pillager", "=.card-editor summary")
    feat, card = page.get_by_label("Great Feat", exact=True), page.locator(".card-looks")
    feat.focus()
    top, height = top_of(feat), feat.bounding_box()["height"]
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(" then ".join(["steal 2 from the poorest if it was a lie"] * 3))
    expect(card).to_contain_text("poorest")
    assert (top_of(feat), feat.bounding_box()["height"] > 2 * height) == (top, True)
    assert feat.evaluate("one => one.scrollHeight <= one.clientHeight")
    page.keyboard.press("Control+A")
    page.keyboard.insert_text("gain 12")
    expect(card).to_contain_text("Gain 12")
    assert top_of(feat) == top

    tap(page, "Menus for Great")
    page.get_by_label("How many").press("End")
    for _ in "12":
        page.keyboard.press("Backspace")
    page.keyboard.press("Tab")
    expect(feat).to_have_value("gain 12")


@pytest.mark.slow
def test_a_mistake_is_landed_on_wherever_its_field_is(stage, page):
    page.goto(f"{stage.url}/cards/sea-of-lies")
    tap(page, "=summary")
    page.get_by_label("Cards of each kind").fill("lots")
    expect(button(page, "1 mistake to mend")).to_be_visible()
    tap(page, "=summary", "1 mistake to mend")
    expect(page.get_by_label("Cards of each kind")).to_be_focused()
    page.get_by_label("Cards of each kind").fill("10")
    tap(page, "Change The Parrot")
    page.get_by_label("Creepy Secret", exact=True).fill("dance")
    tap(page, "Done")
    expect(button(page, "Change The Parrot, 1 mistake")).to_be_visible()
    tap(page, "1 mistake to mend")
    expect(page.get_by_label("Creepy Secret", exact=True)).to_be_focused()
    expect(page.get_by_label("Creepy Secret", exact=True)).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_nothing_written_is_dropped_unasked(stage, page):
    page.goto(f"{stage.url}/cards/sea-of-lies")
    for name in ("Cards for The Sunken Crown", "Add a card"):
        expect(button(page, name)).to_be_in_viewport()
    tap(page, "Change The Parrot")
    feat = page.get_by_label("Great Feat", exact=True)
    feat.fill("all my own words")
    tap(page, "Menus for Great", "Start a new effect", "^Cancel", "Remove this card", "^Cancel")
    expect(feat).to_have_value("all my own words")
    tap(page, "Done", "Cards for The Sunken Crown", "Change Captain Quickstep", "^Yikes$")
    expect(page.get_by_role("dialog").last).to_contain_text("Draw “6”")
    tap(page, "^Cancel")
    expect(page.get_by_label("Draw", exact=True)).to_have_value("6")


@pytest.mark.slow
def test_a_new_three_sword_card_is_played_as(stage, page):
    page.goto(f"{stage.url}/cards/sea-of-lies")
    tap(page, "Add a card")
    page.get_by_label("Name", exact=True).fill("The Admiral")
    tap(page, "^3$")
    expect(page.locator(".card-looks")).to_contain_text("The Admiral")
    expect(page.locator(".remark.problem")).to_have_count(0)
    tap(page, "Play as this card")
    expect(page.locator(".near")).to_contain_text("Admiral")


def in_a_lobby(stage, page):
    page.meets_refusals = True
    staged = stage.stage(None, ["*Ann"])
    staged.let_in(page.context)
    page.goto(f"{stage.url}/t/{staged.code}")
    return page.get_by_role("region", name="The cards")


def named_pack(game, name, kind="toml"):
    return exported({**house_pack(GAMES[game]).data, "name": name}, kind)


def open_the_editor(page):
    page.get_by_role("region", name="The cards").evaluate(
        "panel => { panel.querySelector('details').open = true; }"
    )
    tap(page, "Open the editor")


@pytest.mark.slow
def test_the_editor_opens_the_tables_pack_and_spares_the_hosts_own_draft(stage, page):
    page.goto(f"{stage.url}/cards/sea-of-lies")
    name = page.get_by_label("The pack's name")
    name.fill("Mine")
    tap(page, "Change The Parrot", "=.card-editor summary")
    page.get_by_label("Notes").fill("Too strong")
    panel = in_a_lobby(stage, page)
    upload(page, "box.toml", named_pack("sea-of-lies", "Uploaded"))
    expect(panel).to_contain_text("Cards: Uploaded")
    open_the_editor(page)
    expect(name).to_have_value("Uploaded")
    name.fill("Mended")
    tap(page, "Use at table")
    expect(panel).to_contain_text("Cards: Mended")

    open_the_editor(page)
    tap(page, "Start again", "Back to .Mine")
    expect(name).to_have_value("Mine")
    tap(page, "Use at table")
    expect(page.get_by_role("dialog")).to_contain_text("takes the place of “Mended”")
    tap(page, "^Yes")
    expect(panel).to_contain_text("Cards: Mine")
    assert "#" not in page.url
    open_the_editor(page)
    tap(page, "Change The Parrot")
    expect(page.get_by_label("Notes")).to_have_value("Too strong")
    tap(page, "Done", "Start again")
    expect(page.locator(".draft-row")).to_have_count(2)


@pytest.mark.slow
def test_a_lobby_asks_before_it_changes_the_game_or_drops_a_pack(stage, page):
    panel = in_a_lobby(stage, page)
    upload(page, "lies.toml", named_pack("sea-of-lies", "Lies"))
    expect(panel).to_contain_text("Cards: Lies")
    tap(page, "=summary:has-text('Use other cards')", "Back to the house pack", "^Cancel")
    for answer, title in [("^Cancel", "Sea of Lies"), ("^Yes, change", "The Sunken Crown")]:
        upload(page, "crown.toml", named_pack("sunken-crown", "Crown"))
        tap(page, answer)
        expect(page.locator("h1")).to_have_text(title)
    expect(panel).to_contain_text("Cards: Crown")


@pytest.mark.slow
def test_the_lobby_and_the_editor_make_the_same_remarks_on_a_file(stage, page):
    in_a_lobby(stage, page)
    text = named_pack("sea-of-lies", "Box", "csv").decode("utf-8-sig")
    content = text.replace("The Parrot", "Capitão").encode("cp1252")
    upload(page, "box.csv", content)
    expect(page.get_by_role("dialog")).to_contain_text("UTF-8")
    remarks = page.get_by_role("dialog").get_by_role("listitem").all_inner_texts()
    page.goto(f"{stage.url}/cards/sunken-crown")
    upload(page, "box.csv", content)
    about = page.get_by_role("region", name="About the file")
    expect(about.get_by_role("listitem")).to_have_text(remarks)
    tap(page, "I have read this")
    expect(about).to_have_count(0)


@pytest.mark.slow
def test_a_preview_is_given_up_when_the_draft_changes(stage, page):
    page.goto(f"{stage.url}/cards/sea-of-lies")
    expect(page.locator(".findings")).to_contain_text("No mistakes")
    page.evaluate(
        """() => { const usual = fetch; window.held = []; window.fetch = (address, options) =>
          String(address).includes("plays=false")
            ? new Promise(() => window.held.push(options.signal))
            : usual(address, options); }"""
    )
    for count, name in enumerate(["One", "Two"], 1):
        page.get_by_label("The pack's name").fill(name)
        page.wait_for_function("(count) => window.held.length === count", arg=count)
    assert page.evaluate("window.held.map(({aborted}) => aborted)") == [True, False]
