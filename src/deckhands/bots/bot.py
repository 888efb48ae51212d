"""What a bot is, and all that it is shown."""

from collections.abc import Sequence
from typing import Protocol

from deckhands.core.events import Event
from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.core.rng import Rng
from deckhands.core.view import View


class Seat:
    """A bot's window on a match. Views and events are built only if it asks for them."""

    __slots__ = ("_match", "game", "number", "pack", "rng")

    def __init__(self, match: Match, number: int, rng: Rng) -> None:
        self._match = match
        self.game = match.game
        self.pack = match.pack
        self.number = number
        self.rng = rng

    def view(self) -> View:
        return self._match.view(self.number)

    def events(self, since: int = 0) -> list[Event]:
        return self._match.events(self.number, since)


class Bot(Protocol):
    """One is made for each seat of each match."""

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        """Return one of `moves`. Where the seat need not move, `NOTHING` is among them."""


class RandomBot:
    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        return seat.rng.choice(moves)
