"""The lab's statistics: totals over games, confidence intervals and significance tests.

Totals are whole numbers, so they add up alike in any order.
"""

from collections.abc import Sequence
from math import erfc, sqrt
from operator import add
from typing import Final, NamedTuple, TypeAlias, TypeVar

Key: TypeAlias = tuple[str | int, ...]
"""A metric's id, then the labels of a row."""

Z: Final = 1.96  # for 95%
SIGNIFICANCE: Final = 0.05
FEWEST_JUDGED: Final = 30  # samples, below which an estimated error is itself too unsure


K = TypeVar("K")


class GameCounts:
    """One game's counts. For each key: the number of cases, their total, and the total at par."""

    def __init__(self) -> None:
        self.by_key: dict[Key, tuple[int, int, int]] = {}

    def add(self, key: Key, value: int, par: int = 0) -> None:
        cases, total, pars = self.by_key.get(key, (0, 0, 0))
        self.by_key[key] = cases + 1, total + value, pars + par


class Moments(NamedTuple):
    """Sums over games. The cases in one game are correlated, so each game counts as one sample."""

    games: int
    cases: int
    total: int
    par: int
    par_squared: int
    products: tuple[int, ...]  # as `_products` gives them

    @property
    def mean(self) -> float:
        return self.total / self.cases


class Totals:
    """Running sums for each version of a pack, and the products for the covariance between two."""

    def __init__(self) -> None:
        self.games = 0
        self.differ = False  # whether any count differed between the versions
        self._totals: dict[tuple[int, Key], tuple[int, ...]] = {}
        self._joint: dict[Key, tuple[int, ...]] = {}

    def add_game(self, versions: list[GameCounts]) -> None:
        self.games += 1
        for version, counts in enumerate(versions):
            for key, one in counts.by_key.items():
                _add(self._totals, (version, key), (1, *one, one[2] ** 2, *_products(one, one)))
        for other in versions[1:]:
            self.differ |= other.by_key != versions[0].by_key
            for key, one in versions[0].by_key.items():
                if key in other.by_key:
                    _add(self._joint, key, _products(one, other.by_key[key]))

    def add(self, other: "Totals") -> None:
        self.games += other.games
        self.differ |= other.differ
        for place, numbers in other._totals.items():
            _add(self._totals, place, numbers)
        for key, numbers in other._joint.items():
            _add(self._joint, key, numbers)

    def rows(self, version: int, metric: str) -> dict[Key, Moments]:
        return {
            key: Moments(games, cases, total, par, par_squared, tuple(products))
            for (own, key), (
                games,
                cases,
                total,
                par,
                par_squared,
                *products,
            ) in self._totals.items()
            if own == version and key[0] == metric
        }

    def joint(self, key: Key) -> tuple[int, ...]:
        return self._joint.get(key, (0, 0, 0, 0))


def covariance(one: Moments, other: Moments, products: tuple[int, ...]) -> float:
    """The covariance of two means. Given one twice, with its own products, it is the variance."""
    totals, total_cases, cases_total, cases = products
    mine, theirs = one.cases, other.cases
    exact = totals * mine * theirs - total_cases * other.total * mine
    exact += cases * one.total * other.total - cases_total * one.total * theirs
    return exact / (mine * theirs) ** 2


def _products(one: tuple[int, int, int], other: tuple[int, int, int]) -> tuple[int, ...]:
    return one[1] * other[1], one[1] * other[0], one[0] * other[1], one[0] * other[0]


def _add(totals: dict[K, tuple[int, ...]], key: K, numbers: tuple[int, ...]) -> None:
    totals[key] = tuple(map(add, totals[key], numbers)) if key in totals else numbers


def wilson(rate: float, size: float) -> tuple[float, float]:
    middle = (rate + Z**2 / (2 * size)) / (1 + Z**2 / size)
    half = Z * sqrt(rate * (1 - rate) / size + (Z / (2 * size)) ** 2) / (1 + Z**2 / size)
    return max(0.0, middle - half), min(1.0, middle + half)


def widened(error: float, games: int) -> float:
    """A standard error, made larger for a small sample by about as much as Student's t asks."""
    return error * sqrt(games / (games - 1)) * (1 + 1.2 / (games - 1) + 4.3 / (games - 1) ** 3)


def p_value(gap: float, error: float) -> float:
    return erfc(abs(gap) / error / sqrt(2)) if error > 0 else float(not gap)


def holm(p_values: Sequence[float]) -> list[bool]:
    """Which p-values pass Holm's test, which keeps any false alarm within `SIGNIFICANCE`."""
    stands = [False] * len(p_values)
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[place] * (len(p_values) - rank) > SIGNIFICANCE:
            break
        stands[place] = True
    return stands
