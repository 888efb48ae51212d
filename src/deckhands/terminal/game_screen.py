"""The screen of a game: the table, the menu of moves and the log."""

from functools import partial
from typing import Any, ClassVar, Final

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Static

from deckhands.client.connection import Connection
from deckhands.core.story import Line
from deckhands.protocol.messages import (
    AnyUpdate,
    Hold,
    MatchBegan,
    Notice,
    Play,
    Rematch,
    SetPace,
)
from deckhands.terminal.boards import board_for
from deckhands.terminal.boards.board import Board
from deckhands.terminal.menu_panel import MenuPanel
from deckhands.terminal.menus import Entry, Page, offers_page, result
from deckhands.terminal.reader_screen import ReaderScreen
from deckhands.terminal.rules_page import rules_page
from deckhands.terminal.speeds import SPEEDS
from deckhands.terminal.tones import story_text

_LINES_IN_SIGHT: Final = 60


class GameScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r,question_mark", "read('rules')", "Rules"),
        Binding("c", "read('cards')", "Cards"),
        Binding("t", "read('table')", "Table"),
        Binding("l", "read('log')", "Log"),
        Binding("s", "speed", "Speed"),
        Binding("p", "pause", "Pause"),
        Binding("q", "app.quit", "Quit (it is saved)"),
    ]

    def __init__(self, connection: Connection, speed: str) -> None:
        super().__init__()
        self.latest: AnyUpdate | None = None
        self._connection = connection
        self._speed = speed
        self._paused = False
        self._reading = False
        self._board: Board[Any] | None = None
        self._lines: list[Line] = []
        self._title = Static(classes="title")
        self._table = Static(id="table")
        self._menu = MenuPanel()
        self._story = Static()
        self._log = VerticalScroll(self._story, id="log", can_focus=False)
        self._lower = Horizontal(self._menu, self._log, id="lower")

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._table
        yield self._lower
        yield Footer()

    async def on_mount(self) -> None:
        await self._connection.send(SetPace(SPEEDS[self._speed]))
        self.run_worker(self._listen())

    async def _listen(self) -> None:
        while True:
            message = await self._connection.receive()
            if isinstance(message, MatchBegan):
                self._board, self._lines, self.latest = (
                    board_for(message),
                    [Line(message.goal)],
                    None,
                )
            elif isinstance(message, Notice):
                self._lines.append(Line(message.text, "notable"))
                self._draw_log()
            else:
                self._take_in(message)

    def _take_in(self, update: AnyUpdate) -> None:
        assert self._board is not None
        self.latest = update
        self._lines += update.lines
        if update.view.over:
            self._lines += map(Line, self._board.result(update.view))
        self._table.update(self._board.draw(update.view))
        self._draw_log()
        self._menu.show(_page(update))

    def _draw_log(self) -> None:
        self._story.update(story_text(self._lines[-_LINES_IN_SIGHT:]))
        self._log.anchor()

    def on_resize(self) -> None:
        self._draw_headings()

    async def on_menu_panel_turned(self) -> None:
        await self._hold_if_busy()

    async def on_menu_panel_finished(self, message: MenuPanel.Finished) -> None:
        if isinstance(message.result, Play | Rematch):
            self._paused = False
            await self._connection.send(message.result)
        elif isinstance(message.result, str) and self.latest is not None:
            self._menu.show(_page(self.latest))
            await self.action_read(message.result)
        else:
            self.app.exit()

    async def action_read(self, what: str) -> None:
        if self._board is None or self.latest is None:
            return
        board, view = self._board, self.latest.view
        content: RenderableType
        if what == "rules":
            content = rules_page(board.match.rules)
        elif what == "cards":
            content = board.cards(view)
        elif what == "table":
            content = Text("\n".join(board.details(view)))
        else:
            content = story_text(self._lines, spaced=True)
        self._reading = True
        await self._hold_if_busy()
        screen = ReaderScreen(f"The {what}", content, at_end=what == "log")
        self.app.push_screen(screen, self._done_reading)

    async def _done_reading(self, _: None) -> None:
        self._reading = False
        await self._hold_if_busy()

    async def action_speed(self) -> None:
        speeds = list(SPEEDS)
        self._speed = speeds[(speeds.index(self._speed) + 1) % len(speeds)]
        await self._connection.send(SetPace(SPEEDS[self._speed]))
        self._draw_headings()

    async def action_pause(self) -> None:
        self._paused = not self._paused
        await self._hold_if_busy()

    async def _hold_if_busy(self) -> None:
        choosing = self._menu.walk is not None and self._menu.walk.can_go_back
        await self._connection.send(Hold(self._paused or self._reading or choosing))
        self._draw_headings()

    def _draw_headings(self) -> None:
        if self._board is None or self.latest is None:
            return
        bots = "paused; p goes on" if self._paused else f"speed: {self._speed}"
        headline = self._board.headline(self.latest.view)
        title = f"{self._board.match.title} · {headline} · {bots}"
        if self.app.size.width < 80 or self.app.size.height < 24:
            title = "Please enlarge the window to 80 x 24"
        self._title.update(Text(title))
        walk = self._menu.walk
        self._lower.border_title = Content(walk.page.question if walk else self.latest.status)
        self._lower.set_class(self.latest.must_answer or self.latest.view.over, "your-move")


def _page(update: AnyUpdate) -> Page | None:
    if update.view.over:
        entries = [
            result("Look over the table", "table"),  # first, so that a stray key leaves the end up
            result("Play again", Rematch(), "The same table, newly dealt."),
            result("Quit", None, "The record of this game is kept."),
        ]
        return Page(update.status, entries)
    if not update.offers:
        return None
    moves = partial(offers_page, update)
    if update.must_answer:
        return moves()
    # Behind a harmless entry, so that a stray key spends nothing.
    return Page(update.status, [Entry("Pause and play", moves().question, moves)])
