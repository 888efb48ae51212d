"""Random streams that repeat on every platform and Python version."""

import random
from collections.abc import Iterable, Sequence
from math import floor
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """One stream of a seed, or the operating system's randomness if the seed is None.

    Everything is derived from `random()`, the one method whose sequence Python promises to keep.
    """

    __slots__ = ("_source",)

    def __init__(self, seed: int | None = None, stream: str = "") -> None:
        self._source = random.SystemRandom() if seed is None else random.Random(f"{seed}/{stream}")

    def __getstate__(self) -> tuple[object, ...]:
        return () if isinstance(self._source, random.SystemRandom) else self._source.getstate()

    def __setstate__(self, state: tuple[object, ...]) -> None:
        self._source = random.Random(0) if state else random.SystemRandom()
        if state:
            self._source.setstate(state)

    def fraction(self) -> float:
        return self._source.random()

    def below(self, limit: int) -> int:
        return floor(self._source.random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[floor(self._source.random() * len(items))]

    def weighted(self, weights: Sequence[int]) -> int:
        """An index, each as likely as its weight."""
        mark = floor(self._source.random() * sum(weights))
        index = 0
        while mark >= weights[index]:
            mark -= weights[index]
            index += 1
        return index

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
