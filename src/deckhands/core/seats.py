"""Helpers for seats, which are numbers from 0 in the engine and letters from A in the notation."""

from typing import Final

from mypy_extensions import i64

from deckhands.core.build import COMPILED

LETTERS: Final = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
CHANCE: Final = -1
NOBODY: Final = -1

MOST_SEATS: Final = 7
LARGEST_SET: Final = 12
"""The most seats, or places in a platoon, that `without` and `including` can take."""
_BY_BITS: Final[list[tuple[int, ...]]] = [()]
for _member in range(LARGEST_SET):
    _BY_BITS.extend([(*smaller, _member) for smaller in _BY_BITS])
_AFTER: Final[list[list[tuple[int, ...]]]] = [
    [(*range(seat + 1, players), *range(seat)) for seat in range(players)]
    for players in range(MOST_SEATS + 1)
]
_RIVALS: Final = [tuple([tuple(sorted(rivals)) for rivals in table]) for table in _AFTER]
ONLY: Final[list[tuple[int, ...]]] = [(seat,) for seat in range(MOST_SEATS)]
"""Each seat by itself, built once."""


def without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    """Those seats, which are in letter order, less that one."""
    bits: i64 = 0
    other: i64
    for other in seats:
        if other != seat:
            bits |= 1 << other
    return _BY_BITS[bits]


def including(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    bits: i64 = 1 << seat
    for other in seats:
        bits |= 1 << other
    return _BY_BITS[bits]


def is_among(seat: int, seats: tuple[int, ...]) -> bool:
    """As `in`, which does not compile well."""
    return any(other == seat for other in seats) if COMPILED else seat in seats


def letters(seats: tuple[int, ...]) -> list[str]:
    return [LETTERS[seat] for seat in seats]


def rivals_by_seat(players: int) -> tuple[tuple[int, ...], ...]:
    """For each seat, every other seat in letter order."""
    return _RIVALS[players]


def seats_after(seat: int, players: int) -> tuple[int, ...]:
    """Every other seat, in play order."""
    return _AFTER[players][seat]
