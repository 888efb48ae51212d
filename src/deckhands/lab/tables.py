"""Turns sums into tables, with an interval and a verdict for each row."""

from collections.abc import Collection, Mapping, Sequence
from math import sqrt
from typing import Final

from msgspec.structs import replace

from deckhands.core.text import capitalised
from deckhands.lab.inference import Z, holm, p_value, widened, wilson
from deckhands.lab.ladder import Rung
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
        zero = _zero(topic, found)
        rows = _judged({key: _row(topic, moments, zero) for key, moments in found.items()})
        return self._table(topic, "other" if version else "base", rows)

    def changes(self, topics: Sequence[Topic], cards: Collection[str] = ()) -> dict[str, Table]:
        """Rows are judged in three families: the changed `cards`, the other roles, and the rest."""
        expected = {ID + card for card in cards}
        families: list[dict[Key, tuple[Row, float]]] = [{}, {}, {}]
        for topic in topics:
            for key, tested in self._changes(topic).items():
                is_expected = topic.par != "" and key[1] in expected
                families[0 if is_expected else 1 if topic.id == "roles" else 2][key] = tested
        rows = {key: row for family in families for key, row in _judged(family).items()}
        return {
            topic.id: self._table(
                topic, "change", {key: row for key, row in rows.items() if key[0] == topic.id}
            )
            for topic in topics
        }

    def _changes(self, topic: Topic) -> dict[Key, tuple[Row, float]]:
        """The two versions share their deals, and the interval gains by that."""
        before, after, rows = self._sums.rows(0, topic.id), self._sums.rows(1, topic.id), {}
        zeros = _zero(topic, before), _zero(topic, after)
        # Two versions that differ at all might have differed in one more game, either way.
        unseen = 2 * topic.scale**2 if topic.unit == "share" and self._sums.differ else 0
        for key in before.keys() & after.keys():
            one, other = before[key], after[key]
            spread = _variance(one) + _variance(other) + unseen / one.cases / other.cases
            spread -= 2 * covariance(one, other, self._sums.joint(key))
            was, now = (one.mean - zeros[0]) / topic.scale, (other.mean - zeros[1]) / topic.scale
            error, games = sqrt(max(0, spread)) / topic.scale, min(one.games, other.games)
            row, chance = _about(now - was, error, games, other.cases, par=0.0)
            rows[key] = replace(row, before=was), chance
        return rows

    def _table(self, topic: Topic, version: Version, found: dict[Key, Row]) -> Table:
        rows = [
            replace(found[key], labels=tuple(map(self._label, key[1:])))
            for key in sorted(found, key=self._order)
        ]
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


def skill_table(rungs: Sequence[Rung], players: int) -> Table:
    par, tested = 1 / players, dict[Key, tuple[Row, float]]()
    for one in rungs:
        if one.games:
            row = Row((one.one, one.against), one.win_rate, one.low, one.high, one.games, par)
            error = (one.win_rate - one.low if one.win_rate > par else one.high - one.win_rate) / Z
            tested[row.labels] = row, p_value(one.win_rate - par, error)
    note = f"The wins of one bot at a table of {players}, where the others are a level below it."
    rows = tuple(_judged(tested).values())
    return Table("skill", "base", "How much skill matters", note, ("One", "Among"), "share", rows)


def _judged(tested: dict[Key, tuple[Row, float]]) -> dict[Key, Row]:
    """Each row comes with its chance, and gets a verdict if it stands among them all."""
    stands = holm([chance for _, chance in tested.values()])
    return {
        key: replace(row, verdict="high" if row.value > row.par else "low")
        if is_clear and row.par is not None
        else row
        for (key, (row, _)), is_clear in zip(tested.items(), stands, strict=True)
    }


def _zero(topic: Topic, found: dict[Key, Moments]) -> float:
    cases = sum(one.cases for one in found.values())
    return sum(one.total for one in found.values()) / max(1, cases) * (topic.par == "average")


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
