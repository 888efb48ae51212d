"""Menus as data, shared by the full-screen game and the plain one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from os.path import expanduser
from pathlib import Path
from typing import TypeAlias

from deckhands.client.connection import UseLanguage
from deckhands.client.language import current_language
from deckhands.text.languages import language_names
from deckhands.text.message import Text, message


@dataclass(frozen=True)
class MenuEntry:
    """One choice. `choose` gives a page or a result. If it is None, `detail` says why not."""

    label: Text
    detail: Text = ""
    choose: "Callable[[], Outcome] | None" = None
    obvious: bool = False
    key: str = ""  # finds the entry again on a newer page, where its label would not


@dataclass(frozen=True)
class Page:
    """One menu: a question with its entries or, if `typed` is set, one that takes typed text."""

    question: Text
    entries: Sequence[MenuEntry] = ()
    typed: "Callable[[str], Outcome] | None" = None
    warning: Text = ""  # what follows from a yes, on a page that asks before destroying something


@dataclass(frozen=True)
class Done:
    result: object


Outcome: TypeAlias = Page | Done


class Walk:
    """The stack of pages that a player has opened, so that they can go back."""

    def __init__(self, first: Page) -> None:
        self._pages = [first]
        self.keys: list[Text] = []  # of the entries that led to each page after the first

    @property
    def page(self) -> Page:
        return self._pages[-1]

    @property
    def can_go_back(self) -> bool:
        return len(self._pages) > 1

    def go_back(self) -> None:
        if self.can_go_back:
            self._pages.pop()
            self.keys.pop()

    def retrace(self, keys: Sequence[Text]) -> None:
        """Repeats earlier choices that are still open, except any that would give a result."""
        for key in keys:
            entry = next((one for one in self.page.entries if key_of(one) == key), None)
            if entry and entry.choose and isinstance(page := entry.choose(), Page):
                self.go_to(page, key)

    def go_to(self, page: Page, key: Text = "") -> None:
        """Coming round to an earlier question replaces it, as after changing a setting."""
        if page.warning and [key_of(one) for one in self.page.entries[1:2]] == [key]:
            page = replace(page, entries=page.entries[::-1])  # or 2, typed twice, would say yes
        questions = [earlier.question for earlier in self._pages]
        if page.question in questions:
            del self._pages[questions.index(page.question) :]
        self._pages.append(page)
        self.keys = [*self.keys, key][: len(self._pages) - 1]


def key_of(entry: MenuEntry) -> Text:
    return entry.key or entry.label


def typed_path(typed: str) -> Path | None:
    """A path as people type or drop it, or None for nothing."""
    path = typed.strip().strip("'\"")
    return Path(expanduser(path)) if path else None  # noqa: PTH111 (never raises)


def result(label: Text, value: object, detail: Text = "") -> MenuEntry:
    return MenuEntry(label, detail, partial(Done, value))


def confirmation(question: Text, warning: Text, yes: MenuEntry, no: Callable[[], Outcome]) -> Page:
    entries = [MenuEntry(message("terminal-menu-no"), "", no, obvious=True), yes]
    return Page(question, entries, warning=warning)


def confirmed(label: Text, question: Text, warning: Text, yes: Text, value: object) -> MenuEntry:
    """An entry that destroys something, and so asks first."""
    ask = partial(confirmation, question, warning, result(yes, value), partial(Done, None))
    return MenuEntry(label, "", ask)


def languages_page() -> Page:
    entries = [
        MenuEntry(name, "", partial(Done, UseLanguage(tag)), tag == current_language())
        for tag, name in language_names().items()
    ]
    return Page(message("terminal-menu-which-language"), entries)
