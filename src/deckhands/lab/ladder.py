"""One bot against a table of another, on mirrored deals."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil, sqrt
from multiprocessing import get_context
from signal import SIG_IGN, SIGINT, signal
from statistics import fmean, variance
from typing import Final, TypeVar

from deckhands.bots import new_bot
from deckhands.bots.playout import play_out
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.games import GAMES

T = TypeVar("T")

_Z: Final = 1.96
_DEALS_TO_A_TASK: Final = 10
_DEALS_TO_A_LOOK: Final = 50


@dataclass(frozen=True)
class Rung:
    """A shared win is split evenly, and an unfinished game is nobody's."""

    one: str
    against: str
    games: int
    unfinished: int
    win_rate: float
    low: float  # of the 95% interval
    high: float


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def games_played(games: int, players: int) -> int:
    """Each deal is played once from each seat, so the games that are asked for are rounded up."""
    return ceil(games / players) * players


def ladder(
    pack: Pack,
    one: str,
    against: str,
    players: int,
    games: int,
    seed: int,
    jobs: int = 1,
    progress: Callable[[int], object] = lambda games: None,
    within: float = 0.0,
) -> Rung:
    """It stops early once the interval is `within` that much either way. `jobs` changes nothing."""
    games, play = (
        games_played(games, players),
        partial(_mirrored, pack, one, against, players, seed),
    )
    rates, unfinished = [], 0
    for rate, cut_off in _in_order(play, range(games // players), jobs):
        rates.append(rate)
        unfinished += cut_off
        progress(players)
        if within and len(rates) % _DEALS_TO_A_LOOK == 0 and len(rates) > _DEALS_TO_A_LOOK:
            _, low, high = interval(rates, players)
            if high - low <= 2 * within:
                break
    return Rung(one, against, len(rates) * players, unfinished, *interval(rates, players))


def _in_order(play: Callable[[int], T], deals: range, jobs: int) -> Iterator[T]:
    jobs = min(jobs, len(deals) // _DEALS_TO_A_TASK)
    if jobs < 2:
        yield from map(play, deals)
        return
    # Ctrl-C is left to this process, which then ends the others.
    with get_context("spawn").Pool(jobs, signal, (SIGINT, SIG_IGN)) as pool:
        yield from pool.imap(play, deals, _DEALS_TO_A_TASK)


def interval(rates: Sequence[float], games_each: int) -> tuple[float, float, float]:
    """The mean of the deals' rates, and its 95% interval.

    The games of one deal are not independent. So this is Wilson's interval for as many independent
    games as would vary as much as the deals did, but never more than were played.
    """
    rate, games = fmean(rates), len(rates) * games_each
    spread = variance(rates) / len(rates) if len(rates) > 1 else 0.0
    size = min(games, rate * (1 - rate) / spread) if spread else len(rates)
    middle = (rate + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    half = _Z * sqrt(rate * (1 - rate) / size + (_Z / (2 * size)) ** 2) / (1 + _Z**2 / size)
    return rate, max(0.0, middle - half), min(1.0, middle + half)


def _mirrored(
    pack: Pack, one: str, against: str, players: int, seed: int, deal: int
) -> tuple[float, int]:
    """The share of one deal's games that `one` wins, and how many do not end. Bots start afresh."""
    game, wins, unfinished = GAMES[pack.game], 0.0, 0
    for own in range(players):
        dice = Rng(seed, f"deal {deal}")
        match = Match(game, pack, game.deal(pack, [None] * players, dice), dice)
        bots = [new_bot(game, one if seat == own else against) for seat in range(players)]
        rngs = [Rng(seed, f"deal {deal} game {own} bot {seat}") for seat in range(players)]
        play_out(match, bots, rngs, Rng(seed, f"deal {deal} order"))
        wins += (own in match.winners) / max(1, len(match.winners))
        unfinished += not match.over
    return wins / players, unfinished
