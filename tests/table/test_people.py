"""People at a table: joining, hosting, seats, and one match after another."""

import random

import pytest
from support.scenes import case_pack, lies, pack_data
from support.tables import Party, at, play_to_the_end

from deckhands.core.rng import Rng
from deckhands.packs.loading import pack_from
from deckhands.protocol import commands
from deckhands.protocol.messages import Cards, MatchBegan
from deckhands.protocol.refusals import RefusedError
from deckhands.protocol.settings import Changes
from deckhands.table.codes import new_code, tidy_code
from deckhands.table.lobby import first_seating, rematch_seating
from deckhands.table.roster import TableLimits
from deckhands.text.wording import encode


def names(device):
    return [person.name for person in device.table.people]


def seated(device):
    return sorted(player.name for player in device.table.players if player.person)


def finish(party):
    play_to_the_end(party, random.Random(1))


def test_a_code_is_taken_in_any_case_and_with_stray_spaces():
    code = new_code()
    assert tidy_code(f" {code[:2].lower()} -\u00a0{code[2:]}\n") == code
    assert [tidy_code(typed) for typed in ("", code + "B", "B0O1I")] == [None] * 3
    assert not set("".join(new_code() for _ in range(200))) & set("0123456789AEIOULQ")


def test_a_token_is_stored_hashed_and_shown_to_nobody():
    party = Party("Ann", "Bob")
    ann, bob = party
    stored = encode(party.table.data).decode()
    assert ann.token not in stored
    assert party.table.data.devices[0].token_hash not in encode(bob.frames).decode()


def test_people_with_the_same_name_are_told_apart():
    ann, *_ = Party("Ann", "Ann 2", "ann", "A\u200bnn", "You")
    assert names(ann) == ["Ann", "Ann 2", "ann 3", "A\u200bnn 4", "You 2"]


def test_a_person_and_a_bot_with_the_same_name_are_told_apart():
    (ann,) = at(lies(), "0 easy easy")
    ann.do(commands.EditPerson, ann.person, name="The Parrot")
    assert [player.name for player in ann.table.players][::2] == ["The Parrot", "The Parrot 2"]


def test_a_new_name_is_used_from_then_on():
    ann, bob, _ = at(lies(), "0 1 2")
    ann.do(commands.EditPerson, ann.person, name="  Black\tAnn ")
    assert bob.update.status == "Waiting for Black Ann."


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "\u3164", "x" * 25])
def test_a_blank_or_long_name_is_refused(name):
    party = Party("Ann")
    with pytest.raises(RefusedError, match="a name"):
        party.join(name)
    assert len(party.table.data.devices) == 1


def test_a_lock_keeps_newcomers_out_and_lets_everyone_else_back():
    party = Party("Ann", "Bob", None, locked=True)
    _, bob, onlooker = party
    for name in ("Cy", None):
        with pytest.raises(RefusedError, match="locked"):
            party.join(name)
    assert onlooker.send(commands.AddPerson, "Di").reason == "locked"
    party.restart()
    assert names(onlooker) == names(bob) == ["Ann", "Bob"]


def test_a_lock_ends_with_the_last_person():
    party = Party("Ann", locked=True)
    party.devices[0].do(commands.RemovePerson, party.devices[0].person)
    bob = party.join("Bob")
    assert bob.table.host == bob.person


def test_people_onlookers_and_tabs_are_limited():
    party = Party("Ann", "Bob", None, limits=TableLimits(people=2, onlookers=1, tabs=1))
    ann, _, onlooker = party
    for attempt, text in [
        (lambda: party.join("Cy"), "2 people"),
        (party.join, "1 onlooker"),
        (ann.tab, "1 connection"),
    ]:
        with pytest.raises(RefusedError, match=text):
            attempt()
    onlooker.drop()
    assert party.join().table.onlookers == 1


