"""The screen that chooses a game."""

from typing import ClassVar, Final

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Footer, Static

from deckhands.terminal.menu_panel import MenuPanel
from deckhands.terminal.menus import Page

_NOTICE: Final = (
    "Unofficial. Sea of Lies is by Vinicius Szabo and Bruno Zinneck (Cordilheira Games and Mind's "
    "Vision). Cards and rules marked as house are ours."
)


class SetupScreen(Screen[object]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q", "app.quit", "Quit")]

    def __init__(self, first: Page) -> None:
        super().__init__()
        self._first = first
        self._question = Static(id="setup-question")
        self._menu = MenuPanel()

    def compose(self) -> ComposeResult:
        yield Static("Deckhands · arrows and Enter, a number, or a click", classes="title")
        yield self._question
        yield self._menu
        yield Static(Text(_NOTICE), id="notice")
        yield Footer()

    def on_mount(self) -> None:
        self._menu.show(self._first)

    def on_menu_panel_turned(self) -> None:
        if self._menu.walk is not None:
            self._question.update(Text(self._menu.walk.page.question))

    def on_menu_panel_finished(self, message: MenuPanel.Finished) -> None:
        self.dismiss(message.result)
