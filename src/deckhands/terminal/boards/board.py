"""What every game's board can do."""

from abc import ABC, abstractmethod
from typing import Final, Generic, TypeVar

from rich.console import RenderableType
from rich.text import Text

from deckhands.core.view import View
from deckhands.protocol.messages import MatchBegan
from deckhands.terminal.card_list import card_list

ViewT = TypeVar("ViewT", bound=View)

BRASS: Final = "#e3b457"


class Board(ABC, Generic[ViewT]):
    def __init__(self, match: MatchBegan) -> None:
        self.match = match
        self.faces = {face.id: face for face in match.cards}

    @abstractmethod
    def draw(self, view: ViewT) -> RenderableType:
        """The table at a glance, in at most 13 rows of 78 columns."""

    @abstractmethod
    def headline(self, view: ViewT) -> str:
        """How near the end is."""

    @abstractmethod
    def summary(self, view: ViewT) -> list[str]:
        """What matters for a decision, in sentences that read well aloud."""

    @abstractmethod
    def details(self, view: ViewT) -> list[str]:
        """Everything on the table, in sentences."""

    def cards(self, view: ViewT) -> RenderableType:
        holders = {
            role: f"the {player.bot} bot" if player.bot else "you"
            for role, player in zip(view.seats, self.match.players, strict=True)
        }
        return card_list(self.match.pack, self.match.cards, holders)

    def name(self, seat: int) -> str:
        return "You" if seat == self.match.seat else self.match.players[seat].name

    def seat_label(self, view: View, seat: int) -> Text:
        """A seat's name, marked if it has won or if the turn is its own."""
        mark = "★" if seat in view.winners else "▶" if seat == view.turn and not view.over else " "
        return Text.assemble((mark, BRASS), " ", (self.name(seat), "bold" if mark != " " else ""))