HOSTS_OWN = [
    commands.Configure(Changes(locked=True)),
    commands.Start(1),
    commands.Pause(True),
    commands.Abandon(1),
    commands.HandSeat(0, 4),
    commands.MovePerson(2, 4),
    commands.PassHost(4),
    commands.ToLobby(1),
    commands.RemovePerson(2),
    commands.EditPerson(2, name="Mallory"),
    commands.Play(0, 1, "A plays rumor as feat"),
    commands.Wait(0, 1),
    commands.Back(2),
]


@pytest.mark.parametrize("command", HOSTS_OWN, ids=lambda command: type(command).__name__)
def test_a_guest_or_an_onlooker_cannot_act_for_the_host(command):
    party = at(lies().play("card rumor"), "0 1 2")
    onlooker, revision = party.join(), party.revision
    assert party.devices[0].person == 2
    assert party.devices[1].resend(command).reason == onlooker.resend(command).reason == "forbidden"
    assert party.revision == revision


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"game": "poker"}, "no game"),
        ({"seats": 8}, "3 to 7"),
        ({"game": "crown", "seats": 7}, "2 to 6"),
        ({"bots": ("easy", "eazy"), "locked": True}, 'did you mean "easy"'),
    ],
)
def test_a_wrong_setting_is_refused_whole(settings, complaint):
    (ann,) = Party("Ann")
    before = ann.table
    assert complaint in ann.send(commands.Configure, Changes(**settings)).text
    assert ann.tab().table == before


@pytest.mark.parametrize(
    ("people", "seats", "bots"), [(1, None, 3), (2, None, 1), (3, None, 0), (3, 5, 2), (9, None, 0)]
)
def test_bots_fill_the_seats_that_people_leave_empty(people, seats, bots):
    host, *_ = Party(*"ABCDEFGHI"[:people], seats=seats)
    host.start()
    assert len(seated(host)) == min(people, 7)
    assert len(host.table.players) - len(seated(host)) == bots


def test_a_host_need_not_play_and_can_watch_bots():
    party = Party("Ann", seats=3)
    (ann,) = party
    ann.do(commands.EditPerson, ann.person, plays=False)
    ann.start()
    party.wait(1000)
    assert (ann.table.phase, ann.update.seat, ann.table.bot_wins) == ("over", None, 1)


def test_characters_are_chosen_if_the_host_allows_it():
    ann, bob = Party("Ann", "Bob")
    assert "dealt" in bob.send(commands.EditPerson, bob.person, role="siren").text
    ann.configure(roles="chosen")
    assert "no character" in bob.send(commands.EditPerson, bob.person, role="x").text
    bob.do(commands.EditPerson, bob.person, role="siren")
    assert "4 or more" in bob.notices("advice")[0]
    assert "Someone else" in ann.send(commands.EditPerson, ann.person, role="siren").text
    ann.start()
    assert {player.name: player.role for player in ann.table.players}["Bob"] == "siren"


def test_a_tables_first_match_leaves_out_three_swords():
    swords = {1: set(), 2: set()}
    for seed in range(6):
        party = Party("Ann", seats=5, bots=("random",), seed=seed)
        for number in swords:
            party.devices[0].start()
            swords[number] |= {character.swords for character in party.match.state.cast}
            finish(party)
    assert (3 in swords[1], 3 in swords[2]) == (False, True)


def test_a_pack_is_chosen_between_matches_and_everyone_can_read_it():
    party = Party("Ann", "Bob", seats=7)
    ann, bob = party
    with pytest.raises(RefusedError, match="host"):
        party.table.use_pack(bob.token, case_pack("sunken-crown"), 0)
    party.table.use_pack(ann.token, case_pack("sunken-crown"), 0)
    party.settle()
    party.restart()
    assert (bob.latest(Cards).pack, bob.table.settings.game) == ("Cases", "sunken-crown")
    ann.start()
    with pytest.raises(RefusedError, match="between matches"):
        party.table.use_pack(ann.token, None, 0)
    assert ann.send(commands.Configure, Changes(game="sea-of-lies")).reason == "not_now"


