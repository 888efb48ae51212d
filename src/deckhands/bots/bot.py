"""What a bot is. Users subclass it, so this module is never compiled."""

from collections.abc import Sequence
from typing import Protocol

from deckhands.bots.seat import Seat
from deckhands.core.moves import Move


class Bot(Protocol):
    """One is made for each seat of each match."""

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        """Return one of `moves`. Where the seat need not move, `NOTHING` is among them."""
