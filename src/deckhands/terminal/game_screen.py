"""The screen of a game: the table, the menu of moves and the log."""

import math
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Final, cast, get_args

from rich.cells import cell_len
from rich.console import RenderableType
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from deckhands.client.connection import AskHint, Connection, Request, UseLanguage
from deckhands.client.language import shown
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
from deckhands.terminal.formatting import rules_page, speed_name, story_text, styled, styled_lines
from deckhands.terminal.game_menus import Action, current_page, options_page
from deckhands.terminal.menu_panel import MenuPanel
from deckhands.terminal.menus import Page
from deckhands.terminal.screens import LANGUAGE_KEY, QUIT_KEY, Key, ReaderScreen, WordedScreen
from deckhands.text.message import Text, message

_LINES_IN_SIGHT: Final = 60
_NARROWEST_LOG: Final = 24
_SECONDS_BETWEEN_COUNTS: Final = 0.25
_KEYS: Final = (
    Key("r", message("terminal-key-rules")),
    Key("c", message("terminal-key-cards")),
    Key("t", message("terminal-key-table")),
    Key("l", message("terminal-key-log")),
    Key("h", message("terminal-key-hint")),
    Key("s", message("terminal-key-speed")),
    Key("p", message("terminal-key-pause")),
    Key("o", message("terminal-key-options")),
    LANGUAGE_KEY,
    QUIT_KEY,
)


class GameScreen(WordedScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r,question_mark", "read('rules')"),
        Binding("c", "read('cards')"),
        Binding("t", "read('table')"),
        Binding("l", "read('log')"),
        Binding("h", "hint"),
        Binding("s", "speed"),
        Binding("p", "pause"),
        Binding("o", "options"),
        Binding("w", "wait"),
        Binding("q", "app.quit"),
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
        self._last_choices: Sequence[Text] = ()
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
        yield from super().compose()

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

    async def _take_in(self, news: TableMessage) -> None:
        here = self.here
        if here.take_in(news) or isinstance(news, Welcome):
            self._draw_log()
        if isinstance(news, Notice) and news.topic == "move-link":
            # The log would break the link.
            await self._read(message("terminal-read-link"), partial(styled, news.text))
        if isinstance(news, TableState):
            self.draw_keys()
        if isinstance(news, Welcome):
            self._holds = False  # a hold ends with its connection
        if isinstance(news, Cards) or (isinstance(news, Update) and not news.first):
            self._renew_reader()
        if isinstance(news, Ack | Cards | MatchBegan | Welcome) and self._menu.walk is None:
            return
        if isinstance(news, Update):
            self._updated_at = time.monotonic()
        self._draw_table()
        if isinstance(news, Refusal) and self._last_choices:
            self._menu.show(self._page(), self._last_choices)  # what is left of a refused move
            self._last_choices = ()
        else:
            self._menu.renew(self._page())
        await self._keep_time()

    def keys_to_show(self) -> list[Key]:
        """Only those that this player may use."""
        actions = {"h": "hint", "s": "speed", "p": "pause"}
        return [one for one in _KEYS if self.check_action(actions.get(one.key, ""), ())]

    def reword(self) -> None:
        super().reword()
        self._menu.reword()
        self._draw_log()
        self._draw_table()
        self._draw_headings()

    async def use_language(self, chosen: UseLanguage) -> None:
        self.here.note_new_language()
        await self._connection.send(chosen)

    def _renew_reader(self) -> None:
        """A server's text in a new language comes only after the switch."""
        if isinstance(top := self.app.screen, ReaderScreen):
            top.call_later(top.reword)

    def _draw_log(self) -> None:
        self._story.update(story_text(self.here.lines[-_LINES_IN_SIGHT:]))
        self._log.anchor()

    def _draw_table(self) -> None:
        here = self.here
        if here.board is not None and here.latest is not None:
            self._table.update(here.board.draw(here.latest.view))
        elif not here.in_play:
            self._table.update(styled_lines(here.lobby()))
        self.set_class(here.board is None, "lobby")

    def _page(self) -> Page | None:
        return options_page(self.here) if self._in_options else current_page(self.here)

    def on_resize(self) -> None:
        self._share_the_width()
        self._draw_headings()

    async def on_menu_panel_turned(self) -> None:
        self._share_the_width()
        await self._keep_time()

    def _share_the_width(self) -> None:
        """The log gives way to long entries, whose ends hold their numbers."""
        spare = self.app.size.width - self._menu.width_needed
        self._log.styles.max_width = max(_NARROWEST_LOG, spare)

    def on_menu_panel_left(self) -> None:
        if self._in_options:
            self.action_options()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        table = self.here.table
        if action == "hint":
            return self.here.may_ask_hint
        return action not in ("speed", "pause") or table is None or table.host in table.you

    async def on_menu_panel_finished(self, event: MenuPanel.Finished) -> None:
        chosen, self._in_options = event.result, False
        self._last_choices = event.keys if isinstance(chosen, Play) else ()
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
        if self.here.cards is not None:
            title = message(f"terminal-read-{what}")
            await self._read(title, partial(self._reading_matter, what), at_end=what == "log")

    def _reading_matter(self, what: str) -> RenderableType:
        here = self.here
        if what == "rules":
            return rules_page(here.cards.rules if here.cards else "")
        if what == "cards":
            return here.card_list()
        if what == "table":
            return styled_lines(here.details())
        return story_text(here.lines, spaced=True)

    async def _read(
        self, title: Text, content: Callable[[], RenderableType], at_end: bool = False
    ) -> None:
        await self.cover(ReaderScreen(title, content, at_end))

    async def cover(self, screen: WordedScreen) -> None:
        self._reading = True
        await self._keep_time()
        self.app.push_screen(screen, self._done_reading)

    async def _done_reading(self, _: object) -> None:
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
        title = self._heading(with_game=True)
        if cell_len(shown(title)) > self.app.size.width - 2:
            title = self._heading(with_game=False)
        if self.here.is_offline:
            title = message("terminal-offline")
        if self.app.size.width < 80 or self.app.size.height < 24:
            title = message("terminal-too-small")
        self._title.update(styled(title))
        self._draw_question()

    def _heading(self, with_game: bool) -> Text:
        here = self.here
        parts: list[Text] = (
            [message("terminal-code", code=here.welcome.code)] if here.welcome else []
        )
        board, latest, table = here.board, here.latest, here.table
        if board is not None and latest is not None and table is not None:
            speed = message("terminal-pace", speed=speed_name(table.settings.speed))
            pace = message("terminal-paused") if table.phase == "paused" else speed
            parts += [*[board.title] * with_game, board.headline(latest.view), pace]
        return _dotted(parts) or message("terminal-connecting")

    def _draw_question(self) -> None:
        update, walk = self.here.latest, self._menu.walk
        parts = [walk.page.question if walk else update.status if update else ""]
        if self._in_options and update is not None and update.must_answer:
            parts.append(message("terminal-your-move-waits"))
        if (
            update is not None
            and (clock := update.auto or update.clock)
            and not self.here.is_offline
        ):
            left = max(0, math.ceil(clock.left - (time.monotonic() - self._updated_at)))
            parts.insert(0, message("terminal-clock", seconds=left, auto=bool(update.auto)))
        if self._lower.border_title != (title := Content(_dotted(parts))).markup:
            self._lower.border_title = title
        self._lower.set_class(update is None or update.must_answer or update.view.over, "your-move")


def _dotted(parts: Sequence[Text]) -> str:
    return " · ".join(map(shown, parts))