def test_the_host_switches_each_house_rule_between_matches():
    party = Party("Ann", "Bob", game="sunken-crown")
    ann, bob = party

    def rules_on():
        return [rule.key for rule in bob.latest(Cards).house_rules if rule.on]

    assert rules_on() == ["stop_to_stow", "lairs", "plunder"]
    ann.configure(house_rules={"lairs": False})
    ann.configure(house_rules={"stop_to_stow": False})
    assert rules_on() == ["plunder"]
    ann.configure(house_rules={"lairs": True})
    party.restart()
    assert (rules_on(), bob.latest(Cards).house) == (["lairs", "plunder"], True)
    assert "“Lairs” is on" in str(bob.latest(Cards).rules)
    assert '"lares"' in ann.send(commands.Configure, Changes(house_rules={"lares": True})).text

    party.table.use_pack(ann.token, case_pack("sunken-crown", {"stop_to_stow": 1, "lairs": 1}), 0)
    ann.configure(house_rules={"lairs": False})
    assert rules_on() == ["stop_to_stow"]
    assert party.table.pack_data(ann.token)["rules"]["lairs"] == 1
    ann.start()
    assert ann.send(commands.Configure, Changes(house_rules={"lairs": True})).reason == "not_now"
    play_to_the_end(party, random.Random(1))
    assert [*party.record(1).pack.house_rules.values()] == [True, False, False]


def test_each_game_keeps_its_own_pack():
    party = Party("Ann")
    (ann,) = party
    for game in ("sea-of-lies", "sunken-crown"):
        party.table.use_pack(ann.token, pack_from(pack_data(game) | {"name": f"My {game}"}), 0)
    party.settle()
    party.restart()
    for game in ("sea-of-lies", "sunken-crown"):
        ann.configure(game=game)
        assert ann.latest(Cards).pack == f"My {game}"
    party.table.use_pack(ann.token, None, 0)
    party.settle()
    party.restart()
    assert ann.latest(Cards).house
    ann.configure(game="sea-of-lies")
    assert ann.latest(Cards).pack == "My sea-of-lies"


def test_a_packs_notes_reach_only_the_person_who_brought_it():
    party, data = Party("Ann", "Bob"), pack_data("sea-of-lies")
    ann, bob = party
    cards = [card | {"notes": "For you alone"} for card in data["cards"]]
    party.table.use_pack(ann.token, pack_from(data | {"cards": cards}), 0)
    party.settle()
    party.restart()

    def has_notes(token):
        return "For you alone" in str(party.table.pack_data(token))

    assert has_notes(ann.token)
    party.table.set_move_secret(ann.token, person := ann.person, "secret", 0)
    party.table.move_in("secret", "", "her tablet", 0)
    assert has_notes("her tablet")
    party.wait(30)
    assert not has_notes(bob.token)
    bob.do(commands.MovePerson, person, (impostor := party.join("Ann")).person)
    assert not has_notes(impostor.token)
    impostor.start()
    program = bob.tab(bot=True)
    assert "[[cards]]" in program.latest(MatchBegan).pack_toml
    assert b"For you alone" not in encode([program.frames, bob.frames, impostor.frames])


def test_people_replace_added_bots_and_then_the_table_grows():
    party = Party("Ann", "Bob", game="sunken-crown", min_seats=3)
    ann, _ = party
    ann.start()
    assert (len(ann.table.players), seated(ann)) == (3, ["Ann", "Bob"])
    party.join("Cy"), party.join("Di")
    finish(party)
    ann.start()
    assert (len(ann.table.players), seated(ann)) == (4, ["Ann", "Bob", "Cy", "Di"])


def test_one_person_can_have_fewer_bots_than_usual():
    (ann,) = Party("Ann", min_seats=3)
    assert ann.table.next_seats == 3
    assert "3 to 7" in ann.send(commands.Configure, Changes(min_seats=2)).text


def test_the_host_leads_the_big_screen_from_the_result_to_the_lobby():
    party = Party("Ann", None)
    ann, screen = party
    for _ in range(2):
        ann.start()
        finish(party)
        assert (screen.table.phase, screen.table.host_in_lobby) == ("over", False)
        ann.do(commands.ToLobby, ann.table.match)
        party.restart()
        assert (screen.table.phase, screen.table.host_in_lobby) == ("over", True)


