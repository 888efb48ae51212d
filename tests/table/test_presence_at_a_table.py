"""Phones that sleep, people on other pages, and seats that move to another device."""

import random

import pytest
from support.scenes import lies
from support.tables import Device, Party, at, play_to_the_end

from deckhands.protocol import commands
from deckhands.protocol.messages import Notice, TableState
from deckhands.protocol.refusals import RefusedError
from deckhands.text.wording import encode


def in_a_match(seats="0 1 2"):
    return at(lies(hands=["feat", "secret", "rumor"]).play("card rumor"), seats)


def tally(device):
    return [(person.name, person.wins, person.matches) for person in device.table.people]


def with_wins(party, *wins):
    for person, count in zip(party.table.data.people, wins, strict=True):
        person.wins = person.matches = count
    return party


def make_link(device, person=None, secret="secret"):
    device.party.table.set_move_secret(device.token, person or device.person, secret, 0)
    device.party.settle()


def open_link(party, token="new device", secret="secret"):
    party.table.move_in(secret, token, token, party.now)
    party.devices.append(device := Device(party, token))
    return device.connect()


def test_a_stand_in_gives_the_role_back_when_the_host_returns():
    party = Party("Ann", "Bob", "Cy")
    ann, bob, cy = party
    ann.drop()
    party.wait(32)
    bob.configure(speed="fast")
    assert bob.send(commands.PassHost, cy.person).reason == "forbidden"
    assert bob.send(commands.PassHost, bob.person).reason == "forbidden"
    ann.connect()
    assert (cy.table.host, cy.table.absent_host) == (ann.person, None)
    assert cy.notices("host") == [
        "Bob stands in as the host until Ann is back.",
        "Ann is the host now.",
    ]
    assert bob.send(commands.Start, 0).reason == "forbidden"


def test_a_stand_in_outlasts_a_reload_and_is_replaced_when_absent_too():
    party = Party("Ann", "Bob", "Cy")
    ann, bob, cy = party
    ann.drop()
    party.wait(30)
    bob.drop()
    party.wait(29)
    assert cy.table.host == bob.person
    party.wait(1)
    assert (cy.table.host, cy.table.absent_host) == (cy.person, ann.person)


def test_the_role_is_passed_on_for_good_but_not_to_someone_absent():
    party = Party("Ann", "Bob", "Cy")
    ann, bob, cy = party
    cy.drop()
    party.wait(30)
    assert ann.send(commands.PassHost, cy.person).text == "Cy is away."
    ann.do(commands.PassHost, bob.person)
    party.restart()
    assert (ann.table.host, ann.table.absent_host) == (bob.person, None)


def test_a_host_on_another_page_stays_host_is_dealt_in_and_is_told_of_the_match():
    party = Party("Ann", "Bob")
    ann, bob = party
    editor = ann.tab(elsewhere=True)
    ann.drop()
    party.wait(3600)
    assert (bob.table.host, bob.table.people[0].away) == (ann.person, False)
    editor.start()
    (own,) = [player for player in editor.table.players if player.person == ann.person]
    assert (editor.table.phase, own.bot) == ("playing", "normal")
    assert {type(frame) for frame in editor.frames} == {TableState, Notice}
    assert [one.bot for one in ann.connect().table.players if one.person] == [None, None]


def test_a_match_against_bots_waits_for_someone_on_another_page():
    party = in_a_match("easy 0 easy")
    (bob,) = party
    bob.tab(elsewhere=True)
    bob.drop()
    party.wait(3600)
    assert party.moves == ["card rumor"]


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize(("asleep", "dealt_in"), [(32, True), (599, True), (600, False)])
def test_whoever_was_seen_in_the_last_ten_minutes_is_dealt_in(asleep, dealt_in, restarts):
    party = Party("Ann", "Bob", "Cy")
    ann, bob, _ = party
    party.wait(3600)
    bob.drop()
    if restarts:
        party.restart(down_for=1)
    party.wait(asleep - restarts)
    assert ann.table.people[1].dealt_in == dealt_in
    ann.start()
    covers = [player.bot for player in ann.table.players if player.person == bob.person]
    assert covers == ["normal"] * dealt_in
    assert bob.connect().update.seat is not None or not dealt_in


def test_joining_twice_with_one_token_is_one_person_even_once_the_table_is_locked():
    party = Party("Ann", None)
    ann, onlooker = party
    party.table.admit(onlooker.token, "Bob", 0)
    ann.configure(locked=True)
    for name in ("Bob", "Robert", None):
        party.table.admit(onlooker.token, name, 0)
    party.settle()
    assert [person.name for person in ann.table.people] == ["Ann", "Bob"]
    assert len(ann.notices("joined")) == 1


def test_a_host_alone_moves_to_a_new_device_by_a_link_that_works_once():
    party = in_a_match("0 easy easy")
    (ann,) = party
    ann.configure(locked=True)
    make_link(ann)
    assert ann.table.movable == (ann.person,)
    assert b'"secret"' not in encode(party.table.data)
    party.restart()
    tablet = open_link(party)
    assert (ann.subscriber.revoked, tablet.table.host, tablet.table.movable) == (
        True,
        ann.person,
        (),
    )
    assert sorted(tablet.update.view.hand) == ["feat", "rumor"]
    assert open_link(party).person == ann.person  # its reply was lost, so it asks again
    with pytest.raises(RefusedError, match="used or cancelled"):
        open_link(party, "a third device")


@pytest.mark.parametrize("ending", ["cancelled", "replaced", "handed over"])
def test_a_link_can_be_revoked(ending):
    party = in_a_match()
    ann, bob, _ = party
    make_link(bob)
    if ending == "handed over":
        ann.do(commands.MovePerson, bob.person, party.join("Bob").person)
    else:
        make_link(bob, secret=None if ending == "cancelled" else "another")
    with pytest.raises(RefusedError, match="used or cancelled"):
        open_link(party)


