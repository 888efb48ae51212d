"""What a game's packs are made of, so that spreadsheets and the editor need know no game."""

from typing import Literal, TypeAlias

from msgspec import Struct

Holds: TypeAlias = Literal["text", "number", "word", "words", "effect", "icon", "notes"]


class Column(Struct, frozen=True):
    """One key of a card. With `kinds`, it means something only on cards of those kinds."""

    key: str
    label: str
    holds: Holds
    hint: str = ""
    words: tuple[str, ...] = ()  # all that it may hold, if they are few
    kinds: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()  # other headings that a spreadsheet may give it
    rare: bool = False
    expected_on: tuple[str, ...] = ()  # the kinds of card that would hardly leave this number out
    if_empty: int = 0


class RuleNumber(Struct, frozen=True):
    key: str
    label: str
    usual: int


class Pick(Struct, frozen=True):
    """One entry of a menu, and the words that it adds to an effect.

    In a step's `phrase`, N stands for an amount and TEXT for the user's own words. Steps with the
    same `label` differ in `detail`.
    """

    phrase: str
    label: str
    detail: str = ""


class Menus(Struct, frozen=True):
    """What an effect can be built from. `whole` are effects that take no steps."""

    steps: tuple[Pick, ...]
    whole: tuple[Pick, ...] = ()
    needs: tuple[Pick, ...] = ()
    counts: tuple[Pick, ...] = ()
    conditions: tuple[Pick, ...] = ()
    most_steps: int = 1
    most_options: int = 1


class Ingredient(Struct, frozen=True):
    """One step, as the phrases picked from the menus."""

    step: str
    amount: int = 1
    count: str = ""
    condition: str = ""
    text: str = ""


class Recipe(Struct, frozen=True):
    """An effect as the menus would build it: `opening` is a need, or a whole effect."""

    opening: str
    options: tuple[tuple[Ingredient, ...], ...]


class Form(Struct, frozen=True):
    columns: tuple[Column, ...]
    numbers: tuple[RuleNumber, ...]
    menus: Menus
    new_card: dict[str, str]


ID = Column("id", "Id", "text", "Used in records. If empty, it comes from the name.", rare=True)
NAME = Column("name", "Name", "text", aliases=("card", "card name", "title"))
ICON = Column("icon", "Picture", "icon", aliases=("icon name",))
NOTES = Column("notes", "Notes", "notes", "For you alone: they change nothing.", rare=True)
