"""Moves at a table: prompts, repeats, payments, saving, and what each seat is told."""

import random

import pytest
from rigs.plays import any_play
from support.scenes import crown, lies
from support.tables import Party, at, play_to_the_end

from deckhands.games import GAMES
from deckhands.protocol import commands
from deckhands.protocol.codec import decode_from_server
from deckhands.protocol.messages import MatchBegan, Reaction, Update
from deckhands.text.wording import encode

TOLD = "card rumor; A plays rumor as feat"
HIRING = (
    "A1 explores island 1; card rope; A flips; card lantern; A stops; A ends the turn;"
    "B1 explores island 1; card net; B stops; B ends the turn;"
    "A1 explores island 1; card cook"
)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_people_and_bots_play_to_the_end_and_the_stored_record_replays(game, seed):
    party = Party("Ann", "Bob", game=game, seats=3 + seed, seed=seed)
    ann, bob = party
    ann.start()
    assert party.record(1) is None
    play_to_the_end(party, random.Random(seed))
    assert list(party.record(1).moves) == party.moves
    assert party.record(1).replay().winners == ann.update.view.winners == bob.update.view.winners
    assert [decode_from_server(encode(frame)) for frame in ann.frames] == ann.frames


def test_a_command_sent_twice_takes_effect_once_even_across_a_restart():
    party = at(crown("A1 explores island 1; card rope", "rover scout"), "0 1")
    ann, _ = party
    ann.play("A flips")
    flip, after = ann.last_command, party.moves
    ann.do(commands.AddPerson, "Guest")
    guest = ann.last_command
    party.restart()
    assert (ann.resend(flip), ann.resend(guest)) == (None, None)
    assert (party.moves, len(ann.table.people)) == (after, 3)


def test_a_double_tap_flips_one_card():
    party = at(crown("A1 explores island 1; card rope", "rover scout"), "0 1")
    ann, _ = party
    prompt = ann.update.prompt
    ann.do(commands.Play, 0, prompt, "A flips")
    assert ann.send(commands.Play, 0, prompt, "A flips").reason == "stale"
    assert party.moves.count("A flips") == 1


def test_of_two_tabs_the_first_command_counts():
    party = at(lies().play(TOLD), "0 1 2")
    bob = party.devices[1]
    tab, prompt = bob.tab(), bob.update.prompt
    tab.play("B passes")
    assert bob.send(commands.Play, 1, prompt, "B contests").reason == "stale"
    assert bob.update.offers == ()


def test_a_late_contest_never_lands_on_the_next_tale():
    party = at(lies().play(TOLD), "0 1 2")
    _, bob, cy = party
    late = cy.update.prompt
    bob.play("B passes")
    party.wait(10)
    bob.resend(any_play(bob.update, random.Random(1), command_id="tale"))
    assert cy.update.window == "race"
    assert cy.send(commands.Play, 2, late, "C contests").reason == "stale"


def test_a_pass_renews_the_prompt_of_its_own_seat_alone():
    party = at(lies().play(TOLD), "0 1 2")
    before = [device.update.prompt for device in party]
    party.devices[1].play("B passes")
    renewed = [device.update.prompt != old for device, old in zip(party, before, strict=True)]
    assert renewed == [False, True, False]


def test_a_move_renews_the_prompt_for_an_optional_boon():
    party = at(crown("A1 explores island 1; card spyglass; A stops; A ends the turn"), "0 1")
    ann, bob = party
    old = ann.update
    assert (old.must_answer, old.offers[0].move) == (False, "A plays spyglass")
    bob.play("B ends the turn")
    assert ann.send(commands.Play, 0, old.prompt, "A plays spyglass").reason == "stale"


@pytest.mark.parametrize("move", ["C contests", "card feat", "B flips", "A passes", ""])
def test_a_foreign_or_wrong_move_changes_nothing(move):
    party = at(lies().play(TOLD), "0 1 2")
    bob, revision = party.devices[1], party.revision
    assert bob.send(commands.Play, 1, bob.update.prompt, move).reason == "illegal"
    assert party.revision == revision


def hiring():
    party = at(crown(HIRING, "rover bruiser"), "0 1")
    hire = next(offer for offer in party.devices[0].update.offers if offer.price)
    return party, hire


def test_a_hire_and_its_payment_are_one_command():
    party, hire = hiring()
    ann, before = party.devices[0], party.moves
    purse = [tender.move for tender in ann.update.purse]
    assert (hire.price, purse) == (3, ["A pays rope", "A pays lantern"])
    for payment, complaint in [
        ([], "falls short"),
        (purse[:1], "falls short"),
        ([purse[0]] * 3, "rope"),
        (purse[::-1], "is paid before"),
        (["B plays net on A"], "not a move of your seat"),
    ]:
        assert complaint in ann.attempt(hire.move, *payment).text.lower()
    assert "takes no payment" in ann.attempt("A declines", purse[0]).text
    assert party.moves == before
    ann.play(hire.move, *purse)
    assert party.moves[len(before) :] == [hire.move, *purse]


def test_a_boon_that_lands_first_refuses_the_whole_hire():
    party, hire = hiring()
    ann, bob = party
    prompt = ann.update.prompt
    bob.play("B plays net on A")
    refusal = ann.send(commands.Play, 0, prompt, hire.move, ("A pays lantern",))
    assert (refusal.reason, hire.move in party.moves) == ("stale", False)


