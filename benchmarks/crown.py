"""Whether The Sunken Crown's choices count, and whether its captains are even, with normal bots."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple, cast

from deckhands.api import pack_for
from deckhands.bots.sunken_crown.yardsticks import HABITS
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.games.sunken_crown import moves, phases
from deckhands.games.sunken_crown.cards import CrownPack
from deckhands.games.sunken_crown.game import GAME
from deckhands.games.sunken_crown.moves import CrownMove
from deckhands.games.sunken_crown.rules import CrownState
from deckhands.lab.ladder import ladder
from deckhands.lab.simulate import simulate
from deckhands.lab.statistics import Z, wilson
from deckhands.lab.workers import Workers, cores

LONG_GAME = 70  # turns


class Game(NamedTuple):
    turns: int
    flips: int  # chosen, so not the first of an explore
    stops: int
    robberies: int
    first: int
    seats: Sequence[str]
    wins: Sequence[float]


def _notes(match: Match) -> Game:
    state, first = CrownState(cast(CrownPack, match.pack), match.seats), 0
    made = defaultdict[int, int](int)
    for move in cast(list[CrownMove], match.moves):
        made[move.verb] += move.verb == moves.ROBS or state.phase == phases.EXPLORE
        first = state.turn if state.turns == 1 else first
        state.advance(move)
    wins = [(seat in match.winners) / max(1, len(match.winners)) for seat in range(state.players)]
    counts = made[moves.FLIPS], made[moves.STOPS], made[moves.ROBS]
    return Game(state.turns, *counts, first, match.seats, wins)


def _play(pack: Pack, players: int, seed: int, numbers: range) -> list[Game]:
    games: list[Game] = []
    simulate(pack, ["normal"] * players, seed, numbers, lambda match: games.append(_notes(match)))
    return games


def _mean(numbers: Sequence[float]) -> str:
    mean, error = fmean(numbers), Z * stdev(numbers) / len(numbers) ** 0.5
    return f"{mean:.2f} ({mean - error:.2f} to {mean + error:.2f})"


def _share(parts: Sequence[float], par: float = 1.0) -> str:
    rate = fmean(parts)
    return "{:.1%} ({:.1%} to {:.1%})".format(*(x / par for x in (rate, *wilson(rate, len(parts)))))


def _stops(games: Sequence[Game]) -> str:
    """The choices of one game hang together, so a game is one sample."""
    choices = fmean(game.flips + game.stops for game in games)
    rate = fmean(game.stops for game in games) / choices
    gaps = [game.stops - rate * (game.flips + game.stops) for game in games]
    error = Z * stdev(gaps) / choices / len(games) ** 0.5
    return f"{rate:.1%} ({rate - error:.1%} to {rate + error:.1%})"


def tables(pack: Pack, players: int, count: int, seed: int, workers: Workers) -> Iterator[str]:
    games = list(chain.from_iterable(workers.run(partial(_play, pack, players, seed), count)))
    yield f"turns {_mean([game.turns for game in games])}"
    yield f"past {LONG_GAME} turns {_share([game.turns > LONG_GAME for game in games])}"
    yield f"stops {_stops(games)}"
    yield f"robberies for each seat {_mean([game.robberies / players for game in games])}"
    yield f"the first player wins {_share([game.wins[game.first] for game in games])}"
    for captain in pack.roles:
        wins = [game.wins[game.seats.index(captain)] for game in games if captain in game.seats]
        yield f"{captain}, of par {_share(wins, 1 / players)}"


def habits(pack: Pack, players: int, count: int, seed: int, workers: Workers) -> Iterator[str]:
    for name in HABITS:
        result = ladder(pack, name, "normal", players, count, seed, workers)
        rates = (rate * players for rate in (result.win_rate, result.low, result.high))
        yield "{}, of par {:.0%} ({:.0%} to {:.0%})".format(name, *rates)


def main() -> None:
    parts = {"tables": (tables, GAME.player_counts, 5000), "habits": (habits, (3, 4), 1200)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--players", nargs="+", type=int, choices=GAME.player_counts)
    parser.add_argument("--games", type=int, help="for each number of players, and each habit")
    parser.add_argument("--pack", type=Path)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    pack = pack_for(GAME, options.pack)
    with Workers(cores()) as workers:
        for part, counts, games in map(parts.__getitem__, options.parts):
            for players in options.players or counts:
                for line in part(pack, players, options.games or games, options.seed, workers):
                    print(f"{players} seats: {line}", flush=True)


if __name__ == "__main__":
    main()
