"""The widget that shows any menu: its entries, and what the highlighted one means."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from rich.style import Style
from rich.text import Text as Styled
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.message import Message as Posted
from textual.strip import Strip
from textual.widgets import Input, OptionList, Static

from deckhands.core.errors import DeckhandsError
from deckhands.terminal.formatting import styled
from deckhands.terminal.menus import Done, MenuEntry, Outcome, Page, Walk, key_of
from deckhands.text.grammar import as_label
from deckhands.text.message import Text, message


class _Entries(OptionList):
    """The list of a menu's entries, with one row for each."""

    def render_line(self, y: int) -> Strip:
        """Reverse video shows the highlight even without colour; Textual drops it from CSS."""
        strip = super().render_line(y)
        is_highlighted = self.scroll_offset.y + y == self.highlighted
        return strip.apply_style(Style(reverse=True)) if is_highlighted else strip

    def on_resize(self) -> None:
        """The board above grows and shrinks, and must not push the highlight out of sight."""
        self.call_after_refresh(self.scroll_to_highlight)

    def on_click(self, event: events.Click) -> None:
        """The second half of a double click must not land on the page that the first one opened."""
        if event.chain > 1:
            event.prevent_default()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Pointing at an entry explains it, as the arrow keys do."""
        pointed_at = event.style.meta.get("option")
        if pointed_at is not None:
            self.highlighted = pointed_at


class MenuPanel(Vertical):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,backspace,left", "back", show=False),
        *(Binding(str(number), f"pick({number})", show=False) for number in range(1, 10)),
    ]

    @dataclass
    class Finished(Posted):
        result: object
        keys: Sequence[Text]  # of the choices that led to the last page

    class Left(Posted):
        """Posted when the player goes back from the first page."""

    class Turned(Posted):
        """Posted when another page is shown."""

    def __init__(self) -> None:
        super().__init__()
        self.walk: Walk | None = None
        self._came_from: dict[Text, int] = {}  # the entry last chosen for each question
        self._list = _Entries()
        self._input = Input(max_length=1000)
        self._detail = Static(id="detail")

    def compose(self) -> ComposeResult:
        yield self._list
        yield self._input
        yield self._detail

    @property
    def page(self) -> Page | None:
        return self.walk.page if self.walk else None

    @property
    def entries(self) -> Sequence[MenuEntry]:
        return self.walk.page.entries if self.walk else ()

    @property
    def width_needed(self) -> int:
        """For the longest entry that can be chosen, with the list's padding and scroll bar."""
        return max((_option(1, one).cell_len for one in self.entries if one.choose), default=0) + 3

    def show(self, page: Page | None, keys: Sequence[Text] = ()) -> None:
        """`keys` are choices to make again."""
        self.walk = None if page is None else Walk(page)
        if self.walk is not None:
            self.walk.retrace(keys)
        self._draw()

    def renew(self, page: Page | None) -> None:
        """Shows a newer page, keeping the player's place in it and anything half typed."""
        old, highlighted = self.walk, self._list.highlighted
        if old is None or page is None:
            if old or page:
                self.show(page)
            return
        self.walk = Walk(page)
        self.walk.retrace(old.keys)
        if _looks(self.walk) != _looks(old):
            self._draw()
            keys = [key_of(entry) for entry in self.entries]
            if self.walk.page.question == old.page.question and highlighted is not None:
                was = [*map(key_of, old.page.entries), None][highlighted]
                if was in keys:
                    self._list.highlighted = keys.index(was)

    def reword(self) -> None:
        """Keeps the player's place, and anything half typed."""
        highlighted, typed = self._list.highlighted, self._input.value
        self._draw()
        self._list.highlighted, self._input.value = highlighted, typed

    def action_back(self) -> None:
        if self.walk is not None and self.walk.can_go_back:
            self.walk.go_back()
            self._draw()
            self._list.highlighted = self._came_from.get(self.walk.page.question, 0)
        else:
            self.post_message(self.Left())

    def action_pick(self, number: int) -> None:
        if number <= len(self.entries):
            # A barred entry says why, and the highlight stays on one that can be chosen.
            self._detail.update(styled(self.entries[number - 1].detail))
            self._choose(number - 1)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        # A selection made on a page that has since gone must not land on its successor.
        if event.option in self._list.options:
            self._choose(event.option_index)

    def on_option_list_option_highlighted(self) -> None:
        self._explain()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self.walk is not None and (typed := self.walk.page.typed):
            self._follow(lambda: typed(event.value))

    def _choose(self, index: int) -> None:
        if index == len(self.entries):
            self.action_back()
        elif self.walk is not None and (choose := self.entries[index].choose):
            self._came_from[self.walk.page.question] = index
            self._follow(choose, key_of(self.entries[index]))

    def _follow(self, step: Callable[[], Outcome], key: Text = "") -> None:
        assert self.walk is not None
        try:
            outcome = step()
        except DeckhandsError as error:
            self._detail.update(styled(as_label(error.text), "bold #ff8a80"))
            return
        if isinstance(outcome, Done):
            self.post_message(self.Finished(outcome.result, self.walk.keys))
            self.show(None)
        else:
            self.walk.go_to(outcome, key)
            self._draw()

    def _draw(self) -> None:
        typed = self.walk is not None and self.walk.page.typed is not None
        options = [_option(number, entry) for number, entry in enumerate(self.entries, 1)]
        if self.walk is not None and self.walk.can_go_back:
            options.append(styled(message("terminal-menu-back"), "dim"))
        self._list.set_options(options)
        ranks = [(entry.obvious, entry.choose is not None) for entry in self.entries]
        self._list.highlighted = ranks.index(max(ranks)) if ranks else None
        self._input.display, self._input.value = typed, ""
        (self._input if typed else self._list).focus()
        self._explain()
        self.post_message(self.Turned())

    def _explain(self) -> None:
        details = dict(enumerate(entry.detail for entry in self.entries))
        index = self._list.highlighted
        detail = "" if index is None else details.get(index, "")
        self._detail.update(styled(detail or (self.walk.page.warning if self.walk else "")))


def _looks(walk: Walk) -> object:
    entries = [(entry.label, entry.detail, entry.choose is None) for entry in walk.page.entries]
    return walk.page.question, walk.page.warning, walk.can_go_back, entries


def _option(number: int, entry: MenuEntry) -> Styled:
    key = str(number) if number < 10 else " "
    if entry.choose is None:
        barred = message("terminal-menu-barred", choice=entry.label)
        return Styled.assemble(key, " ", styled(barred), style="dim")
    return Styled.assemble((key, "bold"), " ", styled(entry.label))
