"""The faults in a pack or a record that a user typed, each with its place."""

from collections.abc import Sequence

from msgspec import Struct

from deckhands.core.errors import DeckhandsError
from deckhands.text.message import Text
from deckhands.text.user_text import hint, quoted


class Problem(Struct, frozen=True):
    """One fault or warning, and where it is. `place` is in words; `card` and `row` count from 1."""

    text: Text
    place: Text = ""
    field: str = ""
    did_you_mean: str = ""  # what the field, or an unknown key, may have been meant to be
    card: int | None = None
    row: int | None = None

    def __str__(self) -> str:
        where = ", ".join(part for part in (self.place, self.field) if part)
        return f"{where}{': ' if where else ''}{self.text}{hint(self.did_you_mean)}"


def at_card(number: int, card_id: object, field: str, text: str, meant: str = "") -> Problem:
    """A problem with a field of the pack's card of that `number`."""
    return Problem(text, f"card {number} ({quoted(card_id)})", field, meant, number)


class PackError(DeckhandsError):
    """A pack breaks the format or the rules; `problems` lists every fault found."""

    def __init__(self, problems: Sequence[Problem], source: str = "") -> None:
        super().__init__(tuple(problems), source)
        self.problems = tuple(problems)
        self._source = source

    def __str__(self) -> str:
        return "\n".join(f"{self._source}{problem}" for problem in self.problems)
