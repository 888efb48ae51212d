"""What games are boiled down to: sums of whole numbers, which add up alike in any order."""

from operator import add
from typing import NamedTuple, TypeAlias, TypeVar

K = TypeVar("K")

Key: TypeAlias = tuple[str | int, ...]
"""A topic's id, then the labels of a row."""


class Notes:
    """Of one game: for each key, how many cases there were, their total, and the total at par."""

    def __init__(self) -> None:
        self.by_key: dict[Key, tuple[int, int, int]] = {}

    def add(self, key: Key, value: int, par: int = 0) -> None:
        cases, total, pars = self.by_key.get(key, (0, 0, 0))
        self.by_key[key] = cases + 1, total + value, pars + par


class Moments(NamedTuple):
    """Sums over games. The cases of one game go together, so each game counts as one sample."""

    games: int
    cases: int
    total: int
    par: int
    par_squared: int
    products: tuple[int, ...]  # as `_products` gives them

    @property
    def mean(self) -> float:
        return self.total / self.cases


class Sums:
    """For each version of a pack; and the products that tell how far two went together."""

    def __init__(self) -> None:
        self.games = 0
        self.differ = False  # whether anything that was noted did, between the versions
        self._sums: dict[tuple[int, Key], tuple[int, ...]] = {}
        self._joint: dict[Key, tuple[int, ...]] = {}

    def add_game(self, versions: list[Notes]) -> None:
        self.games += 1
        for version, notes in enumerate(versions):
            for key, one in notes.by_key.items():
                _add(self._sums, (version, key), (1, *one, one[2] ** 2, *_products(one, one)))
        for other in versions[1:]:
            self.differ |= other.by_key != versions[0].by_key
            for key, one in versions[0].by_key.items():
                if key in other.by_key:
                    _add(self._joint, key, _products(one, other.by_key[key]))

    def add(self, other: "Sums") -> None:
        self.games += other.games
        self.differ |= other.differ
        for place, numbers in other._sums.items():
            _add(self._sums, place, numbers)
        for key, numbers in other._joint.items():
            _add(self._joint, key, numbers)

    def rows(self, version: int, topic: str) -> dict[Key, Moments]:
        return {
            key: Moments(games, cases, total, par, par_squared, tuple(products))
            for (own, key), (games, cases, total, par, par_squared, *products) in self._sums.items()
            if own == version and key[0] == topic
        }

    def joint(self, key: Key) -> tuple[int, ...]:
        return self._joint.get(key, (0, 0, 0, 0))


def covariance(one: Moments, other: Moments, products: tuple[int, ...]) -> float:
    """Of two means. With one of them twice, and its own products, it is that mean's variance."""
    totals, total_cases, cases_total, cases = products
    mine, theirs = one.cases, other.cases
    exact = totals * mine * theirs - total_cases * other.total * mine
    exact += cases * one.total * other.total - cases_total * one.total * theirs
    return exact / (mine * theirs) ** 2


def _products(one: tuple[int, int, int], other: tuple[int, int, int]) -> tuple[int, ...]:
    return one[1] * other[1], one[1] * other[0], one[0] * other[1], one[0] * other[0]


def _add(sums: dict[K, tuple[int, ...]], key: K, numbers: tuple[int, ...]) -> None:
    sums[key] = tuple(map(add, sums[key], numbers)) if key in sums else numbers
