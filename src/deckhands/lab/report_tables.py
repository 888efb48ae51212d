"""Turns an experiment's totals into tables, with an interval and a verdict for each row."""

from collections.abc import Collection, Mapping, Sequence
from math import sqrt

from msgspec.structs import replace

from deckhands.lab.ladder import LadderResult
from deckhands.lab.metrics import ALL, ALL_LABEL, ID, Metric
from deckhands.lab.report import ReportRow, ReportTable, Version
from deckhands.lab.statistics import (
    FEWEST_JUDGED,
    Key,
    Moments,
    Totals,
    Z,
    covariance,
    holm,
    p_value,
    widened,
    wilson,
)
from deckhands.text.message import Text, message


class Tabulator:
    def __init__(self, totals: Totals, names: Mapping[str, Text]) -> None:
        self._totals, self._names = totals, names
        self._places = {ID + card: place for place, card in enumerate(names)}

    def table(self, metric: Metric, place: int, version: Version = "base") -> ReportTable:
        """`place` is that of a pack among those that played each deal."""
        found = self._totals.rows(place, metric.id)
        zero = _zero(metric, found)
        rows = _judged({key: _row(metric, moments, zero) for key, moments in found.items()})
        return self._table(metric, version, rows)

    def changes(
        self, metrics: Sequence[Metric], cards: Collection[str] = ()
    ) -> dict[str, ReportTable]:
        """Rows are judged in three families: the changed `cards`, the other roles, and the rest."""
        expected = {ID + card for card in cards}
        families: list[dict[Key, tuple[ReportRow, float]]] = [{}, {}, {}]
        for metric in metrics:
            for key, tested in self._changes(metric).items():
                is_expected = metric.par != "" and key[1] in expected
                families[0 if is_expected else 1 if metric.id == "roles" else 2][key] = tested
        rows = {key: row for family in families for key, row in _judged(family).items()}
        return {
            metric.id: self._table(
                metric, "change", {key: row for key, row in rows.items() if key[0] == metric.id}
            )
            for metric in metrics
        }

    def _changes(self, metric: Metric) -> dict[Key, tuple[ReportRow, float]]:
        """A metric's changes. Both versions play the same deals, which narrows the interval."""
        before, after, rows = self._totals.rows(0, metric.id), self._totals.rows(1, metric.id), {}
        zeros = _zero(metric, before), _zero(metric, after)
        # Two versions that differ at all might have differed in one more game, either way.
        unseen = 2 * metric.scale**2 if metric.unit == "share" and self._totals.differ else 0
        for key in before.keys() & after.keys():
            one, other = before[key], after[key]
            spread = _variance(one) + _variance(other) + unseen / one.cases / other.cases
            spread -= 2 * covariance(one, other, self._totals.joint(key))
            was, now = (one.mean - zeros[0]) / metric.scale, (other.mean - zeros[1]) / metric.scale
            error, games = sqrt(max(0, spread)) / metric.scale, min(one.games, other.games)
            row, chance = _about(now - was, error, games, other.cases, par=0.0)
            if metric.unit == "share" and row.low is not None and row.high is not None:
                row = replace(row, low=max(-1.0, row.low), high=min(1.0, row.high))
            rows[key] = replace(row, before=was), chance
        return rows

    def _table(self, metric: Metric, version: Version, found: dict[Key, ReportRow]) -> ReportTable:
        rows = [
            replace(
                found[key],
                labels=tuple(self._label(metric, part) for part in key[1:]),
                cards=tuple(str(part).removeprefix(ID) for part in key if part in self._places),
            )
            for key in sorted(found, key=lambda key: self._order(metric, key))
        ]
        if metric.is_ranked:
            rows.sort(key=lambda row: -row.value / (row.par or 1))
        words = metric.title, metric.note, metric.headings
        return ReportTable(metric.id, version, *words, metric.unit, tuple(rows))

    def _order(self, metric: Metric, key: Key) -> list[tuple[int, str]]:
        """All first; then numbers by size, cards as the pack lists them, and words by English."""
        return [
            (part, "")
            if isinstance(part, int)
            else (self._places.get(part, -(part == ALL)), str(metric.labels.get(part, "")))
            for part in key[1:]
        ]

    def _label(self, metric: Metric, part: str | int) -> Text:
        if isinstance(part, int):
            return str(part)
        if part in self._places:
            return self._names[part.removeprefix(ID)]
        return ALL_LABEL if part == ALL else metric.labels[part]


