"""Menus as numbered lines, answered on standard input."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from typing import Final, TypeAlias

from deckhands.core.errors import DeckhandsError
from deckhands.core.text import capitalised, quoted
from deckhands.terminal.menus import Done, Outcome, Page, Walk

Keys: TypeAlias = Mapping[str, Callable[[], None]]
"""Words that show something and then ask again. Their first letters do the same."""

_LONGEST_ANSWER: Final = 5000


class Quit(Exception):  # noqa: N818 (a request, and no error)
    """The player asked to leave, or the input ended."""


def ask(first: Page, keys: Keys | None = None) -> object:
    """Walk through menus to a result."""
    walk = Walk(first)
    while True:
        _show(walk.page)
        try:
            outcome = _answer(walk, keys or {})
        except DeckhandsError as error:
            print(capitalised(str(error)))
            continue
        if isinstance(outcome, Done):
            return outcome.result
        walk.go_to(outcome)


def how_to_answer(keys: Keys) -> str:
    words = ", ".join(f"{word[0]} for {word}" for word in (*keys, "why not", "back"))
    return f"Type a number, or {words}, q to quit."


def _show(page: Page) -> None:
    """Only the entries that can be chosen have numbers, and nothing is said twice running."""
    print(page.question)
    said = ""
    for number, entry in enumerate((entry for entry in page.entries if entry.choose), 1):
        detail = " ".join(entry.detail.splitlines())
        print(f"  {number}. {entry.label}{f' - {detail}' if detail not in ('', said) else ''}")
        said = detail
    if barred := [entry.label for entry in page.entries if not entry.choose]:
        print(f"  Not now: {', '.join(barred)}.")


def _why_not(page: Page) -> None:
    reasons = [f"{entry.label}: {entry.detail}" for entry in page.entries if not entry.choose]
    print("\n".join(reasons) or "Every choice is open.")


def _answer(walk: Walk, keys: Keys) -> Outcome:
    page = walk.page
    if page.typed:
        return page.typed(_read())
    shows: Keys = {**keys, "why": partial(_why_not, page)}
    choices = [entry.choose for entry in page.entries if entry.choose]
    while True:
        word = _read().lower().removesuffix(".")
        if word in ("q", "quit"):
            raise Quit
        if word in ("b", "back"):
            walk.go_back()
            return walk.page
        for key, show in shows.items():
            if word in (key, key[0]):
                show()
                return page
        for number, choose in enumerate(choices, 1):
            if word == str(number):
                return choose()
        if word not in ("", "?", "h", "help"):
            print(f"{quoted(word)} is not one of the choices, which go from 1 to {len(choices)}.")
        print(how_to_answer(keys))


def _read() -> str:
    print("> ", end="", flush=True)
    try:
        line = sys.stdin.readline(_LONGEST_ANSWER) if sys.stdin else ""
    except KeyboardInterrupt:
        line = ""
    if not line or not sys.stdin.isatty():
        print()
    if not line:
        raise Quit
    return line.strip()
