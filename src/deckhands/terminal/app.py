"""The full-screen terminal game, and its first screen, which chooses a game."""

import os
from collections.abc import Sequence
from typing import ClassVar, Final, cast

from rich.segment import Segment
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme
from textual.widgets import Static

from deckhands.client.connection import Connection
from deckhands.protocol.settings import Speed
from deckhands.terminal.boards.board import BRASS
from deckhands.terminal.formatting import styled
from deckhands.terminal.game_screen import GameScreen
from deckhands.terminal.menus import Page
from deckhands.terminal.screens import LANGUAGE_KEY, QUIT_KEY, Key, MenuScreen
from deckhands.terminal.text_direction import isolated
from deckhands.text.message import message

_THEME: Final = Theme(
    name="deckhands",
    primary=BRASS,
    accent=BRASS,
    secondary="#6fb3d9",
    foreground="#efe6d2",
    background="#0c1f30",
    surface="#0c1f30",
    panel="#17364f",
)


class _IsolateUsersText(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=isolated(segment.text)) for segment in segments]


_ISOLATE: Final = _IsolateUsersText()


class DeckhandsApp(App[None]):
    CSS_PATH = "app.tcss"
    TITLE = "Deckhands"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, start: Connection | Page, speed: Speed | None) -> None:
        """`start` is a connection to a table, or the first page of the menus that make one."""
        # With the terminal's own colours, Textual answers NO_COLOR with none, instead of greys.
        super().__init__(ansi_color=bool(os.environ.get("NO_COLOR")))
        self.connection: Connection | None = None
        self._start = start
        self._speed = speed

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), _ISOLATE]

    def on_mount(self) -> None:
        self.register_theme(_THEME)
        self.theme = _THEME.name
        if isinstance(self._start, Page):
            self.push_screen(SetupScreen(self._start), self._sit_down)
        else:
            self._sit_down(self._start)

    def _sit_down(self, connection: object) -> None:
        self.connection = cast(Connection, connection)
        self.push_screen(GameScreen(self.connection, self._speed))


class SetupScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q", "app.quit")]

    def __init__(self, first: Page) -> None:
        super().__init__(first)
        self._notice = Static(id="notice")

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._notice

    def keys_to_show(self) -> list[Key]:
        return [LANGUAGE_KEY, QUIT_KEY]

    def reword(self) -> None:
        super().reword()
        self._notice.update(styled(message("terminal-unofficial")))