class MetricReader:
    """Makes the table of any one metric, by its id, from any totals."""

    def __init__(self, metrics: Sequence[Metric], names: Mapping[str, Text]) -> None:
        self._metrics, self._names = {metric.id: metric for metric in metrics}, names

    def table(self, totals: Totals, metric: str, place: int = 0) -> ReportTable:
        return Tabulator(totals, self._names).table(self._metrics[metric], place)

    def change(self, totals: Totals, metric: str) -> ReportTable:
        return Tabulator(totals, self._names).changes([self._metrics[metric]])[metric]


def skill_table(rungs: Sequence[LadderResult], players: int) -> ReportTable:
    par, tested = 1 / players, dict[Key, tuple[ReportRow, float]]()
    for one in rungs:
        if one.games:
            levels = tuple(message("lab-level", level=name) for name in (one.one, one.against))
            row = ReportRow(levels, one.win_rate, one.low, one.high, one.games, par)
            error = (one.win_rate - one.low if one.win_rate > par else one.high - one.win_rate) / Z
            tested[one.one, one.against] = row, p_value(one.win_rate - par, error)
    title, note = message("lab-metric-skill"), message("lab-metric-skill-note", players=players)
    headings = message("lab-metric-one"), message("lab-metric-among")
    rows = tuple(_judged(tested).values())
    return ReportTable("skill", "base", title, note, headings, "share", rows)


def _judged(tested: dict[Key, tuple[ReportRow, float]]) -> dict[Key, ReportRow]:
    """Gives a verdict to each row whose p-value is significant after Holm's correction."""
    stands = holm([chance for _, chance in tested.values()])
    return {
        key: replace(row, verdict="high" if row.value > row.par else "low")
        if is_clear and row.par is not None
        else row
        for (key, (row, _)), is_clear in zip(tested.items(), stands, strict=True)
    }


def _zero(metric: Metric, found: dict[Key, Moments]) -> float:
    cases = sum(one.cases for one in found.values())
    return sum(one.total for one in found.values()) / max(1, cases) * (metric.par == "average")


def _row(metric: Metric, one: Moments, zero: float) -> tuple[ReportRow, float]:
    """A row, and the p-value of its gap from par."""
    scale = metric.scale
    value, error = (one.mean - zero) / scale, sqrt(_variance(one)) / scale
    if metric.unit == "number":
        return _about(value, error, one.games, one.cases, 0.0 if metric.par else None)
    size = min(one.cases, value * (1 - value) / error**2) if error else one.games
    row = ReportRow((), value, *wilson(value, size), one.cases)
    if not metric.par:
        return row, 1.0
    # Wins are judged by how much they would vary at par, since a few games say little of that.
    gap = max(0.0, abs(one.total - one.par) - scale / 2)
    chance = p_value(gap, sqrt(scale * one.par - one.par_squared))
    return replace(row, par=one.par / one.cases / scale), chance


def _about(
    value: float, error: float, games: int, cases: int, par: float | None
) -> tuple[ReportRow, float]:
    if games < 2:
        return ReportRow((), value, None, None, cases, par), 1.0
    error = widened(error, games)
    chance = 1.0 if par is None or games < FEWEST_JUDGED else p_value(value - par, error)
    return ReportRow((), value, value - Z * error, value + Z * error, cases, par), chance


def _variance(one: Moments) -> float:
    return covariance(one, one, one.products)
