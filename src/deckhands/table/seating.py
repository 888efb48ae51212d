"""Who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass

from deckhands.core.rng import Rng


@dataclass(frozen=True)
class Sitter:
    bot: str | None = None  # its level, or None for a person
    role: str | None = None  # the character or captain chosen, or None to be dealt one


def first_seating(sitters: Sequence[Sitter], rng: Rng) -> list[Sitter]:
    return rng.shuffled(sitters)


def rematch_seating(sitters: Sequence[Sitter], winner: int) -> list[Sitter]:
    """The last winner takes the last seat, and the circle keeps its order."""
    return [*sitters[winner + 1 :], *sitters[: winner + 1]]
