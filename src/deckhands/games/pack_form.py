"""The types that describe a game's packs to spreadsheets, the editor and the printed page."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from deckhands.core.faces import Face
from deckhands.text.message import Text, message

Holds: TypeAlias = Literal["text", "number", "word", "words", "effect", "icon", "notes"]


class Column(Struct, frozen=True):
    """One field of a card, as a column. With `kinds`, it applies only to cards of those kinds.

    A spreadsheet's heading is its `key`, one of its `aliases`, or its `label` in any language.
    """

    key: str
    label: Text
    holds: Holds
    hint: Text = ""
    words: tuple[str, ...] = ()  # all that it may hold, if they are few
    kinds: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()  # other headings that a spreadsheet may give it
    rare: bool = False
    expected_on: tuple[str, ...] = ()  # the kinds of card that would hardly leave this number out
    if_empty: int = 0


class RuleNumber(Struct, frozen=True):
    key: str
    label: Text
    usual: int
    house_rule: Text = ""  # what it does, if it is a rule that 1 switches on


class MenuItem(Struct, frozen=True):
    """One entry of a menu, and the words that it adds to an effect.

    A `phrase` is notation, the same in every language. In a step's, N stands for an amount, "(s)"
    for its plural, and TEXT for the user's own words. Steps with the same `label` differ in
    `detail`.
    """

    phrase: str
    label: Text
    detail: Text = ""
    kinds: tuple[str, ...] = ()  # of card that can have it, if not all can


class Menus(Struct, frozen=True):
    """The editor's menus for building an effect. `whole` lists effects that take no steps."""

    steps: tuple[MenuItem, ...]
    whole: tuple[MenuItem, ...] = ()
    needs: tuple[MenuItem, ...] = ()
    counts: tuple[MenuItem, ...] = ()
    conditions: tuple[MenuItem, ...] = ()
    most_steps: int = 1
    most_options: int = 1
    needed_on: tuple[str, ...] = ()  # the kinds of card whose effect must open with one of `needs`


class RecipeStep(Struct, frozen=True):
    """One step, as the phrases picked from the menus."""

    step: str
    amount: int = 1
    count: str = ""
    condition: str = ""
    text: str = ""


class Recipe(Struct, frozen=True):
    """An effect as a set of menu choices. `opening` is a need, a trigger or a whole effect."""

    opening: str
    options: tuple[tuple[RecipeStep, ...], ...]


class Form(Struct, frozen=True):
    columns: tuple[Column, ...]
    numbers: tuple[RuleNumber, ...]
    menus: Menus
    new_card: dict[str, str]
    traits: dict[str, tuple[str, ...]]  # the words that a face may have for each


ID = Column("id", message("form-id"), "text", message("form-id-hint"), rare=True)
NAME = Column("name", message("form-name"), "text", aliases=("card", "card name", "title"))
ICON = Column("icon", message("form-icon"), "icon", aliases=("icon name",))
FACE = Column("face", message("form-face"), "text")
WORDING_HINT = message("form-wording-hint")
NOTES = Column("notes", message("form-notes"), "notes", message("form-notes-hint"), rare=True)


class PrintedCard(Struct, frozen=True):
    """A card on paper. `line_drawings` lead its lines, and `drawing` replaces its picture."""

    face: Face
    copies: int
    foot: Text
    line_drawings: tuple[str, ...] = ()
    drawing: str = ""


class PrintKit(Struct, frozen=True):
    """The cards to print for a pack, and the other things that are needed to play it on paper."""

    cards: tuple[PrintedCard, ...]
    also_needed: tuple[Text, ...]


class Doubt(NamedTuple):
    """A warning on an effect that can be read, and a way to say what it was read as."""

    text: Text
    meant: str


class PackTools(NamedTuple):
    """One game's hooks for spreadsheets, the editor and printing, which keep that code generic."""

    form: Form
    # One card that is still being typed, with stand-ins for whatever is wrong.
    sketch: Callable[[Mapping[str, object]], Face]
    # How the menus build an effect's text, if they can. Raises `WordingError`.
    recipe: Callable[[str], Recipe | None]
    # From a pack, and whether it is the house pack.
    print_kit: Callable[[Any, bool], PrintKit]
    # From an effect as it was typed, if it may have been meant in another way.
    doubt: Callable[[str], Doubt | None] = lambda typed: None
