"""The client's state, built from a table's messages. The full-screen and plain games share it."""

from typing import Any

from rich.console import RenderableType

from deckhands.games.presenter import StoryLine
from deckhands.protocol.commands import Play
from deckhands.protocol.messages import (
    Ack,
    AnyUpdate,
    Cards,
    MatchBegan,
    Notice,
    Reaction,
    Said,
    TableMessage,
    TableState,
    Welcome,
)
from deckhands.protocol.refusals import Refusal
from deckhands.terminal import lobby
from deckhands.terminal.boards import board_for
from deckhands.terminal.boards.board import Board
from deckhands.terminal.formatting import card_list
from deckhands.terminal.table_menus import TableMenus
from deckhands.text.message import Text, message
from deckhands.text.user_text import printable


class ClientState:
    def __init__(self) -> None:
        self.welcome: Welcome | None = None  # a local table has none
        self.table: TableState | None = None
        self.board: Board[Any] | None = None
        self.latest: AnyUpdate | None = None
        self.lines: list[StoryLine] = []
        self.is_offline = False
        self._next_cards: Cards | None = None
        self._answered: int | None = None  # a prompt
        self._awaits_rewording = False

    def take_in(self, news: TableMessage) -> list[StoryLine]:
        """Applies a message, and returns the lines that it adds to the log."""
        lines = self._lines_for(news)
        self.lines += lines
        return lines

    def note_sent(self, play: Play) -> None:
        self._answered = play.prompt

    def note_new_language(self) -> None:
        """A server words its own text, so all of that will come again, after another welcome."""
        self._awaits_rewording = self.welcome is not None

    @property
    def cards(self) -> Cards | None:
        """Those of the match in play, or else of the next."""
        return self.board.match.cards if self.board and self.in_play else self._next_cards

    @property
    def in_play(self) -> bool:
        return self.table is not None and self.table.phase in ("playing", "paused")

    @property
    def is_over(self) -> bool:
        return self.latest is not None and self.latest.view.over

    @property
    def prompt(self) -> AnyUpdate | None:
        """The latest update, if it has offers that this player has not answered."""
        update = self.latest
        is_open = self.in_play and update and update.offers and update.prompt != self._answered
        return update if is_open else None

    @property
    def covered_person(self) -> int | None:
        """The player's id, while a bot plays their seat."""
        if self.board is None or self.board.seat is None or not self.in_play:
            return None
        player = self.board.players[self.board.seat]
        return player.person if player.bot else None

    @property
    def plays_alone(self) -> bool:
        table = self.table
        return table is not None and all(one.person in (None, *table.you) for one in table.players)

    @property
    def may_ask_hint(self) -> bool:
        people = [one.person for one in self.table.players if one.person] if self.table else []
        return self.in_play and self.plays_alone and len(people) == 1

    def pages(self) -> TableMenus | None:
        return TableMenus(self.table, self.cards) if self.table and self.cards else None

    def host_name(self) -> Text:
        people = self.table.people if self.table else ()
        names = (one.name for one in people if self.table and one.id == self.table.host)
        return next(names, message("terminal-table-a-host"))

    def lobby(self) -> list[Text]:
        table, cards = self.table, self.cards
        if self.welcome is None or table is None or cards is None:
            return []
        lines = [table.trouble, *lobby.invitation(self.welcome), lobby.who_is_here(table, cards)]
        lines.append(lobby.tally(table))
        if not self.in_play:
            lines.append(message("terminal-table-next", match=lobby.next_match(table, cards)))
        return list(filter(None, lines))

    def details(self) -> list[Text]:
        lines = self.board.details(self.latest.view) if self.board and self.latest else []
        return [*lines, *([""] if lines and self.welcome else []), *self.lobby()]

    def card_list(self) -> RenderableType:
        if self.board and self.latest:
            return self.board.cards(self.latest.view)
        cards = self.cards
        return card_list(cards.pack, cards.faces, cards.notices) if cards else ""

    def _lines_for(self, news: TableMessage) -> list[StoryLine]:
        match news:
            case Welcome():
                self.welcome = news
                if self._awaits_rewording:
                    self.board = self.latest = None
                    self.lines, self._awaits_rewording = [], False
            case Cards():
                self._next_cards = news
            case TableState():
                self._take_table(news)
            case MatchBegan():
                return self._begin(news)
            case Notice() | Refusal() | Reaction() | Said():
                return self._remark(news)
            case Ack():
                pass
            case _:
                return self._take_update(news)
        return []

    def _take_table(self, table: TableState) -> None:
        self.table = table
        if self.board is not None and table.match == self.board.match.match and table.players:
            self.board.players = table.players
        else:
            self.board = self.latest = None

    def _begin(self, match: MatchBegan) -> list[StoryLine]:
        assert self.table is not None
        is_new = self.board is None or match.first == 0
        self.board = board_for(match, self.table.players)
        if not is_new:
            return []
        self.latest = None
        self.lines = [] if match.match > 1 or self.welcome else self.lines
        waits = self.board.seat is None and any(
            one.plays for one in self.table.people if one.id in self.table.you
        )
        return [
            StoryLine(match.cards.goal),
            *[StoryLine(message("terminal-table-in-line"))] * waits,
        ]

    def _remark(self, news: Notice | Refusal | Reaction | Said) -> list[StoryLine]:
        if isinstance(news, Refusal):
            self._answered = None
        elif isinstance(news, Notice) and news.topic in ("offline", "online"):
            self.is_offline = news.topic == "offline"
        if not isinstance(news.text, str):
            return [StoryLine(news.text, "notable")]
        return [StoryLine(printable(text), "notable") for text in news.text.splitlines()]

    def _take_update(self, update: AnyUpdate) -> list[StoryLine]:
        if self.board is None or self.table is None or update.seat != self.board.seat:
            return []
        before, self.latest = self.latest, update
        lines = list(update.lines)
        if update.story and update.lines and (before is None or before.story != update.story):
            lines.append(StoryLine(message("terminal-quotation", text=update.story), "quiet"))
        if update.view.over and update.events:
            tally = lobby.tally(self.table) if self.welcome else ""
            lines += map(StoryLine, filter(None, [*self.board.result(update.view), tally]))
        return lines
