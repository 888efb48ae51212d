"""The faults in a pack or a record that a user typed, each with its place."""

from collections.abc import Callable, Sequence
from typing import Final

from msgspec import Struct

from deckhands.core.errors import DeckhandsError
from deckhands.text.message import Message, Text, message
from deckhands.text.user_text import quoted, with_hint

_MOST_SHOWN: Final = 50


class Problem(Struct, frozen=True):
    """One fault or warning, and where it is. `place` is in words; `card` and `row` count from 1."""

    text: Text
    place: Text = ""
    field: Text = ""  # a key as it is typed, in any language
    did_you_mean: str = ""  # what the field, or an unknown key, may have been meant to be
    card: int | None = None
    row: int | None = None

    @property
    def line(self) -> Text:
        """All of it, with its place, its field and any suggestion."""
        where = tuple(part for part in (self.place, self.field) if part)
        text = with_hint(self.text, self.did_you_mean)
        return message("problem-at", where=where, text=text) if where else text

    def __str__(self) -> str:
        return str(self.line)


def card_place(number: int, card_id: object = None) -> Message:
    if card_id is None:
        return message("problem-card", number=number)
    return message("problem-card-with-id", number=number, id=quoted(card_id))


def at_card(number: int, card_id: object, field: str, text: Text, meant: str = "") -> Problem:
    """A problem with a field of the pack's card of that `number`."""
    return Problem(text, card_place(number, card_id), field, meant, number)


def on_one_line(texts: Sequence[Text]) -> Text:
    """Several faults, with semicolons between them."""
    return _joined(texts, lambda first, then: message("problem-and", first=first, then=then))


def on_separate_lines(texts: Sequence[Text]) -> Text:
    return _joined(texts, lambda first, then: message("problem-lines", first=first, then=then))


def _joined(texts: Sequence[Text], join: Callable[[Text, Text], Message]) -> Text:
    """By halves, since wording thousands that were nested one by one would overflow the stack."""
    if len(texts) < 2:
        return texts[0] if texts else ""
    half = len(texts) // 2
    return join(_joined(texts[:half], join), _joined(texts[half:], join))


class PackError(DeckhandsError):
    """A pack breaks the format or the rules; `problems` lists every fault found."""

    def __init__(self, problems: Sequence[Problem], source: Text = "") -> None:
        super().__init__(tuple(problems), source)
        self.problems = tuple(problems)
        self._source = source

    @property
    def text(self) -> Text:
        """For a screen, which has no room for thousands of problems."""
        lines = self._lines(self.problems[:_MOST_SHOWN])
        if more := len(self.problems) - len(lines):
            lines.append(message("problem-more", count=more))
        return on_separate_lines(lines)

    def __str__(self) -> str:
        return "\n".join(map(str, self._lines(self.problems)))

    def _lines(self, problems: Sequence[Problem]) -> list[Text]:
        lines = [problem.line for problem in problems]
        if self._source:
            return [message("problem-in", source=self._source, line=line) for line in lines]
        return lines
