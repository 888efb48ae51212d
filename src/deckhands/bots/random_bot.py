"""The weakest level, in any game."""

from collections.abc import Sequence

from deckhands.bots.seat import Seat
from deckhands.core.moves import Move


class RandomBot:
    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        return seat.rng.choice(moves)
