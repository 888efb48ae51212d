"""Measures one bot's win rate against a table of another, playing each deal from every seat."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from math import ceil
from statistics import fmean, variance
from typing import Final, NamedTuple, TypeVar

from deckhands.bots import new_bot
from deckhands.bots.bot import Bot
from deckhands.bots.playout import play_out
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.games import GAMES
from deckhands.lab.statistics import wilson
from deckhands.lab.workers import Workers

BotT = TypeVar("BotT", bound=Bot)

_DEALS_TO_A_LOOK: Final = 50


@dataclass(frozen=True)
class LadderResult:
    """One bot's win rate and interval. A shared win is split, and an unfinished game is no win."""

    one: str
    against: str
    games: int
    unfinished: int
    win_rate: float
    low: float  # of the 95% interval
    high: float


class NewBot(NamedTuple):
    name: str
    make: Callable[[Match, int], Bot]  # for that seat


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
    workers: Workers | None = None,
    progress: Callable[[int], object] = lambda games: None,
    within: float = 0.0,
) -> LadderResult:
    """Plays `one` among `against` bots. Stops early once the interval is `within` that each way."""
    lone = NewBot(one, partial(_named, one))
    return measure(pack, lone, against, players, games, seed, workers, progress, within)


def measure(
    pack: Pack,
    one: NewBot,
    against: str,
    players: int,
    games: int,
    seed: int,
    workers: Workers | None,
    progress: Callable[[int], object],
    within: float = 0.0,
) -> LadderResult:
    play = partial(_mirrored, pack, one, against, players, seed)
    batches = (workers or Workers()).run(play, games_played(games, players) // players)
    rates, unfinished = [], 0
    for rate, cut_off in chain.from_iterable(batches):
        rates.append(rate)
        unfinished += cut_off
        progress(players)
        if within and len(rates) % _DEALS_TO_A_LOOK == 0 and len(rates) > _DEALS_TO_A_LOOK:
            _, low, high = interval(rates, players)
            if high - low <= 2 * within:
                break
    games = len(rates) * players
    return LadderResult(one.name, against, games, unfinished, *interval(rates, players))


def interval(rates: Sequence[float], games_each: int) -> tuple[float, float, float]:
    """The mean of the deals' rates, and its 95% interval.

    The games of one deal are not independent. So this is Wilson's interval for as many independent
    games as would vary as much as the deals did, but never more than were played.
    """
    if not rates:
        return 0.0, 0.0, 1.0
    rate, games = fmean(rates), len(rates) * games_each
    spread = variance(rates) / len(rates) if len(rates) > 1 else 0.0
    size = min(games, rate * (1 - rate) / spread) if spread else len(rates)
    return rate, *wilson(rate, size)


def from_each_seat(
    pack: Pack,
    new_lone: Callable[[Match, int], BotT],
    against: str,
    players: int,
    seed: int,
    deal: int,
) -> Iterator[tuple[Match, BotT]]:
    """Plays one deal with the lone bot in each seat in turn. Every bot starts afresh."""
    game = GAMES[pack.game]
    for own in range(players):
        dice = Rng(seed, f"deal {deal}")
        match = Match(game, pack, game.deal(pack, [None] * players, dice), dice)
        lone = new_lone(match, own)
        bots = [lone if seat == own else new_bot(game, against) for seat in range(players)]
        rngs = [Rng(seed, f"deal {deal} game {own} bot {seat}") for seat in range(players)]
        play_out(match, bots, rngs, Rng(seed, f"deal {deal} order"))
        yield match, lone


def _named(name: str, match: Match, own: int) -> Bot:
    return new_bot(match.game, name)


def _mirrored(
    pack: Pack, one: NewBot, against: str, players: int, seed: int, deals: range
) -> list[tuple[float, int]]:
    """For each deal, the share of its games that `one` wins, and how many do not end."""
    results = []
    for deal in deals:
        wins, unfinished = 0.0, 0
        games = from_each_seat(pack, one.make, against, players, seed, deal)
        for own, (match, _) in enumerate(games):
            wins += (own in match.winners) / max(1, len(match.winners))
            unfinished += not match.over
        results.append((wins / players, unfinished))
    return results