def test_a_pack_with_few_cards_seats_as_many_as_it_can():
    party, data = Party(*"ABCDE"), pack_data("sea-of-lies")
    host = party.devices[0]
    cards = [card for card in data["cards"] if "min_players" not in card]
    party.table.use_pack(host.token, pack_from({**data, "cards": cards[:4]}), 0)
    assert "3 or 4" in host.send(commands.Configure, Changes(seats=5)).text
    host.start()
    assert seated(host) == list("ABCD")


def test_a_latecomer_watches_and_is_seated_for_the_rematch():
    party = Party("Ann", "Bob", game="sunken-crown", speed="fast")
    ann, _ = party
    ann.start()
    cy = party.join("Cy")
    assert cy.latest(MatchBegan).seats == (None,)
    finish(party)
    wins = [person.wins for person in ann.table.people]
    assert (sum(wins), wins[2]) == (len(party.match.winners), 0)
    ann.start()
    assert (seated(cy), cy.table.settings.speed) == (["Ann", "Bob", "Cy"], "fast")
    assert [(one.wins, one.matches) for one in cy.table.people] == list(
        zip(wins, (1, 1, 0), strict=True)
    )


def test_with_more_people_than_seats_they_take_turns_to_sit_out():
    party = Party(*"ABCDE", seats=3)
    host, out = party.devices[0], []
    for number in range(1, 6):
        expected = {person.name for person in host.table.people if person.sits_out}
        host.start()
        assert expected == set("ABCDE") - set(seated(host))
        out += expected
        host.do(commands.Abandon, number)
    assert sorted(out) == sorted("ABCDE" * 2)


def test_a_double_tap_or_a_late_one_starts_or_abandons_nothing():
    (ann,) = Party("Ann")
    ann.start()
    assert ann.send(commands.Start, 0).reason == "stale"
    assert ann.send(commands.Start, 1).reason == "not_now"
    ann.do(commands.Abandon, 1)
    ann.start()
    assert (ann.send(commands.Abandon, 1).reason, ann.table.phase) == ("stale", "playing")


def test_an_abandoned_match_counts_for_nobody_and_keeps_its_record():
    party = Party("Ann")
    (ann,) = party
    ann.start()
    moves = party.moves
    ann.do(commands.Abandon, 1)
    party.restart()
    assert (ann.table.phase, ann.table.people[0].matches) == ("lobby", 0)
    assert list(party.record(1).moves) == moves


def test_the_longest_seated_person_present_takes_over_as_host():
    party = Party("Ann", "Bob", "Cy", "Di")
    ann, bob, cy, di = party
    bob.drop()
    ann.do(commands.RemovePerson, ann.person)
    assert (di.table.host, di.notices("host")) == (cy.person, ["Cy is the host now."])
    bob.connect()
    cy.drop()
    party.wait(29)
    assert di.table.host == cy.person
    party.wait(1)
    assert (di.table.host, di.table.absent_host) == (bob.person, cy.person)
    cy.connect()
    party.restart()
    assert di.table.host == cy.person


def test_a_host_who_comes_back_to_an_empty_table_is_still_its_host():
    party = Party("Ann", "Bob")
    ann, _ = party
    party.restart(reconnect=False)
    party.wait(1000)
    assert ann.connect().table.host == ann.person


def test_someone_who_is_removed_loses_their_token_and_a_bot_takes_their_seat():
    party = at(lies().play("card rumor"), "0 1 2")
    ann, bob, _ = party
    told = len(bob.frames)
    ann.do(commands.RemovePerson, bob.person)
    assert (bob.subscriber.revoked, len(bob.frames)) == (True, told)
    assert (ann.table.players[1].person, ann.table.players[1].bot) == (None, "normal")
    assert bob.send(commands.AddPerson, "Bob").reason == "bad_token"
    with pytest.raises(RefusedError, match="no place"):
        party.table.connect(commands.Hello(bob.token), 0)
    finish(party)


