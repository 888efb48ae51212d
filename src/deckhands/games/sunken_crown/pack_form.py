"""Describes packs of The Sunken Crown for spreadsheets, the editor and printing."""

from collections.abc import Mapping
from typing import Final

from deckhands.core.faces import Face
from deckhands.games.pack_fields import LenientFields
from deckhands.games.pack_form import (
    ICON,
    ID,
    NAME,
    NOTES,
    Column,
    Form,
    MenuItem,
    Menus,
    PrintedCard,
    PrintKit,
    Recipe,
    RecipeStep,
    RuleNumber,
)
from deckhands.games.sunken_crown.card_text import face
from deckhands.games.sunken_crown.cards import KINDS, CrownPack, Numbers, read_card
from deckhands.games.sunken_crown.effects import ADD, PHRASES, parse_effect
from deckhands.text.english import capitalised

MENUS: Final = Menus(
    tuple(MenuItem(phrase, capitalised(phrase.replace(" N", ""))) for phrase in PHRASES.values())
)


_NUMBERS: Final = {
    "islands": "Islands",
    "sunsets": "Sunsets that end the game",
    "platoon": "Members in a platoon",
    "die": "Sides of the die",
    "yikes_takes": "Cards that a yikes takes",
    "yikes_bonus": "Bonus for the most yikes",
}
_MEMBERS: Final = ("captain", "crew")
_CHANGE: Final = "On a carry card, the change that it makes, such as -1."

FORM: Final = Form(
    columns=(
        ID,
        NAME,
        Column("kind", "Kind", "word", words=KINDS, aliases=("type", "card type", "category")),
        Column(
            "copies",
            "Copies",
            "number",
            aliases=("count", "quantity", "qty", "number of copies", "how many"),
            expected_on=tuple(kind for kind in KINDS if kind != "captain"),
            if_empty=1,
        ),
        Column(
            "value",
            "Value or cost",
            "number",
            kinds=("crew", "carry", "boon"),
            aliases=("cost", "hire cost", "value cost", "cost value", "points", "worth"),
            expected_on=("crew",),
        ),
        Column("draw", "Draw", "number", _CHANGE, kinds=(*_MEMBERS, "carry"), expected_on=_MEMBERS),
        Column(
            "skill",
            "Skill",
            "number",
            _CHANGE,
            kinds=(*_MEMBERS, "carry", "yikes"),
            expected_on=(*_MEMBERS, "yikes"),
        ),
        Column("effect", "Effect", "effect", kinds=("boon",), aliases=("ability", "boon effect")),
        ICON,
        NOTES,
    ),
    numbers=tuple(
        RuleNumber(key, label, getattr(Numbers(), key)) for key, label in _NUMBERS.items()
    ),
    menus=MENUS,
    new_card={"kind": "carry", "copies": "1", "value": "1"},
)

_SYMBOLS: Final = ("pirate-hat", "bandana", "swap-bag", "sparkles", "fangs", "sunset")


def recipe(typed: str) -> Recipe:
    effect, amount = parse_effect(typed)
    return Recipe("", ((RecipeStep(PHRASES[effect], amount if effect == ADD else 1),),))


def print_kit(pack: CrownPack, house: bool) -> PrintKit:
    cards = tuple(
        PrintedCard(face(card, house), card.copies, KINDS[card.kind].title(), _SYMBOLS[card.kind])
        for card in pack.cards
    )
    return PrintKit(
        cards, (f"a die with {pack.numbers.die} sides", "a saucer for each player's boat")
    )


def sketch(card: Mapping[str, object]) -> Face:
    return face(read_card("", LenientFields(card)), house=False)
