"""What the packs of every game have in common."""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

from msgspec import Struct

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
        return self is other or (isinstance(other, Pack) and self.data == other.data)

    def __hash__(self) -> int:
        return hash((self.game, self.name))

    def __repr__(self) -> str:
        return f"<{self.game} pack {self.name!r}>"

    def changed_numbers(self) -> dict[str, tuple[int, int]]:
        """Each rule number that this pack changes, with its usual and its own value."""
        raise NotImplementedError


class Wording(Struct, frozen=True):
    """One line of a card, and where it comes from."""

    label: str
    text: str
    source: Source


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


def differences(usual: Struct, own: Struct) -> dict[str, tuple[int, int]]:
    pairs = {name: (getattr(usual, name), getattr(own, name)) for name in usual.__struct_fields__}
    return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}
