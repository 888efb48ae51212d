"""The little statistics that the lab needs."""

from collections.abc import Sequence
from math import erfc, sqrt
from typing import Final

Z: Final = 1.96  # for 95%
DOUBT: Final = 0.05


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
    """Which of them stand, so that the chance of even one false alarm is at most `DOUBT`."""
    stands = [False] * len(p_values)
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[place] * (len(p_values) - rank) > DOUBT:
            break
        stands[place] = True
    return stands
