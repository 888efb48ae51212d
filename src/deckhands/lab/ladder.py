"""Measures one bot's win rate against a table of another, playing each deal from every seat."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from math import ceil
from statistics import fmean, variance
from typing import Final, TypeVar

from deckhands.bots import new_bot, reputations_after
from deckhands.bots.bot import Bot
from deckhands.bots.playout import TURN_LIMIT, play_out
from deckhands.bots.seat import Reputation, Seat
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


@dataclass(frozen=True)
class Trial:
    """A table of one bot, with a seat for a lone one to be tried in."""

    pack: Pack
    against: str
    players: int
    seed: int
    matches: int = 1  # in a row, with the table remembering the lone bot as it would a person

    @property
    def games_to_a_deal(self) -> int:
        return self.players * self.matches

    def deals_for(self, games: int) -> int:
        return ceil(games / self.games_to_a_deal)

    def series(
        self, new_lone: Callable[[Seat], BotT], deal: int, own: int
    ) -> Iterator[tuple[Match, BotT]]:
        """Plays one deal's matches with the lone bot in that seat. Every bot starts afresh."""
        game, seats = GAMES[self.pack.game], range(self.players)
        reputations: Sequence[Reputation] = [{} for _ in seats]
        for number in range(self.matches):
            name = f"deal {deal}" + f" rematch {number}" * bool(number)
            dice = Rng(self.seed, name)
            match = Match(game, self.pack, game.deal(self.pack, [None] * len(seats), dice), dice)
            lone = new_lone(Seat(match, own, Rng(0), reputations))
            bots = [lone if seat == own else new_bot(game, self.against) for seat in seats]
            rngs = [Rng(self.seed, f"{name} game {own} bot {seat}") for seat in seats]
            play_out(match, bots, rngs, Rng(self.seed, f"{name} order"), TURN_LIMIT, reputations)
            yield match, lone
            if number + 1 < self.matches:
                after = reputations_after(match, reputations)
                reputations = [after[seat] if seat == own else {} for seat in seats]


def share_of_the_win(match: Match, seat: int) -> float:
    return (seat in match.winners) / max(1, len(match.winners))


def games_played(games: int, games_to_a_deal: int) -> int:
    """Each deal is played from each seat, so the games that are asked for are rounded up."""
    return ceil(games / games_to_a_deal) * games_to_a_deal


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
    trial = Trial(pack, against, players, seed)
    return measure(one, partial(_named, one), trial, games, workers or Workers(), progress, within)


def measure(
    name: str,
    new_lone: Callable[[Seat], Bot],
    trial: Trial,
    games: int,
    workers: Workers,
    progress: Callable[[int], object],
    within: float = 0.0,
) -> LadderResult:
    batches = workers.run(partial(_mirrored, new_lone, trial), trial.deals_for(games))
    rates, unfinished, each = [], 0, trial.games_to_a_deal
    for rate, cut_off in chain.from_iterable(batches):
        rates.append(rate)
        unfinished += cut_off
        progress(each)
        if within and len(rates) % _DEALS_TO_A_LOOK == 0 and len(rates) > _DEALS_TO_A_LOOK:
            _, low, high = interval(rates, each)
            if high - low <= 2 * within:
                break
    return LadderResult(name, trial.against, len(rates) * each, unfinished, *interval(rates, each))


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


def _named(name: str, seat: Seat) -> Bot:
    return new_bot(seat.game, name)


def _mirrored(
    new_lone: Callable[[Seat], Bot], trial: Trial, deals: range
) -> list[tuple[float, int]]:
    """For each deal, the share of its games that the lone bot wins, and how many do not end."""
    results = []
    for deal in deals:
        wins, unfinished = 0.0, 0
        for own in range(trial.players):
            for match, _ in trial.series(new_lone, deal, own):
                wins += share_of_the_win(match, own)
                unfinished += not match.over
        results.append((wins / trial.games_to_a_deal, unfinished))
    return results
