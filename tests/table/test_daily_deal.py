"""The daily deal is the same for everyone, whatever they choose, and is for one person."""

import random
from collections import Counter, defaultdict
from datetime import date, timedelta

import pytest
from support.random_games import random_move
from support.tables import Party, play_to_the_end

from deckhands.core.match import Match
from deckhands.games import GAMES
from deckhands.games.sunken_crown import phases
from deckhands.protocol import commands
from deckhands.protocol.bodies import OpenTable
from deckhands.protocol.refusals import RefusedError
from deckhands.protocol.settings import Changes, Daily
from deckhands.table.daily import daily_chance, daily_match

DAY = date(2027, 3, 14)
both_games = pytest.mark.parametrize("game", GAMES)


def daily(game="sea-of-lies", day=DAY, first_try=True, seed=None, **settings):
    party = Party(seed=seed)
    party.open(
        OpenTable("Ann", settings=Changes(game=game, **settings), daily=Daily(day, first_try))
    )
    return party


def dealt(party):
    return party.devices[0].table.players, party.moves


def source_of(state):
    if not hasattr(state, "islands"):
        return len(state.reshuffles)
    if state.phase in (phases.FLIP, phases.LOOK):
        return state.island if state.phase == phases.FLIP else state.unfixed_island()
    return "dice" if state.phase in (phases.ROLL, phases.ROLL_OFF) else "a hand"


def piles(game, day, choices):
    """What comes off each pile in a game of random moves. The rules check each card."""
    begun, _ = daily_match(GAMES[game], day, 1)
    match, rng, seen = (
        Match(begun.game, begun.pack, begun.seats),
        random.Random(choices),
        defaultdict(list),
    )
    while not match.over:
        if match.waiting:
            match.play(random_move(match.state, rng))
        else:
            seen[source_of(match.state)].append((move := daily_chance(day)(match)).text)
            match.play(move.text)
    return seen


@both_games
def test_every_server_deals_the_same_whatever_the_settings(game):
    other = daily(game, seed=7, seats=5, bots=("hard",), roles="chosen", first_match=True)
    assert dealt(daily(game)) == dealt(other)
    assert [one.bot for one in dealt(other)[0]].count("normal") == GAMES[game].usual_players - 1


@both_games
def test_each_day_has_its_own_deal_and_every_role_comes_up(game):
    deals = [daily_match(GAMES[game], DAY + timedelta(days), 1) for days in range(150)]
    assert len({(match.seats, *match.moves) for match, _ in deals}) == len(deals)
    seats = [[one.person for one in occupants].index(1) for _, occupants in deals]
    own = {match.seats[seat] for (match, _), seat in zip(deals, seats, strict=True)}
    assert (own, set(seats)) == (set(deals[0][0].pack.roles), set(range(len(deals[0][1]))))


@pytest.mark.parametrize(
    ("game", "sources"), [("sea-of-lies", [0]), ("sunken-crown", [*range(6), "dice"])]
)
@pytest.mark.parametrize("days", range(4))
def test_no_choice_shifts_a_pile_or_the_dice(game, sources, days):
    one, other = (piles(game, DAY + timedelta(days), choices) for choices in (1, 2))
    pairs = [pair for at in sources for pair in zip(one[at], other[at], strict=False)]
    assert len(pairs) > 15
    assert [first for first, _ in pairs] == [second for _, second in pairs]


def test_the_cards_that_two_reshuffles_share_come_in_the_same_order():
    def order(went_in):
        match, _ = daily_match(GAMES["sea-of-lies"], DAY, 1)
        match.state.reshuffles, match.state.draw_pile, cards = (went_in,), list(went_in), []
        while any(match.state.draw_pile):
            cards.append(daily_chance(DAY)(match).card)
            match.state.draw_pile[cards[-1]] -= 1
        return [card for card in cards if card < 3]

    assert order((9, 8, 9, 10)) == order((9, 8, 9, 7)) != sorted(order((9, 8, 9, 7)))


def test_a_reshuffle_is_fair():
    """Nine copies of one kind and one of another go in: the odd card may be anywhere."""
    match, _ = daily_match(GAMES["sea-of-lies"], DAY, 1)
    match.state.reshuffles, match.state.draw_pile = ((9, 1, 0, 0),), [9, 1, 0, 0]
    tops = Counter(match.game.seeded_chance(match.state, [], seed).card for seed in range(2000))
    assert (set(tops), tops[1] / 2000) == ({0, 1}, pytest.approx(0.1, abs=0.02))


@both_games
def test_the_same_choices_give_the_same_match_through_restarts(game):
    steady, restarted = daily(game), daily(game, speed="instant")
    play_to_the_end(steady, random.Random(1))
    wait = restarted.wait

    def wait_and_restart(seconds):
        wait(seconds)
        if len(restarted.moves) % 3 == 0 and len(restarted.moves) not in seen:
            seen.add(len(restarted.moves))
            restarted.restart()

    seen, restarted.wait = set(), wait_and_restart
    play_to_the_end(restarted, random.Random(1))
    assert seen
    assert restarted.moves == steady.moves


@both_games
def test_a_rematch_is_dealt_at_random(game):
    def rematch(seed):
        party = daily(game, seed=seed)
        party.devices[0].do(commands.Abandon, 1)
        party.devices[0].start()
        party.restart()
        play_to_the_end(party, random.Random(1))
        return party.moves

    assert rematch(1) != rematch(2)


def test_nobody_else_gets_in_even_after_the_match():
    party = daily()
    (ann,) = party
    for _ in ("during", "after"):
        ann.configure(locked=False)
        assert party.table.info("BCDFH").locked
        assert ann.send(commands.AddPerson, "Bob").reason == "locked"
        for name in ("Bob", None):
            with pytest.raises(RefusedError, match="admits nobody else"):
                party.join(name)
        with pytest.raises(RefusedError, match="admits nobody else"):
            party.table.set_move_secret(ann.token, ann.person, "secret", party.now)
        play_to_the_end(party, random.Random(1))
        party.restart()


def test_only_the_first_try_goes_without_hints():
    first, second = daily(), daily(first_try=False)
    assert second.table.solo_position(second.devices[0].token).match.moves == first.match.moves
    first.restart()
    with pytest.raises(RefusedError, match="no hints"):
        first.table.solo_position(first.devices[0].token)
    first.devices[0].do(commands.Abandon, 1)
    first.devices[0].start()
    assert first.table.solo_position(first.devices[0].token)
