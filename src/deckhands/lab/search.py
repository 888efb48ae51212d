"""Tries nearby numbers for a card that is off, and tests the best against it on fresh deals."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from math import hypot, inf
from typing import Final, NamedTuple

from deckhands.core.pack import Pack
from deckhands.lab.nearby import Series, Variant
from deckhands.lab.plan import ExperimentPlan
from deckhands.lab.ratings import Rating
from deckhands.lab.report import Outcome, ReportRow, ReportTable
from deckhands.lab.report_tables import MetricReader
from deckhands.lab.statistics import FEWEST_JUDGED, Totals, Z
from deckhands.lab.workers import Workers

# Shares of a search's games. The rest are played on fresh deals.
_SCOUTING: Final = 0.14, 0.1, 0.08  # each round keeps half of the series
_STEPPING: Final = 0.16
_FINALISTS: Final = 2
_EARLY_ENOUGH: Final = 1 / 3  # of a card's gap must show early, for that figure to be the guide


class SearchResult(NamedTuple):
    outcome: Outcome
    tried: int = 0  # versions of the card
    best: Variant | None = None
    rating: Rating | None = None  # of the best, on fresh deals
    changes: ReportTable | None = None  # from the pack as it is, on those deals
    games: int = 0  # how many deals those were


class Search:
    """Plays at most `games` games. `early` is the card's rating by a sooner, steadier figure."""

    def __init__(
        self,
        plan: ExperimentPlan,
        rating: Rating,
        early: Rating | None,
        games: int,
        reader: MetricReader,
        workers: Workers,
        progress: Callable[[int], object],
    ) -> None:
        self._plan, self._rating, self._games = plan, rating, games
        self._reader, self._workers, self._progress = reader, workers, progress
        self._guide = early if early and early.gap / rating.gap >= _EARLY_ENOUGH else rating
        self._card = rating.row.cards[0]
        self._deals = list(islice(plan.deals_with(self._card), games))
        self._as_it_is = Variant(plan.packs[-1], "", "", 0)
        self._totals: dict[Variant, Totals] = {}
        self._gaps: dict[Variant, float] = {}
        self._played = 0

    def run(self, all_series: Sequence[Series]) -> SearchResult:
        if not all_series:
            self._progress(self._games)
            return SearchResult("no-numbers")
        series = self._scout(all_series)
        best = series.variants[-1]
        # If it went past the middle, a smaller step may do. With few games, luck would choose that.
        can_tell = _STEPPING * self._games / (len(series.variants) + 1) >= FEWEST_JUDGED
        too_far = 0 if can_tell else -abs(self._rating.gap) / 2
        if len(series.variants) > 1 and self._gaps[best] < too_far:
            self._totals.clear()  # the others could not catch up with the deals that it has played
            self._play_round(series.variants, _STEPPING)
            best = min(series.variants, key=self._rank)
        return self._confirm(best)

    def _scout(self, kept: Sequence[Series]) -> Series:
        """The largest step shows most clearly whether a number is one to change, and which way."""
        for share in _SCOUTING:
            self._play_round([series.variants[-1] for series in kept], share)
            ranked = sorted(kept, key=self._promise)
            kept = ranked[: max(_FINALISTS, len(kept) // 2)]
            kept += [series for series in ranked[len(kept) :] if series.leads_back]
        return kept[0]

    def _play_round(self, variants: Sequence[Variant], share: float) -> None:
        """Brings them and the card as it is up to the same deals, and notes the gap of each.

        A gap counts toward the side that the card is off, so one below zero has gone too far.
        """
        playing = self._as_it_is, *variants
        totals = [self._totals.setdefault(variant, Totals()) for variant in playing]
        each = (int(share * self._games) + sum(one.games for one in totals)) // len(playing)
        for variant, own in zip(playing, totals, strict=True):
            self._play((variant.pack,), self._deals[own.games : each], own)
        now, *rows = (
            self._reader.table(own, self._guide.table.id).row_of(self._card) for own in totals
        )
        for variant, row in zip(variants, rows, strict=True):
            left = 1 + (row.value - now.value) / self._guide.gap if row and now else inf
            self._gaps[variant] = left * abs(self._rating.gap)

    def _play(self, packs: tuple[Pack, ...], deals: Sequence[int], totals: Totals) -> None:
        plan = replace(self._plan, packs=packs, baseline=None)
        for batch in self._workers.run(partial(plan.play, deals), len(deals)):
            totals.add(batch)
            self._played += batch.games * len(packs)
            self._progress(batch.games * len(packs))

    def _promise(self, series: Series) -> tuple[float, bool, int]:
        """The least gap left. The way back is known to be fair, so it need only be in range.

        A tie goes to the smaller step if both are enough, and otherwise to the larger.
        """
        largest = series.variants[-1]
        left = self._gaps[largest] - self._rating.reach * series.leads_back
        return max(0, left), not series.leads_back, abs(largest.step) * (-1 if left > 0 else 1)

    def _rank(self, variant: Variant) -> tuple[float, int]:
        """In the inner half of the range any figure will do, so there the smallest step wins."""
        return max(abs(self._gaps[variant]), self._rating.reach / 2), abs(variant.step)

    def _confirm(self, best: Variant) -> SearchResult:
        """The best of many was probably lucky, so only deals that chose nothing are evidence."""
        first, tried = max(self._plan.games, self._deals[-1] + 1), len(self._gaps)
        games, totals = (self._games - self._played) // 2, Totals()
        deals = list(islice(self._plan.deals_with(self._card, first), games))
        self._play((self._as_it_is.pack, best.pack), deals, totals)
        if totals.games < games:
            return SearchResult("stopped")
        metric = self._rating.table.id
        fresh = self._rating.again(self._reader.table(totals, metric, 1))
        changes = self._reader.change(totals, metric)
        change = changes.row_of(self._card)
        if fresh is None or change is None or change.cases < FEWEST_JUDGED:
            return SearchResult("none", tried)
        if (outcome := outcome_of(self._rating, fresh, change)) == "none":
            return SearchResult(outcome, tried)
        return SearchResult(outcome, tried, best, fresh, changes, games)


def outcome_of(off: Rating, fresh: Rating, change: ReportRow) -> Outcome:
    """A version is nearer fair if it clearly moved the right way, and did not go too far."""
    sign = 1 if off.side == "high" else -1
    if not all(end is not None and sign * end < 0 for end in (change.low, change.high)):
        return "none"
    if fresh.is_in_range:
        return "fixes"
    is_clearly_nearer = abs(off.gap) - abs(fresh.gap) > Z * hypot(off.error, fresh.error)
    return "helps" if fresh.side == off.side or is_clearly_nearer else "none"