def test_not_even_the_host_can_make_a_link_for_someone_else():
    ann, bob, _ = in_a_match()
    with pytest.raises(RefusedError, match="not on this device"):
        make_link(ann, bob.person)


def test_a_link_opened_after_joining_by_the_code_leaves_no_ghost():
    party = in_a_match()
    ann, bob, _ = party
    make_link(bob)
    with pytest.raises(RefusedError, match="on this device already"):
        open_link(party, bob.token)
    tablet = open_link(party, party.join("bob").token)
    assert (tablet.table.you, tablet.update.view.hand) == ((bob.person,), ("secret",))
    assert [person.name for person in ann.table.people] == ["Ann", "Bob", "Cy"]


def test_nobody_gets_a_hand_by_the_code_and_a_name_alone():
    party = in_a_match("0 1 easy")
    ann, bob = party
    ann.drop(), bob.drop()
    stranger, accomplice = party.join("Ann"), party.join("Bob")
    party.wait(30)
    party.restart()
    party.wait(30)
    assert stranger.table.host == stranger.person
    for order in (
        (commands.HandSeat, 0, stranger.person),
        (commands.HandSeat, 2, accomplice.person),
        (commands.MovePerson, bob.person, accomplice.person),
        (commands.RemovePerson, ann.person),
    ):
        assert "not here when this match was dealt" in stranger.send(*order).text
    assert stranger.update.view.hand == ()
    stranger.do(commands.Abandon, 1)
    stranger.do(commands.MovePerson, ann.person, stranger.person)
    stranger.start()
    assert stranger.table.phase == "playing"


@pytest.mark.parametrize("order", [commands.HandSeat, commands.MovePerson])
def test_a_stand_in_hands_the_host_their_seat_role_and_wins_in_sight_of_all(order):
    party = with_wins(in_a_match(), 3, 1, 0)
    ann, bob, cy = party
    ann.drop()
    tablet = party.join("Ann")
    party.wait(30)
    bob.do(order, 0 if order is commands.HandSeat else ann.person, tablet.person)
    assert (tablet.update.seat, tablet.table.host) == (0, tablet.person)
    assert sorted(tally(cy)) == [("Ann", 3, 3), ("Bob", 1, 1), ("Cy", 0, 0)]
    assert len(cy.notices("seat")) == 1
    with pytest.raises(RefusedError, match="no place"):
        ann.connect()


def test_someone_whose_seat_goes_to_another_keeps_their_wins_and_can_claim_them_later():
    party = with_wins(in_a_match(), 0, 2, 0)
    ann, bob, _ = party
    ann.do(commands.HandSeat, 1, party.join("Di").person)
    assert bob.subscriber.revoked
    party.restart()
    assert (tally(ann)[1], ann.table.people[1].dealt_in) == (("Bob", 2, 2), False)
    phone = party.join("Bobby")
    play_to_the_end(party, random.Random(1))
    ann.start()
    play_to_the_end(party, random.Random(1))
    wins = tally(ann)[-1][1]
    ann.do(commands.MovePerson, bob.person, phone.person)
    assert tally(ann)[1] == ("Bob", 2 + wins, 3)


@pytest.mark.parametrize("host_leaves", [False, True])
def test_a_player_who_wakes_takes_over_from_a_latecomer(host_leaves):
    party = in_a_match("0 1 easy")
    ann, bob = party
    stranger = party.join("Di")
    bob.drop()
    if host_leaves:
        ann.do(commands.RemovePerson, ann.person)
    else:
        ann.drop()
        party.wait(30)
        assert stranger.table.host == stranger.person
    assert bob.connect().table.host == bob.person
    bob.do(commands.HandSeat, 0, stranger.person)


def test_someone_at_the_table_stands_in_before_someone_on_another_page():
    party = Party("Ann", "Bob", "Cy")
    ann, bob, cy = party
    bob.tab(elsewhere=True)
    ann.drop(), bob.drop()
    party.wait(30)
    assert cy.table.host == cy.person


def test_a_stand_in_cannot_be_rid_of_a_host_who_only_looked_away():
    party = in_a_match()
    ann, bob, _ = party
    ann.configure(clocks="off")
    ann.drop()
    party.wait(30)
    bob.do(commands.HandSeat, 0, party.join("Di").person)
    assert "may be back" in bob.send(commands.RemovePerson, ann.person).text
    assert ann.connect().table.host == ann.person
    ann.drop()
    party.wait(600)
    bob.do(commands.RemovePerson, ann.person)
    assert (bob.table.host, bob.table.absent_host) == (bob.person, None)


def test_someone_who_was_shut_out_is_never_the_host_and_keeps_no_table_locked():
    party = with_wins(in_a_match("0 1 easy"), 0, 2)
    ann, _ = party
    di = party.join("Di")
    ann.do(commands.HandSeat, 1, di.person)
    ann.configure(locked=True)
    di.drop()
    party.wait(30)
    ann.do(commands.RemovePerson, ann.person)
    assert (di.connect().table.host, di.table.absent_host) == (di.person, None)
    di.do(commands.RemovePerson, di.person)
    assert (ed := party.join("Ed")).table.host == ed.person


def test_someone_who_timed_out_is_back_once_their_seat_has_moved():
    party = at(lies().play("card rumor; A plays rumor as feat"), "0 1 2")
    ann, bob, cy = party
    cy.play("C passes")
    party.wait(10)
    party.wait(ann.update.clock.left)
    assert ann.table.people[1].away
    ann.do(commands.MovePerson, bob.person, party.join("Bob").person)
    assert not ann.table.people[1].away
