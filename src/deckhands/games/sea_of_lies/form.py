"""The columns and numbers of a pack of Sea of Lies, as a spreadsheet or the editor names them."""

from typing import Final

from msgspec.structs import replace

from deckhands.core.form import ICON, ID, NAME, NOTES, Column, Form, RuleNumber
from deckhands.games.sea_of_lies.cards import TALE_NAMES, Numbers
from deckhands.games.sea_of_lies.kinds import TITLES
from deckhands.games.sea_of_lies.menus import MENUS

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
