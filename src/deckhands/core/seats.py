"""Seats are numbers from 0 in the engine, and letters from A in the notation."""

from functools import cache
from typing import Final

LETTERS: Final = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
CHANCE: Final = -1
NOBODY: Final = -1


def letters(seats: tuple[int, ...]) -> list[str]:
    return [LETTERS[seat] for seat in seats]


@cache
def rivals_by_seat(players: int) -> tuple[tuple[int, ...], ...]:
    """For each seat, every other seat in letter order."""
    return tuple(tuple(sorted(seats_after(seat, players))) for seat in range(players))


def seats_after(seat: int, players: int) -> tuple[int, ...]:
    """Every other seat, in play order."""
    return (*range(seat + 1, players), *range(seat))