def test_a_move_that_cannot_be_saved_did_not_happen_and_nobody_saw_it():
    party = at(crown("A1 explores island 1; card rope", "rover scout"), "0 1")
    ann, bob = party
    before, seen = party.moves, bob.update
    party.database_works = False
    assert ann.attempt("A flips") == "not saved"
    assert (party.moves, bob.update.view, bob.update.events) == (before, seen.view, ())
    party.database_works = True
    assert ann.resend(ann.last_command) is None
    assert party.moves[len(before)] == "A flips"


def test_a_match_whose_start_or_end_cannot_be_saved_is_as_it_was():
    party = Party("Ann", "Bob")
    ann, _ = party
    party.database_works = False
    assert (ann.send(commands.Start, 0), ann.table.phase) == ("not saved", "lobby")
    party.database_works = True
    ann.start()
    party.database_works = False
    assert (ann.send(commands.Abandon, 1), ann.table.phase) == ("not saved", "playing")
    party.database_works = True
    play_to_the_end(party, random.Random(1))
    assert party.record(1).replay().over


@pytest.mark.parametrize("game", GAMES)
def test_a_client_catches_up_from_any_number(game):
    party = Party("Ann", "Bob", game=game)
    ann, _ = party
    ann.start()
    play_to_the_end(party, random.Random(2))
    story = [event for frame in ann.frames if isinstance(frame, Update) for event in frame.events]
    for since in (0, 1, len(story) // 2, len(story)):
        tab = ann.tab(match=1, since=since)
        assert (tab.update.first, list(tab.update.events)) == (since, story[since:])
    assert list(ann.tab(match=1, since=10**6).update.events) == story
    assert list(ann.tab(match=7, since=5).update.events) == story


def test_an_onlooker_and_a_big_screen_see_no_hand():
    party = at(lies().play(TOLD), "0 1 2")
    for screen in (party.join(), party.devices[0].tab(public=True)):
        update = screen.update
        assert (update.seat, update.view.hand, update.view.face_down) == (None, (), None)
        assert update.offers == ()
        assert list(update.events) == party.match.events(None)


def test_a_shared_device_gets_each_of_its_seats_and_the_public_side():
    tablet, _ = at(lies(hands=["feat", "rumor", "secret"]).play(TOLD), "0 1 0")
    assert tablet.latest(MatchBegan).seats == (None, 0, 2)
    hands = [tablet.update_of(seat).view.hand for seat in (None, 0, 2)]
    assert hands == [(), ("feat",), ("secret",)]


@pytest.mark.parametrize("contests", ["race", "relaxed"])
def test_two_worlds_that_differ_in_hidden_cards_send_a_seat_the_same_frames(contests):
    def world(drawn, others, excluded):
        scene = lies("pillager gambler parrot lookout", hands=others, excluded=[excluded])
        party = at(scene.play(f"card {drawn}"), "0 1 2 3", contests=contests)
        ann, bob, cy, _ = party
        onlooker = party.join()
        party.wait(1)
        ann.play(f"A plays {drawn} as feat")
        refusals = [
            bob.send(commands.Play, seat, bob.update.prompt, move)
            for seat in (0, 1)
            for kind in ("feat", "rumor", "secret", "hogwash")
            for move in (f"A plays {kind} as feat", f"card {kind}", f"B plays {kind} as feat")
        ]
        cy.play("C passes")
        party.wait(1)
        bob.play("B passes")
        return encode([bob.frames, bob.tab().frames, onlooker.frames, refusals, party.table.due])

    one = world("feat", ["feat", "rumor", "secret", "feat"], "secret")
    assert one == world("hogwash", ["secret", "rumor", "hogwash", "rumor"], "feat")
    assert one != world("feat", ["feat", "secret", "secret", "feat"], "secret")


def test_a_story_goes_with_its_tale_and_stays_text():
    party = at(lies().play("card rumor"), "0 1 2")
    ann, bob, cy = party
    assert ann.attempt("A plays rumor as feat", story="x" * 141).reason == "too_large"
    ann.play("A plays rumor as feat", story="I <b>sank</b>\x1b[2J a\nkraken")
    assert bob.tab().update.story == "I <b>sank</b>\ufffd[2J a kraken"
    bob.play("B passes")
    cy.play("C passes")
    assert bob.update.story == ""


def test_a_client_passes_over_messages_and_events_from_a_later_server():
    update = at(lies().play(TOLD), "0 1 2").devices[0].update
    decoded = decode_from_server(encode(update).replace(b"sea-of-lies.Told", b"sea-of-lies.Sang"))
    assert (decoded.view, len(decoded.events)) == (update.view, len(update.events))
    assert decode_from_server('{"type": "weather"}') is None


def test_reactions_reach_everyone_but_not_in_a_flood():
    party = Party("Ann", "Bob")
    ann, bob = party
    ann.do(commands.React, ann.person, "ouch")
    assert ann.send(commands.React, ann.person, "laugh").reason == "not_now"
    assert bob.send(commands.React, ann.person, "laugh").reason == "forbidden"
    assert bob.latest(Reaction).text == "Ann: Ouch!"
    party.wait(1)
    ann.do(commands.React, ann.person, "laugh")


def test_an_update_late_in_a_long_match_is_no_larger_than_an_early_one():
    party, rng = at(lies(rules={"goal": 9999}), "0 0 0"), random.Random(1)
    (tablet,) = party
    sizes = []
    for number in range(900):
        update = next(one for one in map(tablet.update_of, range(3)) if one.must_answer)
        tablet.resend(any_play(update, rng, command_id=f"move {number}"))
        sizes.append(len(encode(update.view)) + len(encode(party.table.data)))
    assert max(sizes[-50:]) < 1.2 * max(sizes[40:90])
