"""What the packs of every game have in common."""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from deckhands.core.problem import Problem

PACK_FORMAT: Final = 1

Source: TypeAlias = Literal["printed", "partly", "house", "pack"]


class Pack:
    """The checked cards and numbers of one game. `data` is what they were read from."""

    roles: dict[str, str]
    """The name of each character or captain, by id."""

    def __init__(self, game: str, name: str, data: Mapping[str, object]) -> None:
        self.game = game
        self.name = name
        self.data = data

    def __eq__(self, other: object) -> bool:
        """Two packs are equal if they play and look alike, however each was typed."""
        return self is other or (isinstance(other, Pack) and self.meaning() == other.meaning())

    def __hash__(self) -> int:
        return hash((self.game, self.name))

    def __repr__(self) -> str:
        return f"<{self.game} pack {self.name!r}>"

    def meaning(self) -> tuple[object, ...]:
        raise NotImplementedError

    def excesses(self) -> list[Problem]:
        """What the rules allow, but would swamp a table. It fails the check, and still loads."""
        raise NotImplementedError

    def changed_numbers(self) -> dict[str, tuple[int, int]]:
        """Each rule number that this pack changes, with its usual and its own value."""
        raise NotImplementedError


class Wording(Struct, frozen=True):
    """One line of a card, and where it comes from."""

    label: str
    text: str
    source: Source
    options: tuple[str, ...] = ()  # each side of a choice, if the line offers one


class Face(Struct, frozen=True):
    """A card in plain words, as every client shows it."""

    id: str
    name: str
    kind: str
    summary: str
    lines: tuple[Wording, ...]
    icon: str
    value: int | None = None  # its points or its cost, if it has either
    numbers: dict[str, int] = {}  # its other figures, for a client that draws them
    effect: str = ""  # what it does, without those figures


class Printed(Struct, frozen=True):
    """A card on paper. `symbol` stands in for a missing icon, and `line_symbols` lead its lines."""

    face: Face
    copies: int
    foot: str
    symbol: str
    line_symbols: tuple[str, ...] = ()


class Kit(Struct, frozen=True):
    """All that it takes to play a pack at a real table."""

    cards: tuple[Printed, ...]
    also_needed: tuple[str, ...]


def differences(usual: Struct, own: Struct) -> dict[str, tuple[int, int]]:
    pairs = {name: (getattr(usual, name), getattr(own, name)) for name in usual.__struct_fields__}
    return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}
