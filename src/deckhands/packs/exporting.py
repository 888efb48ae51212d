"""Exports a pack as TOML, CSV, TSV or xlsx, so that it loads again with nothing lost."""

import re
from collections.abc import Mapping
from typing import Final

import tomli_w

from deckhands.core.game import Game
from deckhands.games import GAMES, PACK_TOOLS
from deckhands.games.pack_form import ID, NOTES, Column
from deckhands.packs.csv_files import delimited
from deckhands.packs.drafts import Draft, draft_of
from deckhands.packs.sheet_headings import PACK_NAME, SETTING, SETTING_VALUE
from deckhands.packs.sheet_reading import first_cell_of_a_card, is_like_a_card
from deckhands.text.message import ENGLISH, message

MEDIA_TYPES: Final = {
    "toml": "application/toml",
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

_CONTROL_CODE: Final = re.compile("[\x00-\x08\x0b-\x1f]")


def exported(data: Mapping[str, object], kind: str, language: str = ENGLISH) -> bytes:
    """`kind` is one of `MEDIA_TYPES`. Only our notes and the sheet's name are in `language`."""
    if kind == "toml":
        return _toml(data).encode()
    draft = draft_of(data)
    game = GAMES[draft.game]
    columns = [
        *(one for one in PACK_TOOLS[game.id].form.columns if one is not NOTES),
        SETTING,
        SETTING_VALUE,
        NOTES,
    ]
    # Each setting has a row and columns of its own, so it survives sorting, and deleting cards.
    cards = [_row(card, game) for card in draft.cards]
    rows = [{column.key: column.key for column in columns}, *cards, *_settings(draft, language)]
    cells = [[_cell(row.get(column.key, ""), column) for column in columns] for row in rows]
    if kind == "xlsx":
        from deckhands.packs.xlsx_writing import workbook

        return workbook(cells, columns, language)
    return delimited(cells, "," if kind == "csv" else "\t")


def _toml(data: Mapping[str, object]) -> str:
    """Left to itself, the writer would put short cards on one line each."""
    cards = data["cards"]
    assert isinstance(cards, list)
    head = tomli_w.dumps({key: value for key, value in data.items() if key != "cards" or not cards})
    return "\n".join([head, *(f"[[cards]]\n{tomli_w.dumps(card)}" for card in cards)])


def _row(card: dict[str, str], game: Game) -> dict[str, str]:
    """A card with mistakes in it, or one that is hardly begun, must still read as a card."""
    row = {**card, ID.key: first_cell_of_a_card(card.get(ID.key, ""))}
    if is_like_a_card([text for key, text in card.items() if key != NOTES.key], game):
        return row
    columns = (
        one for one in PACK_TOOLS[game.id].form.columns if one.holds in ("number", "word", "effect")
    )
    return {one.key: "-" for one in columns if not one.if_empty} | row  # a dash is an empty cell


def _settings(draft: Draft, language: str) -> list[dict[str, str]]:
    settings = [("game", draft.game, ""), (PACK_NAME, draft.name, ""), ("format", draft.format, "")]
    for number in PACK_TOOLS[draft.game].form.numbers:
        note = message("sheet-export-usual", label=number.label, usual=number.usual)
        settings.append((number.key, draft.rules.get(number.key, ""), note.worded(language)))
    keys = SETTING.key, SETTING_VALUE.key, NOTES.key
    return [dict(zip(keys, setting, strict=True)) for setting in settings]


def _cell(text: str, column: Column) -> str | int:
    may_be_number = column.holds == "number" or column is SETTING_VALUE
    if may_be_number and re.fullmatch("0|-?[1-9][0-9]{0,8}", text):
        return int(text)
    return _CONTROL_CODE.sub("\ufffd", re.sub("\r\n?", "\n", text))
