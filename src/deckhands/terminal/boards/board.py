"""The base class of boards, which show a seat's view as a drawing or as sentences."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Final, Generic, TypeVar

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from deckhands.core.view import View
from deckhands.protocol.messages import MatchBegan, Player
from deckhands.terminal.formatting import card_list

ViewT = TypeVar("ViewT", bound=View)

BRASS: Final = "#e3b457"
WIDTH: Final = 78


class Clipped:
    """Text cut to a few rows, so that a hand of fifty cards leaves the table in place."""

    def __init__(self, text: Text, rows: int) -> None:
        self._text = text
        self._rows = rows

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        rows = self._text.wrap(console, options.max_width)
        if len(rows) > self._rows:
            more = "… t shows all"
            rows[self._rows - 1].truncate(options.max_width - len(more))
            rows[self._rows - 1].append(more, "dim")
        yield from rows[: self._rows]


class Board(ABC, Generic[ViewT]):
    def __init__(self, match: MatchBegan, players: Sequence[Player]) -> None:
        self.match = match
        self.title = match.cards.title
        self.players = players
        self.seat = match.seats[-1]  # None for an onlooker
        self.faces = {face.id: face for face in match.cards.faces}

    @abstractmethod
    def draw(self, view: ViewT) -> RenderableType:
        """The table at a glance, in at most 13 rows of `WIDTH` columns."""

    @abstractmethod
    def headline(self, view: ViewT) -> str:
        """How near the end is."""

    @abstractmethod
    def summary(self, view: ViewT) -> list[str]:
        """What matters for a decision, in sentences that read well aloud."""

    @abstractmethod
    def details(self, view: ViewT) -> list[str]:
        """Everything on the table, in sentences."""

    @abstractmethod
    def result(self, view: ViewT) -> list[str]:
        """The final standings."""

    def cards(self, view: ViewT) -> RenderableType:
        holders = {
            player.role: f"the {player.bot} bot" if player.person is None else player.name
            for player in self.players
        }
        if self.seat is not None:
            holders[view.seats[self.seat]] = "you"
        cards = self.match.cards
        return card_list(cards.pack, cards.faces, cards.notices, holders)

    def name(self, seat: int) -> str:
        return "You" if seat == self.seat else self.players[seat].name

    def seat_label(self, view: View, seat: int) -> Text:
        """A seat's name, marked if it has won or if the turn is its own."""
        mark = "★" if seat in view.winners else "▶" if seat == view.turn and not view.over else " "
        player = self.players[seat]
        away = "(bot) " if player.person is not None and player.bot else ""
        name = self.name(seat), "bold" if mark != " " else ""
        return Text.assemble((mark, BRASS), " ", (away, "dim"), name)
