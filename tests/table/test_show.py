"""A table leaves time to show each move's events, and passes on what people say."""

import random

import pytest
from support.scenes import crown, lies
from support.tables import Party, at, play_to_the_end

from deckhands.games import GAMES, PRESENTERS
from deckhands.protocol import commands
from deckhands.protocol.messages import Said, Update

CAUGHT = "card rumor; A plays rumor as feat; C passes"
STOCK_STORY = str(PRESENTERS["sea-of-lies"].stories["feat"][0])


@pytest.mark.parametrize("game", GAMES)
def test_every_seat_is_given_the_same_time_for_each_event(game):
    party = Party("Ann", "Bob", "Cy", game=game, clocks="off")
    party.join()
    party.devices[0].start()
    play_to_the_end(party, random.Random(1))
    timings = [
        {
            frame.first + at: seconds
            for frame in device.frames
            if isinstance(frame, Update)
            for at, seconds in enumerate(frame.durations)
        }
        for device in party
    ]
    assert all(one == timings[0] for one in timings)
    assert sum(timings[0].values()) > 20


@pytest.mark.parametrize(("speed", "pace"), [("normal", 1), ("slow", 2), ("instant", 0)])
def test_a_clock_starts_only_once_the_last_move_has_been_shown(speed, pace):
    party = at(lies().play(CAUGHT), "0 1 2", speed=speed)
    _, bob, _ = party
    bob.play("B contests")
    show = sum(bob.update.durations)
    assert show == pytest.approx(3.1 * pace)
    party.wait(show + 59.9)
    assert not bob.notices("timed-out")
    party.wait(0.2)
    assert bob.notices("timed-out")


def test_a_bot_and_an_automatic_move_wait_for_the_show():
    party = at(crown("A1 explores island 1; card rope; A stops; A equips A1 with rope"), "0 easy")
    (ann,) = party
    ann.play("A ends the turn")
    while not sum(ann.update.durations):
        party.wait(0.1)
    made, show = len(party.moves), sum(ann.update.durations)
    party.wait(show)
    assert len(party.moves) == made
    party.wait(1)
    assert len(party.moves) > made

    party = at(crown("A1 explores island 1; card rope; A stops"), "0 easy")
    party.devices[0].play("A equips A1 with rope")
    party.wait(sum(party.devices[0].update.durations) + 2.9)
    assert "A ends the turn" not in party.moves
    party.wait(0.2)
    assert "A ends the turn" in party.moves


def test_what_a_device_missed_is_not_acted_out():
    party = at(lies().play(CAUGHT), "0 1 2")
    ann, bob, _ = party
    seen = ann.update.first + len(ann.update.events)
    ann.drop()
    bob.play("B contests")
    ann.connect(match=1, since=seen)
    assert (ann.update.events != (), ann.update.durations) == (True, ())


def test_a_move_that_beats_ones_own_tap_is_still_acted_out():
    party = at(lies().play(CAUGHT), "0 1 2")
    ann, bob, _ = party
    ann.subscriber.repeat()  # as after a refusal
    bob.play("B contests")
    assert sum(ann.update.durations) == sum(bob.update.durations) > 0


def test_a_typed_line_is_passed_on_as_text_within_limits_and_kept_nowhere():
    party = at(lies().play(CAUGHT), "0 1 2")
    ann, bob, _ = party
    revision = party.revision
    ann.do(commands.Say, ann.person, " <b>{ $name }</b>\n\x1b[2Jhi ")
    heard = bob.latest(Said)
    assert heard.line.startswith("<b>{ $name }</b> ")
    assert (heard.text, heard.line.isprintable()) == (f"Ann: {heard.line}", True)
    party.wait(2.9)
    assert ann.send(commands.Say, ann.person, "again").reason == "not_now"
    party.wait(0.2)
    assert "80 characters" in ann.send(commands.Say, ann.person, "x" * 81).text
    assert ann.send(commands.Say, ann.person, " ").reason == "malformed"
    assert bob.send(commands.Say, ann.person, "as Ann").reason == "forbidden"
    ann.do(commands.Say, ann.person, "x" * 80)
    assert party.revision == revision
    assert bob.tab().latest(Said) is None


def test_only_the_seated_may_type_and_the_host_can_switch_that_off():
    party = at(lies().play(CAUGHT), "0 1 2")
    ann, bob, _ = party
    late = party.join("Di")
    assert "with a seat" in late.send(commands.Say, late.person, "hi").text
    ann.configure(chat=False)
    party.restart()
    assert "switched" in bob.send(commands.Say, bob.person, "hi").text
    bob.do(commands.React, bob.person, "ouch")


@pytest.mark.parametrize(("story", "heard"), [("my own words", False), (STOCK_STORY, True)])
def test_with_typing_off_only_our_own_stories_are_passed_on(story, heard):
    ann, bob, _ = at(lies().play("card rumor"), "0 1 2", chat=False)
    ann.play("A plays feat as feat", story=story)
    assert bob.update.story == story * heard


def test_a_match_opens_with_time_to_see_who_one_is():
    for seed in range(3):
        party = Party("Ann", seed=seed)
        party.devices[0].start()
        dealt = len(party.moves)
        party.wait(3.7)
        assert len(party.moves) == dealt
        party.wait(0.2)
        assert party.devices[0].update.must_answer
