"""The lobby's buttons that let friends in, and a guest's seat when a tunnel's link changes."""

import re
import signal

import pytest
from playwright.sync_api import expect
from support.pages import button, tap

expect.set_options(timeout=60_000)


def host_a_table(page, link):
    page.goto(link)
    tap(page, "Host a table")
    page.get_by_label("Your name").fill("Ann")
    tap(page, "Open the table")
    expect(page.get_by_text("Only this computer can reach the table")).to_be_visible()


def link_in(page):
    return page.get_by_label("The table's link", exact=True).last


def join(new_page, link, name):
    page = new_page(ignore_https_errors=True)
    page.is_cut_off = True
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    tap(page, "Take a seat")
    return page


@pytest.mark.slow
def test_the_host_lets_friends_in_and_shuts_them_out_and_nobody_else_can(launch, new_page):
    launched, ann, stranger = launch(), new_page(), new_page()
    host_a_table(stranger, launched.url)
    host_a_table(ann, launched.link)
    other_tab = ann.context.new_page()
    other_tab.meets_refusals = True
    with other_tab.expect_response("**/sharing?*"):
        other_tab.goto(f"{launched.url}/#launch=from-an-earlier-launch")
    expect(other_tab).to_have_url(f"{launched.url}/")
    other_tab.close()
    tap(ann, "Let friends in")
    expect(ann.get_by_role("dialog")).to_contain_text("Anyone on this computer's network")
    tap(ann, "Cancel")
    assert launched.ask()["wifi"] == "closed"
    tap(ann, "Let friends in", "Yes, let them in")
    expect(link_in(ann)).to_have_value(re.compile("^http://127.0.0.2:"))
    expect(ann.locator("img.qr")).to_have_js_property("complete", True)

    bob = join(new_page, link_in(ann).input_value(), "Bob")
    expect(ann.locator(".people")).to_contain_text("Bob")
    for page in (bob, stranger):
        expect(button(page, "Let friends in|Close it|Invite friends")).to_have_count(0)
    tap(ann, "Close it to the Wi-Fi", "Yes, close it")
    expect(bob.locator(".trouble")).to_contain_text(re.compile("trying again", re.I))
    expect(link_in(ann)).to_have_count(0)
    tap(ann, "Let friends in", "Yes, let them in")
    expect(bob.locator(".trouble")).to_be_empty()

    ann.is_cut_off = stranger.is_cut_off = ann.meets_refusals = True
    launched.stop()
    ann.goto(launch(port=launched.port).link)
    notice = ann.get_by_role("dialog", name="Your friends cannot reach the table")
    tap(notice, "Let friends in")
    tap(ann, "Yes, let them in")
    expect(notice).to_have_count(0)
    expect(bob.locator(".trouble")).to_be_empty()


@pytest.mark.slow
def test_guests_far_away_regain_their_seats_when_the_link_changes(launch, cloudflare, new_page):
    launched, ann = launch(), new_page()
    host_a_table(ann, launched.link)
    tap(ann, "Invite friends anywhere")
    expect(ann.get_by_role("dialog")).to_contain_text("Cloudflare will carry the game")
    assert cloudflare.runs() == []
    tap(ann, "Yes, get a link")
    expect(link_in(ann)).to_have_value(re.compile("^https://link-1"))
    expect(ann.locator("img.qr")).to_have_attribute("src", re.compile("link-1"))
    bob, cy = (join(new_page, link_in(ann).input_value(), name) for name in ("Bob", "Cy"))
    expect(bob.get_by_text("what your browser keeps here will not last")).to_be_visible()
    tap(ann, "Start the game.*3 people")
    hands = [page.locator(".near .card") for page in (bob, cy)]
    for hand in hands:
        expect(hand.first).to_be_visible()
    held = [hand.all_text_contents() for hand in hands]

    cloudflare.signal(signal.SIGKILL)
    expect(ann.get_by_role("dialog")).to_contain_text("Your link has changed")
    link = link_in(ann).input_value()
    assert link.startswith("https://link-2")
    tap(ann, "^Close")

    # Bob still has the table open.
    tap(bob, "Got a new link")
    bob.get_by_label("The new link").fill(link.replace("tunnel.test", "evil.test"))
    tap(bob, "Go to my seat")
    expect(bob.get_by_text("That is not a new link to table")).to_be_visible()
    bob.get_by_label("The new link").fill(f"Come back! {link}")
    tap(bob, "Go to my seat")
    expect(bob).to_have_url(link)
    expect(hands[0]).to_have_text(held[0])

    # Cy has only the message with the link.
    cy.close()
    cy = join(new_page, link, "Cy")
    tap(
        ann,
        "Menu",
        "=summary:has-text('People')",
        "=.person:has-text('Cy 2')",
        "=summary:has-text('new device')",
    )
    ann.locator("details[open] .row").get_by_role("button", name="Cy").tap()
    tap(ann, "^Yes")
    expect(cy.locator(".near .card")).to_have_text(held[1])
