"""Describes Sea of Lies packs for spreadsheets, the editor and printing."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from deckhands.core.faces import Face, FaceLine
from deckhands.games.pack_fields import LenientFields
from deckhands.games.pack_form import (
    ICON,
    ID,
    NAME,
    NOTES,
    Column,
    Form,
    PrintedCard,
    PrintKit,
    Recipe,
    RuleNumber,
)
from deckhands.games.sea_of_lies import effect_menus
from deckhands.games.sea_of_lies.card_text import face
from deckhands.games.sea_of_lies.cards import TALE_NAMES, LiesPack, Numbers, read_character
from deckhands.games.sea_of_lies.effect_menus import MENUS
from deckhands.games.sea_of_lies.effect_parser import parse_effect
from deckhands.games.sea_of_lies.kinds import HOGWASH, KINDS, TALES, TITLES, title

_NUMBERS: Final = {
    "goal": "Crew to win",
    "first_crew": "First player's crew",
    "other_crew": "Other players' crew",
    "main_deck_start": "Main Deck at the start",
    "main_deck_cap": "Main Deck at most",
    "stake": "Crew at stake in a contest",
    "burn": "Cards discarded after a shuffle",
    "copies": "Cards of each kind",
}
_OTHER_SPELLINGS: Final = {"rumor": ("rumour", "foul rumour")}

FORM: Final = Form(
    columns=(
        ID,
        replace(NAME, aliases=(*NAME.aliases, "character", "character name", "pirate")),
        Column(
            "swords",
            "Swords",
            "number",
            "How hard it is to play.",
            ("1", "2", "3"),
            aliases=("difficulty",),
        ),
        *(
            Column(tale, TITLES[tale], "effect", aliases=_OTHER_SPELLINGS.get(tale, ()))
            for tale in TALE_NAMES
        ),
        Column(
            "min_players",
            "Fewest players",
            "number",
            "With fewer at the table, it is not dealt at random.",
            aliases=("minimum players", "minimum number of players"),
            rare=True,
        ),
        ICON,
        Column("printed", "Printed", "words", words=TALE_NAMES),
        Column("partly", "Partly printed", "words", words=TALE_NAMES),
        NOTES,
    ),
    numbers=tuple(
        RuleNumber(key, label, getattr(Numbers(), key)) for key, label in _NUMBERS.items()
    ),
    menus=MENUS,
    new_card={"swords": "1", "feat": "gain 1", "rumor": "steal 1", "secret": "gain 2"},
)

_SYMBOLS: Final = ("muscle-up", "lips", "skeleton-key", "pig")


def print_kit(pack: LiesPack, house: bool) -> PrintKit:
    faces = [face(character, house) for character in pack.characters.values()]
    cards = [
        PrintedCard(one, 1, one.summary, "pirate-captain", tuple(_SYMBOLS[tale] for tale in TALES))
        for one in faces
    ]
    copies = pack.numbers.copies
    for kind, name in enumerate(KINDS):
        words = "It can only be a lie." if kind == HOGWASH else "Tell it truly, or lie."
        tale = Face(name, title(kind), name, "", (FaceLine("", words, "pack"),), _SYMBOLS[kind])
        cards.append(PrintedCard(tale, copies, f"One of {copies}", _SYMBOLS[kind]))
    needed = f"coins or beads as crew (about {pack.numbers.goal} for each player)"
    return PrintKit(tuple(cards), (needed, "a saucer for the Main Deck"))


def sketch(card: Mapping[str, object]) -> Face:
    return face(read_character("", LenientFields(card)), house=False)


def recipe(effect: str) -> Recipe | None:
    return effect_menus.recipe(parse_effect(effect))
