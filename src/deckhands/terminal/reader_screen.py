"""A page to read over the game: the rules, the cards, the whole table or the whole log."""

from typing import ClassVar

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Static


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
