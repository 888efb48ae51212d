"""What the full screen's screens share: the bar of keys, and switching the language."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Final, NamedTuple, cast

from rich.console import RenderableType
from rich.style import Style
from rich.text import Text as Styled
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from deckhands.client.connection import UseLanguage
from deckhands.client.language import choose_language, current_language
from deckhands.terminal.boards.board import BRASS
from deckhands.terminal.formatting import styled
from deckhands.terminal.menu_panel import MenuPanel
from deckhands.terminal.menus import Page, languages_page
from deckhands.text.message import Text, message


class Key(NamedTuple):
    key: str  # as Textual names it
    use: Text
    name: Text = ""  # if it is not a letter


LANGUAGE_KEY: Final = Key("i", message("terminal-key-language"))
QUIT_KEY: Final = Key("q", message("terminal-key-quit"))
_ESCAPE: Final = message("terminal-key-name-escape")


class KeyBar(Static):
    """Textual's own footer cannot be reworded, and hides the keys that do not fit on one row."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._keys: Sequence[Key] = ()

    def show(self, keys: Sequence[Key]) -> None:
        self._keys = keys
        items, width = [*map(_item, keys)], self.app.size.width
        is_tight = Styled(" ").join(items).cell_len <= width < Styled("  ").join(items).cell_len + 1
        rows, gap = [Styled("" if is_tight else " ")], " " if is_tight else "  "
        for item in items:
            if item is items[0]:
                rows[-1].append(item)
            elif rows[-1].cell_len + len(gap) + item.cell_len <= width:
                rows[-1].append(gap).append(item)
            else:
                rows.append(Styled(" ").append(item))
        self.update(Styled("\n").join(rows))

    def on_resize(self) -> None:
        self.show(self._keys)

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)


def _item(key: Key) -> Styled:
    item = Styled.assemble(styled(key.name or key.key, f"bold {BRASS}"), " ", styled(key.use))
    item.stylize(Style(meta={"key": key.key}))
    return item


class WordedScreen(Screen[object]):
    """A screen on which the language can be switched. F2 works even where letters are typed."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("i,f2", "language")]

    def __init__(self) -> None:
        super().__init__()
        self._key_bar = KeyBar()

    def compose(self) -> ComposeResult:
        yield self._key_bar

    @on(events.Mount)
    def _word(self) -> None:
        self.reword()

    def keys_to_show(self) -> list[Key]:
        raise NotImplementedError

    def draw_keys(self) -> None:
        self._key_bar.show(self.keys_to_show())

    def reword(self) -> None:
        """Draws all its text again."""
        self.draw_keys()

    async def use_language(self, chosen: UseLanguage) -> None:
        """For a screen whose text comes from elsewhere."""

    async def cover(self, screen: "WordedScreen") -> None:
        self.app.push_screen(screen)

    async def action_language(self) -> None:
        await self.cover(LanguageScreen(languages_page()))


class MenuScreen(WordedScreen):
    """A screen that is only a menu. It closes with the menu's result."""

    def __init__(self, first: Page) -> None:
        super().__init__()
        self._first = first
        self._title = Static(classes="title")
        self._question = Static(id="setup-question")
        self._menu = MenuPanel()

    def compose(self) -> ComposeResult:
        yield from (self._title, self._question, self._menu)
        yield from super().compose()

    def on_mount(self) -> None:
        self._menu.show(self._first)

    def reword(self) -> None:
        super().reword()
        self._title.update(styled(message("terminal-how-to-choose")))
        self._menu.reword()

    def on_menu_panel_turned(self) -> None:
        if (page := self._menu.page) is not None:
            self._question.update(styled(page.question))

    async def on_menu_panel_finished(self, event: MenuPanel.Finished) -> None:
        await self.finish(event.result)

    async def finish(self, result: object) -> None:
        self.dismiss(result)


class LanguageScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("i,f2,q", "dismiss")]

    def keys_to_show(self) -> list[Key]:
        return [Key("escape", message("terminal-key-back"), _ESCAPE)]

    def on_menu_panel_left(self) -> None:
        self.dismiss()

    async def finish(self, result: object) -> None:
        chosen = cast(UseLanguage, result)
        is_new = chosen.language != current_language()
        choose_language(chosen.language)
        for screen in self.app.screen_stack[:-1] if is_new else ():
            if isinstance(screen, WordedScreen):
                screen.reword()
                await screen.use_language(chosen)
        self.dismiss()


class ReaderScreen(WordedScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q,r,c,t,l,question_mark,enter", "dismiss"),
        Binding("pagedown,space", "page(1)"),
        Binding("pageup", "page(-1)"),
    ]

    def __init__(self, title: Text, content: Callable[[], RenderableType], at_end: bool) -> None:
        super().__init__()
        self._heading, self._content, self._at_end = title, content, at_end
        self._title, self._matter = Static(classes="title"), Static()
        self._scroll = VerticalScroll(self._matter, id="reading")

    def compose(self) -> ComposeResult:
        yield from (self._title, self._scroll)
        yield from super().compose()

    def keys_to_show(self) -> list[Key]:
        return [
            Key("escape", message("terminal-menu-back-to-game"), _ESCAPE),
            Key("pagedown", message("terminal-key-down"), message("terminal-key-name-down")),
            Key("pageup", message("terminal-key-up"), message("terminal-key-name-up")),
            LANGUAGE_KEY,
        ]

    def reword(self) -> None:
        super().reword()
        self._title.update(styled(self._heading))
        self._matter.update(self._content())
        if self._at_end:
            self._scroll.scroll_end(animate=False)

    def action_page(self, pages: int) -> None:
        self._scroll.scroll_relative(y=pages * (self._scroll.size.height - 1), animate=False)
