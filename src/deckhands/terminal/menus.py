"""Menus as data, shared by the full-screen game and the plain one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from deckhands.core.offers import Offer
from deckhands.protocol.messages import AnyUpdate, Play


@dataclass(frozen=True)
class Entry:
    """`choose` leads to another page or to a result. Without it, `detail` says why it is barred."""

    label: str
    detail: str = ""
    choose: "Callable[[], Outcome] | None" = None
    obvious: bool = False


@dataclass(frozen=True)
class Page:
    """A question with its entries, or with `typed` set, one that is answered in writing."""

    question: str
    entries: Sequence[Entry] = ()
    typed: "Callable[[str], Outcome] | None" = None


@dataclass(frozen=True)
class Done:
    result: object


Outcome: TypeAlias = Page | Done


class Walk:
    """A player's way through some pages, with the way back."""

    def __init__(self, first: Page) -> None:
        self._pages = [first]

    @property
    def page(self) -> Page:
        return self._pages[-1]

    @property
    def can_go_back(self) -> bool:
        return len(self._pages) > 1

    def go_back(self) -> None:
        if self.can_go_back:
            self._pages.pop()

    def go_to(self, page: Page) -> None:
        """Coming round to an earlier question replaces it, as after changing a setting."""
        questions = [earlier.question for earlier in self._pages]
        if page.question in questions:
            del self._pages[questions.index(page.question) :]
        self._pages.append(page)


def result(label: str, value: object, detail: str = "") -> Entry:
    return Entry(label, detail, partial(Done, value))


def offers_page(update: AnyUpdate) -> Page:
    """The way through an update's offers. The result is a `Play`."""
    return _page(update.prompt, update.offers, 0)


def _page(prompt: int, offers: Sequence[Offer], depth: int) -> Page:
    branches: dict[tuple[str, str], list[Offer]] = {}
    for offer in offers:
        part = offer.parts[depth]
        branches.setdefault((part.role, part.value), []).append(offer)
    entries = [_entry(prompt, branch, depth) for branch in branches.values()]
    return Page(offers[0].parts[depth].question, entries)


def _entry(prompt: int, branch: list[Offer], depth: int) -> Entry:
    first = branch[0]
    part = first.parts[depth]
    if all(offer.barred for offer in branch):
        return Entry(part.label, first.barred)
    same_stakes = all(offer.stakes == first.stakes for offer in branch)
    detail = f"{part.detail} {first.stakes if same_stakes else ''}".strip()
    if len(first.parts) == depth + 1:
        return Entry(part.label, detail, partial(Done, Play(prompt, first.move)), first.obvious)
    return Entry(part.label, detail, partial(_page, prompt, branch, depth + 1))
