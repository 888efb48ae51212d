"""What a logbook is told of the matches that a device has played."""

import random

import pytest
from sound_habits import measured
from support.scenes import crown, lies
from support.tables import CODE, Party, play_to_the_end

from deckhands.bots import sound_habits
from deckhands.games import GAMES
from deckhands.packs.record_files import record_in
from deckhands.protocol import commands
from deckhands.service.clock import Clock
from deckhands.service.limits import Limits
from deckhands.service.logbook import habits_of, played_match
from deckhands.service.runner import Runner
from deckhands.service.service import Service
from deckhands.service.store import Store, UnreadableError


def logged(party, device, number):
    return played_match(party.record(number), number, party.table.history(device.token))


def counted(scene, seat):
    habits = habits_of(scene.match, seat).items()
    return {habit: (one.times, one.occasions) for habit, one in habits if one.occasions}


def test_each_device_is_told_its_own_seat_in_every_match_that_it_finished():
    party, seats = Party("Ann", "Bob", speed="instant"), []
    ann, bob = party
    for number in range(3):
        ann.start()
        seats.append([player.person for player in ann.table.players].index(bob.person))
        if number == 1:
            ann.do(commands.Abandon, 2)
        else:
            play_to_the_end(party, random.Random(number))
    onlooker, newcomer = party.join(), party.join("Cy")
    first, abandoned, last = (logged(party, bob, number) for number in (1, 2, 3))
    assert (first.seat, abandoned, last.seat) == (seats[0], None, seats[2])
    assert [logged(party, one, at) for one in (onlooker, newcomer) for at in (1, 3)] == [None] * 4
    assert (last.players[last.seat].name, last.players[last.seat].bot) == ("Bob", None)
    assert [one.score for one in last.players] == party.match.scores
    assert [seat for seat, one in enumerate(last.players) if one.won] == [*party.match.winners]
    assert list(record_in(last.record.encode()).moves) == party.moves


@pytest.mark.parametrize("name", ["Captain Jack", "The Kid", "Smith, J"])
def test_a_match_of_the_first_release_is_found_by_name_but_not_for_a_namesake(name):
    party = Party("Ann", name, speed="instant")
    ann, jack = party
    ann.start()
    play_to_the_end(party, random.Random(1))
    ann.start()
    seat = logged(party, jack, 1).seat
    party.table.roster.person(jack.person).seats = {}  # which that release did not keep
    found = logged(party, jack, 1)
    assert (found.seat, found.players[seat].name) == (seat, name)
    jack.do(commands.RemovePerson, jack.person)
    assert logged(party, party.join(name), 1) is None


async def test_a_long_evening_comes_in_parts_and_a_damaged_match_holds_up_no_other():
    party = Party("Ann", speed="instant", seats=3)
    (ann,) = party
    for number in range(12):
        ann.start()
        play_to_the_end(party, random.Random(number))
    ann.start()

    class Kept(Store):
        write = None

        async def take_table(self, code):
            return party.table.lobby.snapshot(), 1

        async def ended_match(self, code, number):
            if number == 2:
                raise UnreadableError("damaged")
            return party.record(number)

    service = Service(Kept(), Runner(), Clock(), Limits())
    first = await service.played(CODE, ann.token, 0)
    rest = await service.played(CODE, ann.token, first.last)
    await service.close()
    assert (first.last, first.more, rest.last, rest.more) == (10, True, 12, False)
    assert [one.number for one in first.matches + rest.matches] == [1, *range(3, 13)]


def test_a_new_name_does_not_lose_an_earlier_match():
    party = Party("Ann", speed="instant")
    (ann,) = party
    ann.start()
    play_to_the_end(party, random.Random(1))
    ann.start()
    ann.do(commands.EditPerson, ann.person, name="Annie")
    assert logged(party, ann, 1) is not None


def test_lies_and_contests_are_counted():
    scene = lies(crew=[6, 6, 6], hands=["hogwash", "feat", "hogwash"])
    scene.play("card feat; A plays hogwash as feat; B passes; C passes")
    scene.play("card feat; B plays feat as feat; C passes; A contests")
    scene.play("card feat; C plays hogwash as secret; A contests")
    assert counted(scene, 0) == {
        "lies": (1, 1),
        "gets-by": (1, 1),
        "contests": (2, 2),
        "contests-rightly": (1, 2),
    }
    assert counted(scene, 2) == {"lies": (1, 1), "gets-by": (0, 1), "contests": (0, 2)}


def test_stops_robberies_and_yikes_are_counted():
    scene = crown("A1 explores island 1; card crown; A stops; A equips A1 with crown")
    scene.play("A ends the turn; B1 robs A1; die 8; die 1; B ends the turn")
    scene.play("A1 explores island 1; card boar; die 1; die 8; A ends the turn")
    assert counted(scene, 0) == {"stops": (1, 2), "robs": (0, 2), "beats-yikes": (1, 1)}
    assert counted(scene, 1) == {"robs": (1, 1), "robs-well": (1, 1)}


@pytest.mark.slow
@pytest.mark.parametrize(("game", "matches"), [("sea-of-lies", 60), ("sunken-crown", 10)])
def test_sound_play_is_what_the_hard_bots_do_now(game, matches):
    players = GAMES[game].usual_players
    fresh = measured(game, players, range(1000, 1000 + matches))
    assert fresh == pytest.approx(sound_habits(GAMES[game], players), abs=0.09)
