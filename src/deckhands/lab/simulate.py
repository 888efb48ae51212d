"""Bots play many matches, and the wins are counted."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from deckhands.bots import find_level
from deckhands.bots.playout import TURN_LIMIT, play_out
from deckhands.core.game import AnyGame
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng


@dataclass
class Tally:
    wins: list[float]  # for each bot in the order given; a shared win is split evenly
    seat_wins: list[float]
    games: int = 0
    unfinished: int = 0
    turns: int = 0
    decisions: int = 0
    seconds: float = 0.0


def simulate(
    game: AnyGame,
    pack: Pack,
    levels: Sequence[str],
    games: int,
    seed: int,
    after_game: Callable[[Match], object] | None = None,
    turn_limit: int = TURN_LIMIT,
) -> Tally:
    """Roles are dealt anew for each game, and the bots move one seat on."""
    players = len(levels)
    game.check_players(players)
    tally = Tally([0.0] * players, [0.0] * players)
    makers = [find_level(game, level).make for level in levels]
    anyone: list[str | None] = [None] * players
    began = time.perf_counter()
    for number in range(games):
        deal = Rng(seed, f"deal {number}")  # its own, so that other bots get the same deals
        order, rngs = deal.fork(), [deal.fork() for _ in range(players)]
        match = Match(game, pack, game.deal(pack, anyone, deal), deal)
        seated = [(seat - number) % players for seat in range(players)]
        bots = [makers[bot]() for bot in seated]
        tally.decisions += play_out(match, bots, rngs, order, turn_limit)
        tally.games += 1
        tally.unfinished += not match.over
        tally.turns += min(match.state.turns, turn_limit)
        for seat in match.winners:
            tally.wins[seated[seat]] += 1 / len(match.winners)
            tally.seat_wins[seat] += 1 / len(match.winners)
        if after_game is not None:
            after_game(match)
    tally.seconds = time.perf_counter() - began
    return tally
