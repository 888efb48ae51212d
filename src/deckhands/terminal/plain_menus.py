"""Menus as numbered lines, answered on standard input."""

import asyncio
import io
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Final, TypeAlias

from deckhands.core.errors import DeckhandsError
from deckhands.terminal.menus import Done, Page, Walk, key_of
from deckhands.terminal.text_direction import isolated
from deckhands.text.english import capitalised
from deckhands.text.user_text import quoted

Keys: TypeAlias = Mapping[str, Callable[[], None]]
"""Words that show something and then ask again. Their first letters do the same."""

LONGEST_ANSWER: Final = 5000


class Quit(Exception):  # noqa: N818 (a request, and no error)
    """The player asked to leave, or the input ended."""


class Dialogue:
    """Steps through menus as text, taking one typed line at a time."""

    def __init__(self, first: Page, keys: Keys, chosen: Sequence[str] = ()) -> None:
        self.walk = Walk(first)
        self.walk.retrace(chosen)
        self._keys = keys

    @property
    def page(self) -> Page:
        return self.walk.page

    def show(self) -> None:
        """Only the entries that can be chosen have numbers, and nothing is said twice running."""
        say(self.text())
        _prompt()

    def text(self) -> str:
        page, said = self.page, ""
        lines = [f"{page.question} {page.warning}".strip()]
        for number, entry in enumerate((entry for entry in page.entries if entry.choose), 1):
            detail = " ".join(entry.detail.splitlines())
            explained = f" - {detail}" if detail not in ("", said) else ""
            lines.append(f"  {number}. {entry.label}{explained}")
            said = detail
        if barred := [entry.label for entry in page.entries if not entry.choose]:
            lines.append(f"  Not now: {', '.join(barred)}.")
        return "\n".join(lines)

    def answer(self, line: str) -> Done | None:
        """The result, or None after asking again."""
        page, word = self.walk.page, line.lower().removesuffix(".")
        open_entries = [entry for entry in page.entries if entry.choose]
        numbered = {str(number): entry for number, entry in enumerate(open_entries, 1)}
        entry = numbered.get(word)
        step = partial(page.typed, line) if page.typed else entry.choose if entry else None
        try:
            outcome = step() if step else None
        except DeckhandsError as error:
            say(capitalised(str(error)))
        else:
            if isinstance(outcome, Done):
                return outcome
            if outcome is not None:
                self.walk.go_to(outcome, key_of(entry) if entry else "")
            elif not obey(word, {**self._keys, "why": self._why_not, "back": self.walk.go_back}):
                self._help(word, len(numbered))
                return None
        self.show()
        return None

    def _why_not(self) -> None:
        entries = self.page.entries
        reasons = [f"{entry.label}: {entry.detail}" for entry in entries if not entry.choose]
        say("\n".join(reasons) or "Every choice is open.")

    def _help(self, word: str, choices: int) -> None:
        if word not in ("", "?", "h", "help"):
            say(f"{quoted(word)} is not one of the choices, which go from 1 to {choices}.")
        print(how_to_answer(self._keys))
        _prompt()


def say(text: str, end: str = "\n") -> None:
    print(isolated(text), end=end, flush=True)


def obey(word: str, keys: Keys) -> bool:
    """Whether the word was one of the keys."""
    if word in ("q", "quit"):
        raise Quit
    for key, show in keys.items():
        if word in (key, key[0]):
            show()
            return True
    return False


def ask(first: Page) -> object:
    """Walk through menus to a result."""
    dialogue = Dialogue(first, {})
    dialogue.show()
    while (done := dialogue.answer(read_line())) is None:
        pass
    return done.result


def how_to_answer(keys: Keys) -> str:
    words = ", ".join(f"{word[0]} for {word}" for word in (*keys, "why not", "back"))
    return f"Type a number, or {words}, q to quit."


def read_line() -> str:
    try:
        return tidy_line(sys.stdin.readline(LONGEST_ANSWER) if sys.stdin else "")
    except KeyboardInterrupt:
        return tidy_line("")


def tidy_line(line: str) -> str:
    if not line or not sys.stdin.isatty():
        print()
    if not line:
        raise Quit
    return line.strip()


def _prompt() -> None:
    print("> ", end="", flush=True)


def next_line() -> asyncio.Future[str]:
    """Reads a line of input on a thread. The line is empty at the end of the input."""
    loop = asyncio.get_running_loop()
    line: asyncio.Future[str] = loop.create_future()

    def read() -> None:
        text = ""
        # Unbuffered, since Python aborts at exit if a waiting thread holds the buffer's lock.
        with suppress(OSError, AttributeError), io.FileIO(sys.stdin.fileno(), closefd=False) as raw:
            text = raw.readline(LONGEST_ANSWER).decode(sys.stdin.encoding, "replace")
        with suppress(RuntimeError):  # the game has ended meanwhile
            loop.call_soon_threadsafe(line.set_result, text)

    threading.Thread(target=read, daemon=True).start()
    return line
