"""Random streams that repeat on every platform, build and Python version."""

from collections.abc import Iterable, Sequence
from hashlib import blake2s
from secrets import randbits
from typing import Final, TypeVar

from mypy_extensions import i64, mypyc_attr

T = TypeVar("T")

_BITS: Final = 30  # the most that keeps to Python's fastest integers
_MASK: Final = (1 << _BITS) - 1
_MULTIPLIER: Final = 1_069_547_262  # times 2**30, less 1, is a safe prime: the period is near 2**59
_SYSTEM: Final = 0  # no seeded stream ever has this state


@mypyc_attr(serializable=True)
class Rng:
    """One stream of a seed, or the operating system's randomness if the seed is None.

    It is a multiply-with-carry generator, which is quick to start and to run, compiled or not.
    Among n options, the odds of each are true to within n parts in a billion.
    """

    __slots__ = ("_state",)

    def __init__(self, seed: int | None = None, stream: str = "") -> None:
        self._state: i64 = _SYSTEM
        if seed is not None:
            self._state = 1 + int.from_bytes(blake2s(f"{seed}/{stream}".encode()).digest()[:7])

    def _word(self) -> i64:
        state = self._state
        if state == _SYSTEM:
            return randbits(_BITS)
        low, carry = state & _MASK, state >> _BITS
        self._state = _MULTIPLIER * low + carry
        return low ^ carry

    def fork(self) -> "Rng":
        """A stream of its own, which this one decides."""
        child = Rng()
        if self._state != _SYSTEM:
            child._state = 1 + (self._word() << 26 ^ self._word())
        return child

    def fraction(self) -> float:
        return int(self._word()) / (_MASK + 1)

    def below(self, limit: int) -> int:
        if limit <= 0:
            raise ValueError("there is nothing to choose from")
        return self._word() % limit

    def choice(self, items: Sequence[T]) -> T:
        if isinstance(items, tuple):  # so that compiled code takes a short cut
            item: T = items[self.below(len(items))]
            return item
        return items[self.below(len(items))]

    def weighted(self, weights: list[int]) -> int:
        """An index, each as likely as its weight."""
        total = 0
        for weight in weights:
            total += weight
        mark, index = self.below(total), 0
        for weight in weights:
            mark -= weight
            if mark < 0:
                break
            index += 1
        return index

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
