"""One fault in a file that a user typed, with its place."""

from msgspec import Struct

from deckhands.core.text import hint, quoted


class Problem(Struct, frozen=True):
    """`place` is in words; `card` and `row` count from 1."""

    text: str
    place: str = ""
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
