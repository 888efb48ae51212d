"""Menus as numbered lines, answered on standard input."""

import asyncio
import io
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Final, TypeAlias

from deckhands.client.connection import UseLanguage
from deckhands.client.language import as_typed, choose_language, current_language, shown
from deckhands.core.errors import DeckhandsError
from deckhands.terminal.formatting import labelled
from deckhands.terminal.menus import Done, Page, Walk, key_of, languages_page
from deckhands.terminal.text_direction import isolated
from deckhands.text.grammar import as_label, sentences
from deckhands.text.languages import language_folders, language_names
from deckhands.text.message import ENGLISH, Text, message
from deckhands.text.user_text import quoted

Keys: TypeAlias = Mapping[str, Callable[[], None]]
"""The commands that show something and then ask again."""

COMMANDS: Final = (
    *("table", "cards", "rules", "why", "back", "quit"),
    *("hint", "options", "language", "help"),
)
"""What can be typed in place of a number. Each language has a letter and a word for each."""

LONGEST_ANSWER: Final = 5000


class Quit(Exception):  # noqa: N818 (a request, and no error)
    """The player asked to leave, or the input ended."""


class Dialogue:
    """Steps through menus as text, taking one typed line at a time."""

    def __init__(self, first: Page, keys: Keys, chosen: Sequence[Text] = ()) -> None:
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
        lines = [shown(sentences(page.question, page.warning))]
        for number, entry in enumerate((entry for entry in page.entries if entry.choose), 1):
            detail = " ".join(shown(entry.detail).splitlines())
            explained = f" - {detail}" if detail not in ("", said) else ""
            lines.append(f"  {number}. {shown(entry.label)}{explained}")
            said = detail
        if barred := tuple(entry.label for entry in page.entries if not entry.choose):
            lines.append(f"  {shown(message('terminal-plain-not-now', choices=barred))}")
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
            say(as_label(error.text))
        else:
            if isinstance(outcome, Done):
                return outcome
            if outcome is not None:
                self.walk.go_to(outcome, key_of(entry) if entry else "")
            elif not obey(word, {**self._own_keys(), **self._keys}):
                self._help(word, len(numbered))
                return None
        self.show()
        return None

    def _own_keys(self) -> Keys:
        return {
            "why": self._why_not,
            "back": self.walk.go_back,
            "language": lambda: self.walk.go_to(languages_page()),
        }

    def _why_not(self) -> None:
        reasons = [labelled(one.label, one.detail) for one in self.page.entries if not one.choose]
        for reason in reasons or [message("terminal-plain-all-open")]:
            say(reason)

    def _help(self, word: str, choices: int) -> None:
        if word and command_in(word) not in ("hint", "help"):
            say(message("terminal-plain-no-such-choice", typed=quoted(word), last=choices))
        say(how_to_answer(self._keys))
        _prompt()


def say(text: Text, end: str = "\n") -> None:
    print(isolated(shown(text)), end=end, flush=True)


def letter_for(command: str) -> Text:
    return message(f"terminal-letter-{command}")


def spellings(command: str, language: str) -> list[str]:
    """Its letter, and then its word."""
    texts = message(f"terminal-letter-{command}"), message(f"terminal-word-{command}")
    return [_bare(text.worded(language)) for text in texts]


def command_in(typed: str) -> str | None:
    """In the player's language, or else in English. Any language's word for "language" works."""
    word = _bare(typed)
    if not word or word.isdecimal():
        return None
    for language in (current_language(), ENGLISH):
        for command in COMMANDS:
            if word in spellings(command, language):
                return command
    is_lost = any(word == spellings("language", other)[1] for other in language_folders())
    return "language" if is_lost else None


def _bare(words: str) -> str:
    return as_typed(words).replace(" ", "")


def obey(word: str, keys: Keys) -> bool:
    """Whether the word was one of the keys."""
    command = command_in(word)
    if command == "quit":
        raise Quit
    if show := keys.get(command or ""):
        show()
    return show is not None


def ask(first: Page) -> object:
    """Walk through menus to a result."""
    names = tuple(language_names().values())
    say(message("terminal-plain-languages", letter=letter_for("language"), names=names))
    dialogue = Dialogue(first, {})
    dialogue.show()
    while True:
        if (done := dialogue.answer(read_line())) is None:
            continue
        if not isinstance(done.result, UseLanguage):
            return done.result
        choose_language(done.result.language)
        dialogue.walk.go_back()
        dialogue.show()


def how_to_answer(keys: Keys) -> Text:
    uses = tuple(
        message(f"terminal-plain-for-{command}", letter=letter_for(command))
        for command in (*keys, "why", "back", "language", "quit")
    )
    return message("terminal-plain-how", uses=uses)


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
