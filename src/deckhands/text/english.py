"""English grammar: lists, plurals, and verbs that agree with a seat."""

from collections.abc import Sequence


def listed(items: Sequence[str], last: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Voice:
    """Builds phrases about the seats, calling each by its name and the listener's own "you"."""

    def __init__(self, names: Sequence[str], you: int | None = None) -> None:
        self._names = names
        self.you = you

    def who(self, seat: int) -> str:
        return "you" if seat == self.you else str(self._names[seat])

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
