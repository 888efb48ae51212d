"""The columns and numbers of a Sunken Crown pack, as a spreadsheet or the editor names them."""

from typing import Final

from deckhands.core.form import ICON, ID, NAME, NOTES, Column, Form, RuleNumber
from deckhands.games.sunken_crown.cards import KINDS, Numbers
from deckhands.games.sunken_crown.effects import MENUS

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
            expected_on=KINDS[1:],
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
