"""What every narrator needs: lines, and a way to speak of the seats."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Literal, TypeAlias

from msgspec import Struct

from deckhands.core.text import capitalised, counted, listed

_LONGEST_NAME = 24

Tone: TypeAlias = Literal["turn", "plain", "quiet", "notable", "end"]


class Line(Struct, frozen=True):
    text: str
    tone: Tone = "plain"


class Honour(Struct, frozen=True):
    """Something that some seats did more than the rest."""

    title: str
    seats: tuple[int, ...]
    text: str


def honour(title: str, deeds: Sequence[int], deed: str, plural: str) -> list[Honour]:
    """`deeds` has a seat for each time. Nobody is honoured for none, or in a crowd."""
    counts = Counter(deeds)
    most = max(counts.values(), default=0)
    seats = tuple(sorted(seat for seat, times in counts.items() if times == most))
    return [Honour(title, seats, counted(most, deed, plural))] if 0 < len(seats) < 3 else []


def line(text: str, tone: Tone = "plain") -> Line:
    return Line(capitalised(text), tone)


class Voice:
    """Speaks of the seats by name, and of the listener's own as "you"."""

    def __init__(self, names: Sequence[str], you: int | None = None) -> None:
        self._names = names
        self.you = you

    def who(self, seat: int) -> str:
        return "you" if seat == self.you else self._names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.you else f"{self._names[seat]}'s"

    def does(self, seat: int, verb: str) -> str:
        """The seat with a verb that agrees: "you pass", "the Parrot passes"."""
        if seat == self.you:
            return f"you {verb}"
        ending = "es" if verb.endswith(("s", "sh", "ch", "o")) else "s"
        if verb.endswith("y") and verb[-2] not in "aeiou":
            verb, ending = verb[:-1], "ies"
        return f"{self._names[seat]} {verb}{ending}"

    def all_do(self, seats: Sequence[int], verb: str) -> str:
        if len(seats) == 1:
            return self.does(seats[0], verb)
        return f"{listed([self.who(seat) for seat in seats])} {verb}"


def short_name(name: str) -> str:
    """A card's name as it reads in mid-sentence: "Balik", "the Parrot", "Ironjaw"."""
    short = name.split(",")[0].strip().removeprefix("Captain ") or name
    if len(short) > _LONGEST_NAME:
        short = f"{short[: _LONGEST_NAME - 3].rstrip()}..."
    return "the " + short[4:] if short.startswith("The ") else short


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """The names, numbered where one reads like an earlier one, or like the listener's own."""
    taken, labels = {"you"}, []
    for name in names:
        numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
        labels.append(next(label for label in numbered if _as_read(label) not in taken))
        taken.add(_as_read(labels[-1]))
    return tuple(labels)


def _as_read(name: str) -> str:
    if name.isascii():
        return name.lower()
    shown = (letter for letter in name if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFKC", "".join(shown)).casefold()
