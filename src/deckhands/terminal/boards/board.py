"""The base class of boards, which show a seat's view as a drawing or as sentences."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Final, Generic, TypeVar

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text as Styled

from deckhands.client.language import shown
from deckhands.core.view import View
from deckhands.protocol.messages import MatchBegan, Player
from deckhands.terminal.formatting import card_list, level_name, styled
from deckhands.text.grammar import YOU
from deckhands.text.message import Text, message

ViewT = TypeVar("ViewT", bound=View)

BRASS: Final = "#e3b457"
WIDTH: Final = 78


class Clipped:
    """Text cut to a few rows, so that a hand of fifty cards leaves the table in place."""

    def __init__(self, text: Styled, rows: int) -> None:
        self._text = text
        self._rows = rows

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        rows = self._text.wrap(console, options.max_width)
        if len(rows) > self._rows:
            more = styled(message("terminal-shows-all"), "dim")
            rows[self._rows - 1].truncate(max(0, options.max_width - more.cell_len))
            rows[self._rows - 1].append(more)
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
    def headline(self, view: ViewT) -> Text:
        """How near the end is."""

    @abstractmethod
    def summary(self, view: ViewT) -> list[Text]:
        """What matters for a decision, in sentences that read well aloud."""

    @abstractmethod
    def details(self, view: ViewT) -> list[Text]:
        """Everything on the table, in sentences."""

    @abstractmethod
    def result(self, view: ViewT) -> list[Text]:
        """The final standings."""

    def cards(self, view: ViewT) -> RenderableType:
        holders = {
            player.role: message("terminal-a-bot", level=level_name(player.bot or ""))
            if player.person is None
            else player.name
            for player in self.players
        }
        if self.seat is not None:
            holders[view.seats[self.seat]] = YOU
        cards = self.match.cards
        return card_list(cards.pack, cards.faces, cards.notices, holders)

    def name(self, seat: int) -> Text:
        """With a capital. From a server it is plain text, so a sentence can ask for no form."""
        return message("terminal-you") if seat == self.seat else self.players[seat].name

    def counts(self, counts: Iterable[tuple[int, int]]) -> tuple[Text, ...]:
        """Each seat's name with its number."""
        return tuple(counted(self.name(seat), count) for seat, count in counts)

    def seat_label(self, view: View, seat: int) -> Styled:
        """A seat's name, marked if it has won or if the turn is its own."""
        mark = "★" if seat in view.winners else "▶" if seat == view.turn and not view.over else " "
        player = self.players[seat]
        is_away = player.person is not None and player.bot
        away = f"{shown(message('terminal-covered'))} " if is_away else ""
        name = styled(self.name(seat), "bold" if mark != " " else "")
        return Styled.assemble((mark, BRASS), " ", (away, "dim"), name)


def counted(name: Text, count: int) -> Text:
    return message("terminal-count", name=name, count=count)


def indented(text: Text) -> Text:
    return message("terminal-indented", text=text)


def widest(texts: Iterable[Styled], least: int) -> int:
    return max([least, *(text.cell_len for text in texts)])
