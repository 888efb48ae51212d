"""Random streams that repeat on every platform, build and Python version."""

from collections.abc import Iterable, Sequence
from hashlib import blake2s
from operator import index
from secrets import randbits
from typing import Final, SupportsIndex, TypeVar

from mypy_extensions import i64, mypyc_attr

T = TypeVar("T")

_BITS: Final = 30  # the most that keeps to Python's fastest integers
_WORDS: Final = 1 << _BITS
_MASK: Final = _WORDS - 1
_SMALL: Final = 1 << 16
_FAIR_WORDS: Final = _WORDS - _SMALL  # for a small limit, none below this is ever rejected
_MULTIPLIER: Final = 1_069_547_262  # times 2**30, less 1, is a safe prime: the period is near 2**59
_SYSTEM: Final = 0  # no seeded stream ever has this state


@mypyc_attr(serializable=True)
class Rng:
    """One stream of a seed, or the operating system's randomness if the seed is None.

    It is a multiply-with-carry generator, which is quick to start and to run, compiled or not.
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
        """A new, separate stream that is seeded from this one."""
        child = Rng()
        if self._state != _SYSTEM:
            child._state = 1 + (self._word() << 26 ^ self._word())
        return child

    def fraction(self) -> float:
        return int(self._word()) / _WORDS

    def below(self, limit: SupportsIndex) -> int:
        """Any whole number from 0 up to `limit`, each as likely as the next."""
        return self._below(index(limit))  # compiled code would not take numpy's for an int

    def _below(self, limit: int) -> int:
        """For speed, `_word` is inlined for the common case: a seed and a small limit."""
        state = self._state
        if state == _SYSTEM or limit <= 0 or limit > _SMALL:
            return self._below_by_rejection(limit, self._word())
        low, carry = state & _MASK, state >> _BITS
        self._state = _MULTIPLIER * low + carry
        word = low ^ carry
        if word < _FAIR_WORDS:
            return word % limit
        return self._below_by_rejection(limit, word)

    def _below_by_rejection(self, limit: int, number: int) -> int:
        """Joins words to reach the limit. It starts again if the remainder would be biased."""
        if limit <= 0:
            raise ValueError("there is nothing to choose from")
        while True:
            span = _WORDS
            while span < limit:
                number, span = number << _BITS | int(self._word()), span << _BITS
            if number < span - span % limit:
                return number % limit
            number = int(self._word())

    def choice(self, items: Sequence[T]) -> T:
        if isinstance(items, tuple):  # so that compiled code takes a short cut
            item: T = items[self._below(len(items))]
            return item
        return items[self._below(len(items))]

    def weighted(self, weights: list[int]) -> int:
        """An index, each as likely as its weight."""
        total = 0
        for weight in weights:
            total += weight
        mark, place = self._below(total), 0
        for weight in weights:
            mark -= weight
            if mark < 0:
                break
            place += 1
        return place

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self._below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
