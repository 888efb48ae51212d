"""Random streams that repeat on every platform and Python version."""

import random
from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

T = TypeVar("T")

_BITS: Final = 30  # the most that keeps to Python's fastest integers


class Rng:
    """One stream of a seed, or the operating system's randomness if the seed is None.

    Only the Mersenne Twister's raw output is used, since Python may change `choice` and `shuffle`.
    Among n options, the odds of each are true to within n parts in a billion.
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
        return self._source.getrandbits(_BITS) % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self._source.getrandbits(_BITS) % len(items)]

    def weighted(self, weights: Sequence[int]) -> int:
        """An index, each as likely as its weight."""
        mark = self._source.getrandbits(_BITS) % sum(weights)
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
