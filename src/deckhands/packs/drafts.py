"""Converts between pack data and a draft, the all-text form used by spreadsheets and the editor."""

import re
from collections.abc import Mapping
from itertools import count
from typing import Final

from msgspec import Struct

from deckhands.core.pack import PACK_FORMAT
from deckhands.core.problems import Problem
from deckhands.games import PACK_TOOLS, find_game
from deckhands.games.pack_form import Column
from deckhands.games.typed_text import WordingError, plain, slug, whole_number

_NOTHING: Final = re.compile("-*|n/?a")
_RULE: Final = Column("rule", "Rule", "number")


class Draft(Struct, frozen=True, forbid_unknown_fields=True):
    """A pack as it was typed, mistakes included. An empty or missing cell means the default."""

    game: str
    name: str = ""
    rules: dict[str, str] = {}
    cards: tuple[dict[str, str], ...] = ()
    format: str = str(PACK_FORMAT)


def draft_of(data: Mapping[str, object]) -> Draft:
    """For data whose `rules` and `cards`, if there, are a table and a list of tables."""
    rules, cards = data.get("rules", {}), data.get("cards", [])
    assert isinstance(rules, dict)
    assert isinstance(cards, list)
    return Draft(
        str(data["game"]), _cell(data.get("name", "")), _cells(rules), tuple(map(_cells, cards))
    )


def data_of(draft: Draft) -> tuple[dict[str, object], list[Problem]]:
    """A draft as TOML-style data. A cell that cannot be read stays as it was typed.

    The problems say why, where the pack's own reader could not tell.
    """
    columns = {column.key: column for column in PACK_TOOLS[find_game(draft.game).id].form.columns}
    problems: list[Problem] = []

    def table(cells: Mapping[str, str], card: int | None) -> dict[str, object]:
        values: dict[str, object] = {}
        for key, text in cells.items():
            try:
                value = _value(text.strip(), _RULE if card is None else columns.get(key))
            except WordingError as error:
                problems.append(Problem(error.text, field=key, card=card))
                value = text
            if value is not None:
                values[key] = value
        return values

    cards = with_ids([table(cells, place) for place, cells in enumerate(draft.cards, 1)])
    data = {
        "format": table({"format": draft.format}, None).get("format", PACK_FORMAT),
        "game": draft.game,
        "name": draft.name.strip(),
        "rules": table(draft.rules, None),
        "cards": cards,
    }
    return {key: value for key, value in data.items() if value not in ("", {})}, problems


def with_ids(cards: list[dict[str, object]]) -> list[dict[str, object]]:
    """A card with no id gets one from its name."""
    taken = {str(card["id"]) for card in cards if "id" in card}

    def new_id(name: object) -> str:
        stem = slug(str(name)).removeprefix("the-") or "card"
        ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        taken.add(free := next(one for one in ids if one not in taken))
        return free

    return [
        card if "id" in card else {"id": new_id(card.get("name", "")), **card} for card in cards
    ]


def word_in(text: str, column: Column) -> str:
    """One of the column's words, if the text is a way to write it: "Boons", "Foul Rumour"."""
    typed = re.sub(r"^(great|foul|creepy)-|-(cards?|members?)$", "", slug(text))
    forms = (typed, typed.removesuffix("s"), typed.replace("our", "or"))
    return next((word for word in column.words if word in forms), "")


def means_nothing(cell: str) -> bool:
    """Whether the cell counts as empty, as "-" and "n/a" do, outside free-text columns."""
    return bool(_NOTHING.fullmatch(plain(cell)))


def _value(text: str, column: Column | None) -> object:
    if column is None or column.holds in ("text", "notes", "icon"):
        return (plain(text) if column and column.key == "id" else text) or None
    if means_nothing(text):
        return None
    if column.holds == "number":
        bare = plain(text).replace("\ufe0f", "")
        if not bare.strip("\u2694 "):
            return bare.count("\u2694")  # crossed swords, as the cards show them
        unit = re.fullmatch(rf"[x\xd7] ?([0-9]+)|([0-9]+) ?(?:[x\xd7]|{column.key}?)", bare)
        number = whole_number((unit[1] or unit[2]) if unit else text)
        return text if number is None else number
    if column.holds == "words":
        items = dict.fromkeys(map(str.strip, re.split(r"[,;/|\n]|\band\b", text)))
        return [word_in(item, column) or item for item in items if not means_nothing(item)]
    return (word_in(text, column) or text) if column.holds == "word" else text


def _cells(table: Mapping[str, object]) -> dict[str, str]:
    return {key: text for key, value in table.items() if (text := _cell(value))}


def _cell(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value).strip()
