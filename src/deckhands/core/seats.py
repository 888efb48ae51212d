"""Seats are numbers from 0 in the engine, and letters from A in the notation."""

from functools import cache
from itertools import combinations
from typing import Final

LETTERS: Final = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
CHANCE: Final = -1
NOBODY: Final = -1

_MOST_SEATS: Final = 7
WITHOUT: Final = {
    seats: {seat: tuple(other for other in seats if other != seat) for seat in seats}
    for size in range(1, _MOST_SEATS + 1)
    for seats in combinations(range(_MOST_SEATS), size)
}
"""`WITHOUT[seats][seat]` is those seats less that one, built once."""


def letters(seats: tuple[int, ...]) -> list[str]:
    return [LETTERS[seat] for seat in seats]


@cache
def rivals_by_seat(players: int) -> tuple[tuple[int, ...], ...]:
    """For each seat, every other seat in letter order."""
    return tuple(tuple(sorted(seats_after(seat, players))) for seat in range(players))


def seats_after(seat: int, players: int) -> tuple[int, ...]:
    """Every other seat, in play order."""
    return (*range(seat + 1, players), *range(seat))
