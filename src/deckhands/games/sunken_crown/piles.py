"""The places that a card can be moved between by hand, and their notation."""

import re
from typing import Final, Literal

from msgspec import Struct

from deckhands.core.moves import parse_seat
from deckhands.core.seats import LETTERS

PATTERN: Final = r"[A-Z]'s (?:hand|boat)|[A-Z][1-9][0-9]*|the (?:discards|centre)|lair [1-9][0-9]*"


class Pile(Struct, frozen=True):
    """`at` is the place of a member, who holds one carry card, or the island of a lair's hoard."""

    kind: Literal["hand", "boat", "member", "discards", "centre", "lair"]
    seat: int = 0
    at: int = 0

    def __str__(self) -> str:
        if self.kind in ("hand", "boat"):
            return f"{LETTERS[self.seat]}'s {self.kind}"
        if self.kind == "member":
            return f"{LETTERS[self.seat]}{self.at + 1}"
        return f"lair {self.at + 1}" if self.kind == "lair" else f"the {self.kind}"


DISCARDS: Final = Pile("discards")
CENTRE: Final = Pile("centre")


def parse_pile(words: str, players: int) -> Pile:
    """For words that match `PATTERN`."""
    if words.startswith("the "):
        return DISCARDS if words == str(DISCARDS) else CENTRE
    if words.startswith("lair "):
        return Pile("lair", at=int(words.split()[1]) - 1)
    seat = parse_seat(words[0], players)
    if re.fullmatch("[0-9]+", words[1:]):
        return Pile("member", seat, int(words[1:]) - 1)
    return Pile("hand" if words.endswith("hand") else "boat", seat)