def test_a_seat_handed_to_a_newcomer_revokes_its_old_token():
    party = at(lies(hands=["feat", "secret", "feat"]).play("card rumor"), "0 1 easy")
    ann, bob = party
    di, ed = party.join("Di"), party.join("Ed")
    ann.do(commands.HandSeat, 1, di.person)
    assert (bob.subscriber.revoked, di.update.view.hand, di.update.first) == (True, ("secret",), 0)
    assert "has a seat" in ann.send(commands.HandSeat, 2, di.person).text
    assert ann.send(commands.HandSeat, 3, ed.person).reason == "not_found"
    ann.do(commands.HandSeat, 2, ed.person)
    assert seated(ann) == ["Ann", "Di", "Ed"]


def test_a_person_moved_to_a_new_device_keeps_seat_name_and_tally():
    party = at(lies().play("card rumor"), "0 1 2")
    ann, bob, _ = party
    phone, person = party.join("Bob again"), bob.person
    ann.do(commands.MovePerson, person, phone.person)
    assert (bob.subscriber.revoked, phone.person, phone.update.seat) == (True, person, 1)
    assert names(ann) == ["Ann", "Bob", "Cy"]


def test_a_guest_moved_off_a_shared_device_leaves_its_owner_in_place():
    party = at(lies().play("card rumor"), "0 0 1")
    tablet, _ = party
    tablet.do(commands.MovePerson, tablet.table.you[1], party.join("Bob").person)
    assert (tablet.subscriber.revoked, tablet.latest(MatchBegan).seats) == (False, (0,))
    assert tablet.send(commands.Wait, 1, 1).reason == "forbidden"


def test_the_first_seating_is_random():
    assert len({tuple(first_seating("abc", Rng(seed))) for seed in range(60)}) == 6


@pytest.mark.parametrize(
    ("now", "order"), [("abcd", "cdab"), ("abce", "ceab"), ("abc", "cab"), ("abcde", "ecdab")]
)
def test_in_a_rematch_the_winner_plays_last_and_the_circle_keeps_its_order(now, order):
    assert rematch_seating("abcd", 1, now) == list(order)


def test_someone_who_timed_out_of_one_match_is_dealt_into_the_next():
    party = at(lies().play("card rumor; A plays rumor as feat"), "0 1 2")
    ann, _, cy = party
    cy.play("C passes")
    party.wait(10)
    party.wait(ann.update.clock.left)
    assert ann.table.people[1].away
    ann.do(commands.Abandon, 1)
    ann.start()
    assert "Bob" in seated(ann)


def test_people_from_another_evening_are_not_dealt_in():
    party = Party("Ann", "Bob", "Cy", "Di")
    party.restart(reconnect=False, down_for=24 * 3600)
    ann = party.devices[0].connect()
    assert [person.dealt_in for person in ann.table.people] == [True, False, False, False]
    ann.start()
    assert seated(ann) == ["Ann"]


def test_a_big_screen_does_not_keep_its_owner_present():
    party = Party("Ann", "Bob")
    ann, bob = party
    ann.tab(public=True)
    ann.drop()
    party.wait(30)
    assert bob.table.host == bob.person


def test_a_new_host_is_not_announced_until_that_is_saved():
    party = Party("Ann", "Bob")
    ann, bob = party
    party.database_works = False
    assert ann.send(commands.PassHost, bob.person) == "not saved"
    assert (bob.table.host, bob.notices("host")) == (ann.person, [])
    party.database_works = True
    ann.do(commands.PassHost, bob.person)
    assert (bob.table.host, bob.notices("host")) == (bob.person, ["Bob is the host now."])


def test_a_damaged_pack_gives_way_to_the_house_pack():
    party = Party("Ann")
    (ann,) = party
    party.table.use_pack(ann.token, case_pack("sea-of-lies"), 0)
    party.settle()
    with party.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE packs SET data = '{'")
    party.restart(troubled=True)
    assert "house pack replaces" in ann.table.trouble
    ann.start()
    party.restart()
    assert ann.table.phase == "playing"
