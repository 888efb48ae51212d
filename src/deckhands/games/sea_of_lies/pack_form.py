"""Describes Sea of Lies packs for spreadsheets, the editor and printing."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from deckhands.core.faces import Face, FaceLine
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
from deckhands.games.sea_of_lies import effect_menus
from deckhands.games.sea_of_lies.card_text import face
from deckhands.games.sea_of_lies.cards import (
    TALE_NAMES,
    WORDING_KEYS,
    LiesPack,
    Numbers,
    read_character,
)
from deckhands.games.sea_of_lies.effect_menus import MENUS
from deckhands.games.sea_of_lies.effect_parser import parse_effect
from deckhands.games.sea_of_lies.kinds import HOGWASH, KINDS, title
from deckhands.text.message import message

_NUMBERS: Final = {
    "goal": message("form-goal"),
    "first_crew": message("form-first-crew"),
    "other_crew": message("form-other-crew"),
    "main_deck_start": message("form-main-deck-start"),
    "main_deck_cap": message("form-main-deck-cap"),
    "stake": message("form-stake"),
    "burn": message("form-burn"),
    "copies": message("form-copies"),
}
_OTHER_SPELLINGS: Final = {"rumor": ("rumour", "foul rumour")}

FORM: Final = Form(
    columns=(
        ID,
        replace(NAME, aliases=(*NAME.aliases, "character", "character name", "pirate")),
        Column(
            "swords",
            message("form-swords"),
            "number",
            message("form-swords-hint"),
            ("1", "2", "3"),
            aliases=("difficulty",),
        ),
        *(
            Column(tale, title(tale), "effect", aliases=_OTHER_SPELLINGS.get(tale, ()))
            for tale in TALE_NAMES
        ),
        *(
            Column(
                key, message("form-tale-wording", tale=title(tale)), "text", WORDING_HINT, rare=True
            )
            for key, tale in zip(WORDING_KEYS, TALE_NAMES, strict=True)
        ),
        Column(
            "min_players",
            message("form-min-players"),
            "number",
            message("form-min-players-hint"),
            aliases=("minimum players", "minimum number of players"),
            rare=True,
        ),
        ICON,
        FACE,
        Column("printed", message("form-printed"), "words", words=TALE_NAMES),
        Column("partly", message("form-partly"), "words", words=TALE_NAMES),
        NOTES,
    ),
    numbers=tuple(
        RuleNumber(key, label, getattr(Numbers(), key)) for key, label in _NUMBERS.items()
    ),
    menus=MENUS,
    new_card={"swords": "1", "feat": "gain 1", "rumor": "steal 1", "secret": "gain 2"},
    traits=TRAITS,
)


def print_kit(pack: LiesPack, house: bool) -> PrintKit:
    faces = [face(character, house) for character in pack.characters.values()]
    cards = [PrintedCard(one, 1, one.summary, TALE_NAMES) for one in faces]
    copies = pack.numbers.copies
    for kind, name in enumerate(KINDS):
        words = message("form-kit-hogwash") if kind == HOGWASH else message("form-kit-tale")
        tale = Face(name, title(kind), name, "", (FaceLine("", words, "pack"),), "")
        foot = message("form-kit-copies", copies=str(copies))
        cards.append(PrintedCard(tale, copies, foot, drawing=name))
    needed = message("form-kit-crew", goal=str(pack.numbers.goal))
    return PrintKit(tuple(cards), (needed, message("form-kit-main-deck")))


def sketch(card: Mapping[str, object]) -> Face:
    return face(read_character(str(card.get("id", "")), LenientFields(card)), house=False)


def recipe(effect: str) -> Recipe | None:
    return effect_menus.recipe(parse_effect(effect))
