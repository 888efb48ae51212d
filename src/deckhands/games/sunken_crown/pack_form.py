"""Describes packs of The Sunken Crown for spreadsheets, the editor and printing."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from deckhands.core.faces import Face
from deckhands.games.looks import TRAITS
from deckhands.games.pack_fields import LenientFields
from deckhands.games.pack_form import (
    FACE,
    ICON,
    ID,
    NAME,
    NOTES,
    WORDING_HINT,
    Column,
    Form,
    PrintedCard,
    PrintKit,
    Recipe,
    RuleNumber,
)
from deckhands.games.sunken_crown import effect_menus
from deckhands.games.sunken_crown.card_text import face, kind_name
from deckhands.games.sunken_crown.cards import HOUSE_RULES, KINDS, CrownPack, Numbers, read_card
from deckhands.games.sunken_crown.effect_parser import parse_effect
from deckhands.text.grammar import as_label
from deckhands.text.message import message

_NUMBERS: Final = {
    "islands": message("crown-pack-islands"),
    "sunsets": message("crown-pack-sunsets"),
    "platoon": message("crown-pack-platoon"),
    "die": message("crown-pack-die"),
    "yikes_takes": message("crown-pack-yikes-takes"),
    "yikes_bonus": message("crown-pack-yikes-bonus"),
}
_MEMBERS: Final = ("captain", "crew")
_CHANGE: Final = message("crown-pack-change-hint")


def _house_rule(key: str) -> RuleNumber:
    name = key.replace("_", "-")
    return RuleNumber(key, message(f"crown-pack-{name}"), 0, message(f"crown-pack-{name}-about"))


FORM: Final = Form(
    columns=(
        ID,
        NAME,
        Column(
            "kind",
            message("crown-pack-kind"),
            "word",
            words=KINDS,
            aliases=("type", "card type", "category"),
        ),
        Column(
            "copies",
            message("crown-pack-copies"),
            "number",
            aliases=("count", "quantity", "qty", "number of copies", "how many"),
            expected_on=tuple(kind for kind in KINDS if kind != "captain"),
            if_empty=1,
        ),
        Column(
            "value",
            message("crown-pack-value"),
            "number",
            kinds=("crew", "carry", "boon"),
            aliases=("cost", "hire cost", "value cost", "cost value", "points", "worth"),
            expected_on=("crew",),
        ),
        Column(
            "draw",
            message("crown-pack-draw"),
            "number",
            _CHANGE,
            kinds=(*_MEMBERS, "carry"),
            expected_on=_MEMBERS,
        ),
        Column(
            "skill",
            message("crown-pack-skill"),
            "number",
            _CHANGE,
            kinds=(*_MEMBERS, "carry", "yikes"),
            expected_on=(*_MEMBERS, "yikes"),
        ),
        Column(
            "effect",
            message("crown-pack-effect"),
            "effect",
            kinds=(*_MEMBERS, "carry", "boon"),
            aliases=("ability", "boon effect", "power"),
        ),
        Column("wording", message("form-wording"), "text", WORDING_HINT, rare=True),
        ICON,
        replace(FACE, kinds=_MEMBERS),
        NOTES,
    ),
    numbers=(
        *(RuleNumber(key, label, getattr(Numbers(), key)) for key, label in _NUMBERS.items()),
        *map(_house_rule, HOUSE_RULES),
    ),
    menus=effect_menus.MENUS,
    new_card={"kind": "carry", "copies": "1", "value": "1"},
    traits=TRAITS,
)


def recipe(typed: str) -> Recipe | None:
    return effect_menus.recipe(parse_effect(typed))


def print_kit(pack: CrownPack, house: bool) -> PrintKit:
    cards = tuple(
        PrintedCard(face(card, house), card.copies, as_label(kind_name(card)))
        for card in pack.cards
    )
    die = message("crown-pack-kit-die", sides=pack.numbers.die)
    return PrintKit(cards, (die, message("crown-pack-kit-boats")))


def sketch(card: Mapping[str, object]) -> Face:
    return face(read_card(str(card.get("id", "")), LenientFields(card)), house=False)
