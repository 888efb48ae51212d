"""The `Bot` protocol and `BotError`. Users subclass `Bot`, so this module is never compiled."""

from collections.abc import Sequence
from typing import Protocol

from deckhands.bots.seat import Seat
from deckhands.core.errors import DeckhandsError
from deckhands.core.match import Match
from deckhands.core.moves import Move


class Bot(Protocol):
    """A program that chooses moves. One instance is made for each seat of each match."""

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        """Return one of `moves`. Where the seat need not move, `NOTHING` is among them."""


class BotError(DeckhandsError):
    """A user's bot raised or chose an illegal move. Save `match` for a record to reproduce it."""

    def __init__(self, message: str, match: Match) -> None:
        super().__init__(message, match)
        self.match = match

    def __str__(self) -> str:
        return str(self.args[0])
