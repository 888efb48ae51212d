"""Turns sums into tables, with an interval and a verdict for each row."""

from collections.abc import Mapping
from math import sqrt
from typing import Final

from msgspec.structs import replace

from deckhands.core.text import capitalised
from deckhands.lab.inference import Z, holm, p_value, widened, wilson
from deckhands.lab.report import Row, Table, Version
from deckhands.lab.sums import Key, Moments, Sums, covariance
from deckhands.lab.topics import ALL, ID, Topic

_FEWEST_JUDGED: Final = 30  # games, below which an estimated error is itself too unsure


class Tabulator:
    def __init__(self, sums: Sums, role: str, names: Mapping[str, str]) -> None:
        self._sums, self._role, self._names = sums, role, names
        self._places = {ID + card: place for place, card in enumerate(names)}

    def table(self, topic: Topic, version: int) -> Table:
        found = self._sums.rows(version, topic.id)
        cases = sum(one.cases for one in found.values())
        zero = sum(one.total for one in found.values()) / max(1, cases) * (topic.par == "average")
        rows = {key: _row(topic, moments, zero) for key, moments in found.items()}
        return self._table(topic, "other" if version else "base", rows)

    def change(self, topic: Topic) -> Table:
        """The two versions share their deals, and the interval gains by that."""
        before, after, rows = self._sums.rows(0, topic.id), self._sums.rows(1, topic.id), {}
        for key in before.keys() & after.keys():
            one, other = before[key], after[key]
            spread = _variance(one) + _variance(other)
            spread -= 2 * covariance(one, other, self._sums.joint(key))
            gap, error = (other.mean - one.mean) / topic.scale, sqrt(max(0, spread)) / topic.scale
            rows[key] = _about(gap, error, min(one.games, other.games), other.cases, par=0.0)
        return self._table(topic, "change", rows)

    def _table(self, topic: Topic, version: Version, found: dict[Key, tuple[Row, float]]) -> Table:
        keys = sorted(found, key=self._order)
        rows = []
        for key, stands in zip(keys, holm([found[key][1] for key in keys]), strict=True):
            row = replace(found[key][0], labels=tuple(map(self._label, key[1:])))
            if stands and row.par is not None:
                row = replace(row, verdict="high" if row.value > row.par else "low")
            rows.append(row)
        if topic.is_ranked:
            rows.sort(key=lambda row: -row.value / (row.par or 1))
        title, *headings = (
            text.replace("ROLE", self._role) for text in (topic.title, *topic.headings)
        )
        heads = tuple(map(capitalised, headings))
        return Table(topic.id, version, title, topic.note, heads, topic.unit, tuple(rows))

    def _order(self, key: Key) -> list[tuple[int, str]]:
        """All first; then numbers by size, cards as the pack lists them, and words by letter."""
        return [
            (part, "") if isinstance(part, int) else (self._places.get(part, -(part == ALL)), part)
            for part in key[1:]
        ]

    def _label(self, part: str | int) -> str:
        return (
            self._names[part[1:]] if isinstance(part, str) and part in self._places else str(part)
        )


def _row(topic: Topic, one: Moments, zero: float) -> tuple[Row, float]:
    """With the chance of a gap from par that is as large, if there is none in truth."""
    scale = topic.scale
    value, error = (one.mean - zero) / scale, sqrt(_variance(one)) / scale
    if topic.unit == "number":
        return _about(value, error, one.games, one.cases, 0.0 if topic.par else None)
    size = min(one.cases, value * (1 - value) / error**2) if error else one.games
    row = Row((), value, *wilson(value, size), one.cases)
    if not topic.par:
        return row, 1.0
    # Wins are judged by how much they would vary at par, since a few games say little of that.
    gap = max(0.0, abs(one.total - one.par) - scale / 2)
    chance = p_value(gap, sqrt(scale * one.par - one.par_squared))
    return replace(row, par=one.par / one.cases / scale), chance


def _about(
    value: float, error: float, games: int, cases: int, par: float | None
) -> tuple[Row, float]:
    if games < 2:
        return Row((), value, None, None, cases, par), 1.0
    error = widened(error, games)
    chance = 1.0 if par is None or games < _FEWEST_JUDGED else p_value(value - par, error)
    return Row((), value, value - Z * error, value + Z * error, cases, par), chance


def _variance(one: Moments) -> float:
    return covariance(one, one, one.products)
