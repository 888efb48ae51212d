"""What the headings and the settings of a spreadsheet mean, however they are written."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Final

from deckhands.core.form import NOTES, Column
from deckhands.core.game import AnyGame
from deckhands.core.text import closest
from deckhands.core.typed_text import plain
from deckhands.games import GAMES

SETTING: Final = Column("setting", "Setting", "text", aliases=("rule",))
SETTING_VALUE: Final = Column("setting value", "Setting value", "text", aliases=("rule value",))
PACK_NAME: Final = "pack name"

_LONGEST_HEADING: Final = 80
_OF_NOTES: Final = re.compile(
    r"\b(notes?|comments?|remarks?|memos?|thoughts?|ideas?|to ?dos?|flavou?r|lore|descriptions?"
    r"|annotations?|obs|observations?)\b"
)


def column_for(heading: str, game: AnyGame) -> str | None:
    """The key that a heading stands for."""
    if len(heading) > _LONGEST_HEADING:
        return None
    known, bare = _columns(game), _bare(heading)
    forms = (bare, bare.removesuffix("s"), bare + "s", bare.removesuffix("effect"))
    notes = NOTES.key if _OF_NOTES.search(plain(heading).replace("_", " ")) else None
    return next((known[form] for form in forms if form in known), notes)


def setting_for(heading: str, game: AnyGame) -> str | None:
    return _settings(game).get(_bare(heading)) if len(heading) <= _LONGEST_HEADING else None


def nearest_column(heading: str, game: AnyGame) -> str:
    return _columns(game).get(closest(_bare(heading[:_LONGEST_HEADING]), _columns(game)), "")


def nearest_setting(heading: str, game: AnyGame) -> str:
    return _settings(game).get(closest(_bare(heading[:_LONGEST_HEADING]), _settings(game)), "")


def game_named(text: str) -> AnyGame | None:
    wanted = _bare(text[:_LONGEST_HEADING]).removeprefix("the")
    return next((game for game in GAMES.values() if _bare(game.id) == wanted), None)


def columns_known(headings: Iterable[str], game: AnyGame) -> int:
    keys = {column_for(heading, game) for heading in headings if heading}
    return len(keys - {None, NOTES.key})


def _bare(heading: str) -> str:
    """Its letters and digits, less any aside: "Swords (1-3):" is "swords"."""
    return re.sub(r"\(.*?\)|\[.*?\]|[\W_]", "", plain(heading))


@cache
def _columns(game: AnyGame) -> dict[str, str]:
    return {
        _bare(name): column.key
        for column in (*game.form.columns, SETTING, SETTING_VALUE)
        for name in (column.key, column.label, *column.aliases)
    }


@cache
def _settings(game: AnyGame) -> dict[str, str]:
    numbers = {_bare(name): one.key for one in game.form.numbers for name in (one.key, one.label)}
    names = dict.fromkeys(("pack", "packname", "name"), PACK_NAME)
    return {"game": "game", "format": "format", **names, **numbers}
