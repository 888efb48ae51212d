"""A pack as a file of each kind, with nothing lost on the way back."""

import re
from collections.abc import Mapping
from typing import Final

import tomli_w

from deckhands.core.form import NOTES, Column
from deckhands.games import GAMES
from deckhands.packs.delimited import delimited
from deckhands.packs.drafts import Draft, draft_of
from deckhands.packs.headings import PACK_NAME, SETTING, SETTING_VALUE

MEDIA_TYPES: Final = {
    "toml": "application/toml",
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

_CONTROL_CODE: Final = re.compile("[\x00-\x08\x0b-\x1f]")


def exported(data: Mapping[str, object], kind: str) -> bytes:
    """`kind` is one of `MEDIA_TYPES`."""
    if kind == "toml":
        return _toml(data).encode()
    draft = draft_of(data)
    form = GAMES[draft.game].form
    columns = [*(one for one in form.columns if one is not NOTES), SETTING, SETTING_VALUE, NOTES]
    # Each setting has a row and columns of its own, so it survives sorting, and deleting cards.
    rows = [{column.key: column.key for column in columns}, *draft.cards, *_settings(draft)]
    cells = [[_cell(row.get(column.key, ""), column) for column in columns] for row in rows]
    if kind == "xlsx":
        from deckhands.packs.workbook_writing import workbook  # slow to load, and seldom needed

        return workbook(cells, columns)
    return delimited(cells, "," if kind == "csv" else "\t")


def _toml(data: Mapping[str, object]) -> str:
    """Left to itself, the writer would put short cards on one line each."""
    cards = data["cards"]
    assert isinstance(cards, list)
    head = tomli_w.dumps({key: value for key, value in data.items() if key != "cards" or not cards})
    return "\n".join([head, *(f"[[cards]]\n{tomli_w.dumps(card)}" for card in cards)])


def _settings(draft: Draft) -> list[dict[str, str]]:
    settings = [("game", draft.game, ""), (PACK_NAME, draft.name, ""), ("format", draft.format, "")]
    settings += [
        (number.key, draft.rules.get(number.key, ""), f"{number.label}: {number.usual} if empty")
        for number in GAMES[draft.game].form.numbers
    ]
    keys = SETTING.key, SETTING_VALUE.key, NOTES.key
    return [dict(zip(keys, setting, strict=True)) for setting in settings]


def _cell(text: str, column: Column) -> str | int:
    may_be_number = column.holds == "number" or column is SETTING_VALUE
    if may_be_number and re.fullmatch("0|-?[1-9][0-9]{0,8}", text):
        return int(text)
    return _CONTROL_CODE.sub(lambda code: " " if code[0] == "\r" else "\ufffd", text)
