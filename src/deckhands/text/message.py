"""A `Message` is something to tell a player, as an id and arguments, in no language yet.

Logic makes messages, and a driver words them for each reader. Nothing here loads a catalogue
until a message is first worded.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Final, TypeAlias

ENGLISH: Final = "en"

_MOST_KEPT: Final = 20_000
_LONGEST_KEPT: Final = 1000  # characters, roughly: users' text must not fill the memory

Argument: TypeAlias = "str | int | float | Message | tuple[Text, ...]"
"""A tuple is worded with commas between its items. A bool selects `[yes]` or `[no]`."""


class Message:
    """Make one with `message`. As a `str` it is English, for logs, commands and the library."""

    __slots__ = ("_hash", "_wordings", "args", "id", "size")

    def __init__(self, message_id: str, /, **args: Argument) -> None:
        self.id = message_id
        self.args: Mapping[str, Argument] = args
        self.size: int = len(message_id) + sum(map(_size, args.values()))
        self._hash = hash((message_id, frozenset(args.items())))
        self._wordings: dict[str, str] = {}

    def worded(self, language: str) -> str:
        if (words := self._wordings.get(language)) is None:
            from deckhands.text.catalogues import format_message

            words = self._wordings[language] = format_message(self, language)
        return words

    def __str__(self) -> str:
        return self.worded(ENGLISH)

    def __repr__(self) -> str:
        return f"message({self.id!r}, {self.args!r})"

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.args) == (other.id, other.args)

    def __reduce__(self) -> tuple[Callable[[], "Message"], tuple[()]]:
        return partial(message, self.id, **self.args), ()  # another process hashes differently


if TYPE_CHECKING:
    Text: TypeAlias = str | Message
    """A message, or words that need no translating, such as a name."""
else:
    Text = str  # what it is on the wire, which is all that msgspec needs to know


def message(message_id: str, /, **args: Argument) -> Message:
    """A game says the same things again and again, and a kept message has kept its wordings."""
    try:
        return _kept(message_id, **args)
    except _TooLongToKeepError:
        return Message(message_id, **args)


class _TooLongToKeepError(Exception):
    pass


@lru_cache(_MOST_KEPT, typed=True)
def _kept(message_id: str, /, **args: Argument) -> Message:
    if (made := Message(message_id, **args)).size > _LONGEST_KEPT:
        raise _TooLongToKeepError
    return made


def _size(value: Argument) -> int:
    if isinstance(value, tuple):
        return sum(map(_size, value))
    if isinstance(value, Message):
        return value.size
    return len(value) if isinstance(value, str) else 0


def worded(text: Text, language: str) -> str:
    return text if isinstance(text, str) else text.worded(language)
