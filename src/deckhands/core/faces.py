"""The display form of a card, for a screen or for paper."""

from typing import Literal, TypeAlias

from msgspec import Struct

from deckhands.text.message import Text

Source: TypeAlias = Literal["printed", "partly", "house", "pack"]


class FaceLine(Struct, frozen=True):
    """One line of a card's text, and its source: the rulebook, our house pack or a user's pack."""

    label: Text
    text: Text
    source: Source
    options: tuple[Text, ...] = ()  # each side of a choice, if the line offers one
    wording: str = ""  # as it is printed on the owner's card, if they have typed that in


class Face(Struct, frozen=True):
    """A card in plain words, as every client shows it."""

    id: str
    name: Text
    kind: str
    summary: Text
    lines: tuple[FaceLine, ...]
    icon: str
    value: int | None = None  # its points or its cost, if it has either
    numbers: dict[str, int] = {}  # its other figures, for a client that draws them
    effect: Text = ""  # what it does, without those figures
    look: dict[str, str] = {}  # the traits of its portrait, if it is a person
