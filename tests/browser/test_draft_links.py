"""A draft on several devices and in several tabs, with and without its server."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from support.pages import button, faults_once_settled, tap
from support.releases import first_browser_storage

expect.set_options(timeout=60_000)

PRIVATE = re.compile(r"#private-do-not-share=[\w-]{32}$")


def name_of(page):
    return page.get_by_label("The pack's name")


def saved(page):
    expect(page.locator(".keeping")).to_contain_text("Saved.")
    expect(page).to_have_url(PRIVATE)
    return page.url


def begin(stage, page, name="Mine"):
    page.meets_refusals = True
    page.goto(f"{stage.url}/cards/sea-of-lies")
    name_of(page).fill(name)
    return saved(page)


def arrive(page, link):
    page.meets_refusals = True
    page.goto(link)
    tap(page, "It is mine")
    return page


def rename(page, card, name):
    tap(page, f"Change {card}")
    page.get_by_label("Name", exact=True).fill(name)
    tap(page, "^Done")


def come_back(page):
    page.evaluate("dispatchEvent(new Event('focus'))")


def faults_in(page):
    return [*faults_once_settled(page), *Axe().run(page).response["violations"]]


@pytest.mark.slow
def test_the_address_brings_a_draft_back_once_the_browser_has_forgotten_it(stage, page):
    addresses = []
    page.on("request", lambda request: addresses.append(request.url.partition("#")[0]))
    page.goto(f"{stage.url}/cards/sea-of-lies")
    rename(page, "The Parrot", "Polly")  # the link is made while a sheet is open
    link = saved(page)
    expect(page).to_have_title(re.compile("private link"))
    tap(page, "Private link", "=dialog summary")
    expect(page.get_by_label("The private link", exact=True)).to_have_value(link)
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert faults_in(page) == []
    page.evaluate("localStorage.clear()")
    page.goto(stage.url)
    page.goto(link)
    expect(button(page, "Change Polly")).to_be_visible()

    page.evaluate("localStorage.clear()")
    page.goto(f"{stage.url}/cards/sunken-crown")
    tap(page, "Start again", "=dialog summary")
    page.get_by_label("The link").fill(link.replace(stage.url, "http://old.test:8001"))
    tap(page, "^Open$")
    expect(button(page, "Change Polly")).to_be_visible()
    assert saved(page) == link
    assert not [address for address in addresses if link[-32:] in address]


@pytest.mark.slow
def test_a_friend_reads_copies_and_plays_without_the_notes_until_it_is_revoked(stage, new_page):
    owner, friend = new_page(), new_page()
    friend.meets_refusals = True
    begin(stage, owner)
    tap(owner, "Change The Parrot", "=.card-editor summary")
    owner.get_by_label("Notes").fill("For me alone")
    tap(owner, "^Done", "^Share")
    link = owner.get_by_label("The link for friends", exact=True).input_value()
    friend.goto(link)
    expect(friend.locator(".gallery")).to_contain_text("The Parrot")
    assert faults_in(friend) == []
    tap(friend, "Make my own copy")
    name_of(friend).fill("Theirs")
    assert saved(friend) != saved(owner)
    assert "For me alone" not in friend.evaluate("JSON.stringify(localStorage)")
    friend.go_back()
    expect(friend.locator("h1")).to_have_text("Mine")
    tap(friend, "Play the bots")
    expect(friend.locator(".dock .tally")).to_contain_text("/15")

    tap(owner, "Stop sharing", "^Yes")
    expect(owner.get_by_role("dialog")).to_have_count(0)
    owner.goto(link)
    expect(owner.get_by_role("alert")).to_contain_text("No draft has this link")
    tap(owner, "Go to my own cards", "Change The Parrot")
    expect(owner.get_by_label("Notes")).to_have_value("For me alone")


def test_changes_made_apart_are_put_together_and_a_clash_keeps_both(stage, new_page):
    laptop = new_page()
    phone = arrive(new_page(), link := begin(stage, laptop))
    phone.context.set_offline(True)
    rename(phone, "The Parrot", "Polly")
    expect(phone.get_by_text("kept in this browser")).to_be_in_viewport(ratio=1)
    expect(phone.locator(".gallery .card", has_text="Polly")).to_be_visible()
    rename(laptop, "The Pillager", "Bill")
    saved(laptop)
    phone.context.set_offline(False)
    expect(button(phone, "Change Bill")).to_be_visible()
    assert saved(phone) == link
    come_back(laptop)
    expect(button(laptop, "Change Polly")).to_be_visible()

    rename(laptop, "Polly", "From the laptop")
    saved(laptop)
    rename(phone, "Polly", "From the phone")
    expect(phone.get_by_text("Both are kept")).to_be_in_viewport(ratio=1)
    assert saved(phone) != link
    expect(button(phone, "Change From the phone")).to_be_visible()
    tap(phone, "Open the other")
    expect(button(phone, "Change From the laptop")).to_be_visible()
    assert saved(phone) == link


@pytest.mark.slow
def test_a_save_whose_answer_is_lost_is_not_taken_for_anothers(stage, page):
    link = begin(stage, page)
    page.evaluate(
        """() => { const usual = fetch; window.fetch = async (address, options) => {
          const reply = await usual(address, options);
          if (options.method !== "PUT") return reply;
          window.fetch = usual;
          return new Promise((_, lose) => { window.lose = lose; }); }; }"""
    )
    name_of(page).fill("Mine, and")
    page.wait_for_function("() => window.lose !== undefined")
    name_of(page).fill("Mine, and more")
    page.evaluate("window.lose()")
    assert saved(page) == link
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(name_of(page)).to_have_value("Mine, and more")


@pytest.mark.slow
def test_a_server_that_is_restored_to_an_older_draft_does_not_undo_the_newer(stage, page):
    link = begin(stage, page, "Older")
    page.route("**/draft?follows=*", lambda route: route.fulfill(json={"revision": 2}), times=1)
    name_of(page).fill("Newer")  # acknowledged, but not in the database
    saved(page)
    page.reload()
    expect(page.locator("main")).to_contain_text("Both are kept")
    expect(name_of(page)).to_have_value("Newer")
    assert saved(page) != link


@pytest.mark.slow
def test_a_tab_that_missed_anothers_change_does_not_undo_it(stage, page):
    link = begin(stage, page)
    asleep = page.context.new_page()
    asleep.add_init_script("addEventListener('storage', (one) => one.stopImmediatePropagation())")
    asleep.goto(link)
    expect(asleep.locator(".findings")).to_contain_text("Random bots finished")
    rename(page, "The Parrot", "Polly")
    name_of(asleep).fill("Renamed")
    for tab in (page, asleep):
        expect(name_of(tab)).to_have_value("Renamed")
        expect(button(tab, "Change Polly")).to_be_visible()
        assert saved(tab) == link


@pytest.mark.slow
def test_a_replaced_link_shuts_out_other_devices_which_keep_their_copies(stage, new_page):
    owner = new_page()
    other = arrive(new_page(), old := begin(stage, owner))
    tap(owner, "Private link", "Someone else has", "^Yes")
    expect(owner.get_by_label("The private link", exact=True)).not_to_have_value(old)
    tap(owner, "^Close$")
    new = saved(owner)
    come_back(other)
    expect(other.locator("main")).to_contain_text("link no longer works")
    name_of(other).fill("Not yours")
    assert len({old, new, saved(other)}) == 3

    tap(owner, "Start again", "Delete .Mine", "^Cancel")
    expect(owner.locator(".draft-row")).to_contain_text(re.compile(r"Changed \d+ \w+ 20\d\d, "))
    assert faults_in(owner) == []
    tap(owner, "Delete .Mine", "^Yes")
    expect(name_of(owner)).to_have_value("My cards")
    owner.goto(new)
    expect(owner.get_by_role("alert")).to_contain_text("No draft has this link")


@pytest.mark.slow
def test_a_browser_that_can_store_nothing_still_has_the_link(stage, page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    begin(stage, page)
    expect(page.locator(".editor-foot")).to_contain_text("only its private link")
    page.reload()
    expect(name_of(page)).to_have_value("Mine")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["sea-of-lies", "sunken-crown"])
def test_what_the_first_release_kept_opens_whole(stage, page, game):
    kept = first_browser_storage()
    old = json.loads(kept[f"deckhands-draft-{game}"])
    page.goto(stage.url)
    page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    page.goto(f"{stage.url}/cards/{game}")
    for draft in (old["draft"], *old["earlier"]):
        if draft is not old["draft"]:
            page.reload()
            tap(page, "Start again", f"Back to .{draft['name']}")
        expect(name_of(page)).to_have_value(draft["name"])
        on_server = page.evaluate(
            """async (token) => (await fetch("/api/v1/draft",
              {headers: {authorization: `Bearer ${token}`}})).json()""",
            saved(page)[-32:],
        )
        assert on_server["draft"] == draft
    tap(page, "Start again")
    expect(page.locator(".draft-row")).to_have_count(1 + len(old["earlier"]))


def test_only_changes_to_different_cards_are_merged(stage, page):
    page.goto(stage.url)
    merge = """async (lists) => {
      const { merged } = await import("/static/app/editor/merge.js");
      const drafts = lists.map((names) =>
        ({name: "", rules: {}, cards: [...names].map((name) => ({name}))}));
      return merged(...drafts)?.cards.map(({name}) => name).join("") ?? null;
    }"""
    for mine, theirs, both in [
        ("Xbc", "abY", "XbY"),
        ("abcX", "abcY", "abcYX"),
        ("abcX", "abcX", "abcX"),
        ("ac", "abc", "ac"),
        ("abXc", "Ybc", "YbXc"),
        ("Xbc", "Ybc", None),
        ("ac", "aYc", None),
        ("aXbc", "abY", None),
    ]:
        assert page.evaluate(merge, ["abc", mine, theirs]) == both
