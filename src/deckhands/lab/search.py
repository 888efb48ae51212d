"""Tries nearby numbers for a card that is off, and tests the best of them on fresh deals."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from math import hypot, inf
from typing import Final, NamedTuple

from deckhands.lab.nearby import Series, Variant
from deckhands.lab.plan import ExperimentPlan
from deckhands.lab.ratings import Rating
from deckhands.lab.report import Outcome, Tables
from deckhands.lab.statistics import Totals, Z
from deckhands.lab.workers import Workers

# Shares of a search's games. The rest are played on fresh deals.
_SCOUTING: Final = 0.2
_STEPPING: Final = 0.25
_FINAL: Final = 0.2
_SERIES_KEPT: Final = 2
_FINALISTS: Final = 3


class SearchResult(NamedTuple):
    outcome: Outcome
    tried: int = 0  # versions of the card
    best: Variant | None = None
    rating: Rating | None = None  # of the best, on fresh deals
    games: int = 0  # on those deals


class Search:
    """Plays `games` games in all. `read` turns their totals into tables."""

    def __init__(
        self,
        plan: ExperimentPlan,
        rating: Rating,
        games: int,
        read: Callable[[Totals], Tables],
        workers: Workers,
        progress: Callable[[int], object],
    ) -> None:
        self._plan, self._rating, self._games = plan, rating, games
        self._read, self._workers, self._progress = read, workers, progress
        self._card = rating.row.cards[0]
        self._deals = list(islice(plan.deals_with(self._card), games))
        self._totals: dict[Variant, Totals] = {}

    def run(self, all_series: Sequence[Series]) -> SearchResult:
        if not all_series:
            self._progress(self._games)
            return SearchResult("no-numbers")
        # The largest step shows most clearly whether a number is the one to change, and which way.
        self._play_round([series.variants[-1] for series in all_series], _SCOUTING)
        kept = sorted(all_series, key=self._promise)[:_SERIES_KEPT]
        variants = [variant for series in kept for variant in series.variants]
        self._play_round(variants, _STEPPING)
        finalists = sorted(variants, key=self._rank)[:_FINALISTS]
        self._play_round(finalists, _FINAL)
        return self._confirm(min(finalists, key=self._rank))

    def _play_round(self, variants: Sequence[Variant], share: float) -> None:
        """Brings them all up to the same deals."""
        totals = [self._totals.setdefault(variant, Totals()) for variant in variants]
        each = (int(share * self._games) + sum(one.games for one in totals)) // len(variants)
        for variant, own in zip(variants, totals, strict=True):
            self._play(variant, self._deals[own.games : each], own)

    def _play(self, variant: Variant, deals: Sequence[int], totals: Totals) -> None:
        plan = replace(self._plan, packs=(variant.pack,), baseline=None)
        for batch in self._workers.run(partial(plan.play, deals), len(deals)):
            totals.add(batch)
            self._progress(batch.games)

    def _rated(self, variant: Variant) -> Rating | None:
        return self._rating.again(self._read(self._totals[variant]))

    def _promise(self, series: Series) -> tuple[bool, float]:
        """First the way back, which is known to help. Then the largest move the right way."""
        rating, sign = self._rated(series.variants[-1]), 1 if self._rating.side == "high" else -1
        return not series.leads_back, sign * rating.gap if rating else inf

    def _rank(self, variant: Variant) -> tuple[float, int]:
        """By how far from the middle it is likely to be.

        In the inner half of the range any figure will do, so there the smallest step wins.
        """
        rating = self._rated(variant)
        distance = hypot(rating.gap, rating.error) if rating else inf
        return max(distance, self._rating.reach / 2), abs(variant.step)

    def _confirm(self, best: Variant) -> SearchResult:
        """The best of many was probably lucky, so only deals that chose nothing give its figure."""
        first, tried = max(self._plan.games, self._deals[-1] + 1), len(self._totals)
        games, totals = self._games - sum(one.games for one in self._totals.values()), Totals()
        self._play(best, list(islice(self._plan.deals_with(self._card, first), games)), totals)
        if totals.games < games:
            return SearchResult("stopped")
        if (fresh := self._rating.again(self._read(totals))) is None:
            return SearchResult("none", tried)
        outcome = outcome_of(self._rating, fresh)
        if outcome == "none":
            return SearchResult(outcome, tried)
        return SearchResult(outcome, tried, best, fresh, games)


def outcome_of(off: Rating, fresh: Rating) -> Outcome:
    is_clearly_better = abs(off.gap) - abs(fresh.gap) > Z * hypot(off.error, fresh.error)
    if fresh.is_in_range:
        return "fixes" if is_clearly_better else "unconfirmed"
    return "helps" if is_clearly_better else "none"
