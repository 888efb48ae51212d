"""The screen of a game: the table, the menu of moves and the log."""

import math
import time
from collections.abc import Sequence
from typing import ClassVar, Final, cast, get_args

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Static

from deckhands.client.connection import AskHint, Connection, Request
from deckhands.core.errors import DeckhandsError
from deckhands.protocol.commands import Configure, Hold, Pause, Play, Wait
from deckhands.protocol.messages import (
    Ack,
    Cards,
    MatchBegan,
    Notice,
    TableMessage,
    TableState,
    Update,
    Welcome,
)
from deckhands.protocol.refusals import Refusal
from deckhands.protocol.settings import Changes, Speed
from deckhands.terminal.client_state import ClientState
from deckhands.terminal.formatting import rules_page, story_text
from deckhands.terminal.game_menus import Action, current_page, options_page
from deckhands.terminal.menu_panel import MenuPanel
from deckhands.terminal.menus import Page

_LINES_IN_SIGHT: Final = 60
_SECONDS_BETWEEN_COUNTS: Final = 0.25


class GameScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r,question_mark", "read('rules')", "Rules"),
        Binding("c", "read('cards')", "Cards"),
        Binding("t", "read('table')", "Table"),
        Binding("l", "read('log')", "Log"),
        Binding("h", "hint", "Hint"),
        Binding("s", "speed", "Speed"),
        Binding("p", "pause", "Pause"),
        Binding("o", "options", "Options"),
        Binding("w", "wait", "Wait", show=False),
        Binding("q", "app.quit", "Quit"),
    ]

    def __init__(self, connection: Connection, speed: Speed | None) -> None:
        super().__init__()
        self.here = ClientState()
        self._connection = connection
        self._first_speed = speed
        self._reading = False
        self._in_options = False
        self._holds = False
        self._waited_at: int | None = None  # a prompt
        self._updated_at = 0.0
        self._last_choices: Sequence[str] = ()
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
        if self._first_speed is not None:
            await self._connection.send(Configure(Changes(speed=self._first_speed)))
        self._menu.show(None)
        self.set_interval(_SECONDS_BETWEEN_COUNTS, self._draw_question)
        self.run_worker(self._listen())

    async def _listen(self) -> None:
        try:
            while True:
                await self._take_in(await self._connection.receive())
        except DeckhandsError:
            self.app.exit()  # closing the connection says why

    async def _take_in(self, message: TableMessage) -> None:
        here = self.here
        if here.take_in(message):
            self._story.update(story_text(here.lines[-_LINES_IN_SIGHT:]))
            self._log.anchor()
        if isinstance(message, Notice) and message.topic == "move-link":
            await self._read("Another device", Text(message.text))  # the log would break the link
        if isinstance(message, TableState):
            self.refresh_bindings()
        if isinstance(message, Welcome):
            self._holds = False  # a hold ends with its connection
        if isinstance(message, Ack | Cards | MatchBegan | Welcome) and self._menu.walk is None:
            return
        if isinstance(message, Update):
            self._updated_at = time.monotonic()
        if here.board is not None and here.latest is not None:
            self._table.update(here.board.draw(here.latest.view))
        elif not here.in_play:
            self._table.update(Text("\n".join(here.lobby())))
        self.set_class(here.board is None, "lobby")
        if isinstance(message, Refusal) and self._last_choices:
            self._menu.show(self._page(), self._last_choices)  # what is left of a refused move
            self._last_choices = ()
        else:
            self._menu.renew(self._page())
        await self._keep_time()

    def _page(self) -> Page | None:
        return options_page(self.here) if self._in_options else current_page(self.here)

    def on_resize(self) -> None:
        self._draw_headings()

    async def on_menu_panel_turned(self) -> None:
        await self._keep_time()

    def on_menu_panel_left(self) -> None:
        if self._in_options:
            self.action_options()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The footer shows only the keys that this player may use."""
        table = self.here.table
        if action == "hint":
            return self.here.may_ask_hint
        return action not in ("speed", "pause") or table is None or table.host in table.you

    async def on_menu_panel_finished(self, message: MenuPanel.Finished) -> None:
        chosen, self._in_options = message.result, False
        self._last_choices = message.keys if isinstance(chosen, Play) else ()
        if isinstance(chosen, Play):
            self.here.note_sent(chosen)
        self._menu.show(self._page())
        if chosen is Action.QUIT:
            self.app.exit()
        elif isinstance(chosen, Action):
            await self.action_read(chosen.name.lower())
        elif chosen is not None:
            await self._connection.send(cast(Request, chosen))

    async def action_read(self, what: str) -> None:
        here = self.here
        if here.cards is None:
            return
        content: RenderableType
        if what == "rules":
            content = rules_page(here.cards.rules)
        elif what == "cards":
            content = here.card_list()
        elif what == "table":
            content = Text("\n".join(here.details()))
        else:
            content = story_text(here.lines, spaced=True)
        await self._read(f"The {what}", content, at_end=what == "log")

    async def _read(self, title: str, content: RenderableType, at_end: bool = False) -> None:
        self._reading = True
        await self._keep_time()
        self.app.push_screen(ReaderScreen(title, content, at_end=at_end), self._done_reading)

    async def _done_reading(self, _: None) -> None:
        self._reading = False
        await self._keep_time()

    async def action_hint(self) -> None:
        await self._connection.send(AskHint())

    async def action_speed(self) -> None:
        if (table := self.here.table) is not None:
            speeds = get_args(Speed)
            speed = speeds[(speeds.index(table.settings.speed) + 1) % len(speeds)]
            await self._connection.send(Configure(Changes(speed=speed)))

    async def action_pause(self) -> None:
        if self.here.table is not None and self.here.in_play:
            await self._connection.send(Pause(self.here.table.phase != "paused"))

    def action_options(self) -> None:
        self._in_options = not self._in_options
        self._menu.show(self._page())

    async def action_wait(self) -> None:
        update = self.here.prompt
        if update and update.auto and update.seat is not None and update.prompt != self._waited_at:
            self._waited_at = update.prompt
            await self._connection.send(Wait(update.seat, update.prompt))

    async def _keep_time(self) -> None:
        """While the player reads or chooses, bots wait if they may, and nothing is automatic."""
        choosing = self._menu.walk is not None and self._menu.walk.can_go_back
        busy = self.here.in_play and (self._reading or self._in_options or choosing)
        if (holds := busy and self.here.plays_alone) != self._holds:
            self._holds = holds
            await self._connection.send(Hold(holds))
        if busy and not holds:
            await self.action_wait()
        self._draw_headings()

    def _draw_headings(self) -> None:
        here = self.here
        parts = [f"Table {here.welcome.code}"] if here.welcome else []
        board, latest, table = here.board, here.latest, here.table
        if board is not None and latest is not None and table is not None:
            pace = "paused" if table.phase == "paused" else f"speed: {table.settings.speed}"
            parts += [board.title, board.headline(latest.view), pace]
        title = " · ".join(parts) or "Connecting..."
        if here.is_offline:
            title = "The connection is lost. Your seat is kept, and we are trying again..."
        if self.app.size.width < 80 or self.app.size.height < 24:
            title = "Please enlarge the window to 80 x 24"
        self._title.update(Text(title))
        self._draw_question()

    def _draw_question(self) -> None:
        update, walk = self.here.latest, self._menu.walk
        question = walk.page.question if walk else update.status if update else ""
        if self._in_options and update is not None and update.must_answer:
            question += " · It is your move: o goes back to it"
        if (
            update is not None
            and (clock := update.auto or update.clock)
            and not self.here.is_offline
        ):
            left = max(0, math.ceil(clock.left - (time.monotonic() - self._updated_at)))
            question = f"{left} s{'; w waits' if update.auto else ''} · {question}"
        if self._lower.border_title != (title := Content(question)).markup:
            self._lower.border_title = title
        self._lower.set_class(update is None or update.must_answer or update.view.over, "your-move")


class ReaderScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q,r,c,t,l,question_mark,enter", "dismiss", "Back to the game"),
        Binding("pagedown,space", "page(1)", "Down"),
        Binding("pageup", "page(-1)", "Up"),
    ]

    def __init__(self, title: str, content: RenderableType, at_end: bool = False) -> None:
        super().__init__()
        self._title = title
        self._scroll = VerticalScroll(Static(content), id="reading")
        self._at_end = at_end

    def compose(self) -> ComposeResult:
        yield Static(self._title, classes="title")
        yield self._scroll
        yield Footer()

    def on_mount(self) -> None:
        if self._at_end:
            self._scroll.scroll_end(animate=False)

    def action_page(self, pages: int) -> None:
        self._scroll.scroll_relative(y=pages * (self._scroll.size.height - 1), animate=False)
