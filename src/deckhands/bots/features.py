"""The protocol by which a game gives the networks its positions and moves as numbers, never ids."""

from collections.abc import Sequence
from typing import Any, ClassVar, Final, Protocol, TypeAlias, TypeVar

from deckhands.core.moves import Move
from deckhands.core.state import AnyState

StateT = TypeVar("StateT", bound=AnyState, contravariant=True)

SLOTS: Final = 12
MoveFeatures: TypeAlias = tuple[Move, int, tuple[float, ...]]
"""A move, its kind, and `SLOTS` numbers whose meaning depends on that kind."""


class Features(Protocol[StateT]):
    """Extracts the network's inputs for one match, reading only what the seat may know."""

    kinds: ClassVar[int]

    def context(self, state: StateT, seat: int) -> list[float]:
        """The position, from that seat's side."""

    def options(self, state: StateT, seat: int, moves: Sequence[Move]) -> list[MoveFeatures]:
        """The moves that are worth considering: at least one, and no two alike."""

    def lead(self, state: StateT, seat: int) -> float:
        """How far the seat is ahead of the table, mostly between -1 and 1."""


AnyFeatures: TypeAlias = Features[Any]
_ZEROS: Final = (0.0,) * SLOTS


def move_features(move: Move, kind: int, *numbers: float) -> MoveFeatures:
    return move, kind, numbers + _ZEROS[len(numbers) :]
