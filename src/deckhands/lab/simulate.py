"""Bots play many matches, and the wins are counted."""

from collections.abc import Callable, Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from deckhands.bots import find_level
from deckhands.bots.playout import TURN_LIMIT, play_out
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.games import GAMES

WIN: Final = 420
"""A whole win. Any number of seats can share it, so sums are exact in any order."""


@mypyc_attr(serializable=True)
class Tally:
    def __init__(self, players: int) -> None:
        self.wins = [0] * players  # for each bot in the order given, in parts of `WIN`
        self.seat_wins = [0] * players
        self.games = 0
        self.unfinished = 0
        self.turns = 0
        self.decisions = 0

    def add(self, other: "Tally") -> None:
        for place in range(len(self.wins)):
            self.wins[place] += other.wins[place]
            self.seat_wins[place] += other.seat_wins[place]
        self.games += other.games
        self.unfinished += other.unfinished
        self.turns += other.turns
        self.decisions += other.decisions


def _rngs(players: int, seed: int, number: int) -> tuple[Rng, Rng, list[Rng]]:
    """For a game's deal, for the order in which its bots are asked, and for each bot."""
    deal = Rng(seed, f"deal {number}")  # its own, so that other bots get the same deals
    return deal, deal.fork(), [deal.fork() for _ in range(players)]


def roles_dealt(pack: Pack, players: int, seed: int, number: int) -> tuple[str, ...]:
    """Those that `simulate` gives the seats in that game."""
    anyone: list[str | None] = [None] * players
    return GAMES[pack.game].deal(pack, anyone, _rngs(players, seed, number)[0])


def simulate(
    pack: Pack,
    levels: Sequence[str],
    seed: int,
    numbers: range,
    after_game: Callable[[Match], object] | None = None,
    turn_limit: int = TURN_LIMIT,
) -> Tally:
    """Plays the numbered games, each decided by the seed and its number. The bots rotate seats."""
    game, players = GAMES[pack.game], len(levels)
    game.check_players(players)
    tally, makers = Tally(players), [find_level(game, level).make for level in levels]
    anyone: list[str | None] = [None] * players
    for number in numbers:
        deal, order, rngs = _rngs(players, seed, number)
        match = Match(game, pack, game.deal(pack, anyone, deal), deal)
        bots = [makers[(seat - number) % players]() for seat in range(players)]
        tally.decisions += play_out(match, bots, rngs, order, turn_limit)
        tally.games += 1
        tally.unfinished += not match.over
        tally.turns += min(match.state.turns, turn_limit)
        for seat in match.winners:
            tally.wins[(seat - number) % players] += WIN // len(match.winners)
            tally.seat_wins[seat] += WIN // len(match.winners)
        if after_game is not None:
            after_game(match)
    return tally
