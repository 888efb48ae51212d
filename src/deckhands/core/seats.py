"""Seats are numbers from 0 in the engine, and letters from A in the notation."""

from typing import Final

LETTERS: Final = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
CHANCE: Final = -1
NOBODY: Final = -1


def letters(seats: tuple[int, ...]) -> list[str]:
    return [LETTERS[seat] for seat in seats]


def seats_after(seat: int, players: int) -> tuple[int, ...]:
    """Every other seat, in play order."""
    return (*range(seat + 1, players), *range(seat))
