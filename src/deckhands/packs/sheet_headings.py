"""Recognises a spreadsheet's column headings and collects its settings, in any usual wording."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Final

from msgspec.structs import replace

from deckhands.core.game import Game
from deckhands.core.pack import PACK_FORMAT
from deckhands.core.problems import Problem
from deckhands.games import GAMES, PACK_TOOLS
from deckhands.games.pack_form import NOTES, Column, RuleNumber
from deckhands.games.typed_text import plain
from deckhands.packs.drafts import Draft
from deckhands.text.languages import language_folders
from deckhands.text.message import Text, message, worded
from deckhands.text.names import game_title
from deckhands.text.user_text import closest, quoted

SETTING: Final = Column("setting", "Setting", "text", aliases=("rule",))
SETTING_VALUE: Final = Column("setting value", "Setting value", "text", aliases=("rule value",))
PACK_NAME: Final = "pack name"

_LONGEST_HEADING: Final = 80
_OF_NOTES: Final = re.compile(
    r"\b(notes?|comments?|remarks?|memos?|thoughts?|ideas?|to ?dos?|flavou?r|lore|descriptions?"
    r"|annotations?|obs|observations?)\b"
)

NUMERIC: Final = re.compile(r"[+-]?[0-9][0-9.,]*")

_IN_ONE_CELL: Final = re.compile(r"([^:=]{1,60}?) ?[:=] ?(.+)")


def column_for(heading: str, game: Game) -> str | None:
    """The key that a heading stands for."""
    if len(heading) > _LONGEST_HEADING:
        return None
    known, bare = _columns_in_any_language(game), _bare(heading)
    forms = (bare, bare.removesuffix("s"), bare + "s", bare.removesuffix("effect"))
    notes = NOTES.key if _OF_NOTES.search(plain(heading).replace("_", " ")) else None
    return next((known[form] for form in forms if form in known), notes)


def setting_for(heading: str, game: Game) -> str | None:
    known = _settings_in_any_language(game)
    return known.get(_bare(heading)) if len(heading) <= _LONGEST_HEADING else None


def nearest_column(heading: str, game: Game) -> str:
    return _columns(game).get(closest(_bare(heading[:_LONGEST_HEADING]), _columns(game)), "")


def nearest_setting(heading: str, game: Game) -> str:
    return _settings(game).get(closest(_bare(heading[:_LONGEST_HEADING]), _settings(game)), "")


def game_named(text: str) -> Game | None:
    wanted = _bare(text[:_LONGEST_HEADING]).removeprefix("the")
    return next((game for game in GAMES.values() if _bare(game.id) == wanted), None)


def columns_known(headings: Iterable[str], game: Game) -> int:
    keys = {column_for(heading, game) for heading in headings if heading}
    return len(keys - {None, NOTES.key})


def _bare(heading: str) -> str:
    """Its letters and digits, less any aside: "Swords (1-3):" is "swords"."""
    return re.sub(r"\(.*?\)|\[.*?\]|[\W_]", "", plain(heading))


@cache
def _columns(game: Game) -> dict[str, str]:
    return {
        _bare(name): column.key
        for column in (*PACK_TOOLS[game.id].form.columns, SETTING, SETTING_VALUE)
        for name in (column.key, str(column.label), *column.aliases)
    }


@cache
def _settings(game: Game) -> dict[str, str]:
    numbers = {
        _bare(name): one.key
        for one in PACK_TOOLS[game.id].form.numbers
        for name in (one.key, str(one.label))
    }
    names = dict.fromkeys(("pack", "packname", "name"), PACK_NAME)
    return {"game": "game", "format": "format", **names, **numbers}


@cache
def _columns_in_any_language(game: Game) -> dict[str, str]:
    return _translated(PACK_TOOLS[game.id].form.columns) | _columns(game)


@cache
def _settings_in_any_language(game: Game) -> dict[str, str]:
    return _translated(PACK_TOOLS[game.id].form.numbers) | _settings(game)


def _translated(fields: Sequence[Column | RuleNumber]) -> dict[str, str]:
    """An owner heads a sheet with the labels that they know from the editor or their cards."""
    return {
        _bare(worded(one.label, language)): one.key
        for language in language_folders()
        for one in fields
    }


class SheetSettings:
    """Collects a spreadsheet's settings. A `spot` is a `Problem` with only its place filled in."""

    def __init__(self, game: Game, problems: list[Problem]) -> None:
        self._game = game
        self._problems = problems
        self._given: dict[str, tuple[str, Problem]] = {}

    def are_in(self, texts: Sequence[str], surely: bool) -> bool:
        """Whether a row starts with a setting. `surely` asks for stronger evidence."""
        name, value, *_ = *_split(texts), "", ""
        key, is_number = setting_for(name, self._game), NUMERIC.fullmatch(value)
        if key is None:
            return bool(is_number and nearest_setting(name, self._game))
        is_plain = is_number or game_named(value) or plain(name) == PACK_NAME
        return bool(value and (is_plain or not surely))

    def take_row(self, texts: Sequence[str], spot: Problem) -> None:
        """Reads alternating names and values, which may end with a cell of explanation."""
        texts = _split(texts)
        for name, value in zip(texts[::2], texts[1::2], strict=False):
            self.take(name, value, spot)
        last = texts[-1]
        if len(texts) % 2 and (NUMERIC.fullmatch(last) or setting_for(last, self._game)):
            self._complain(spot, message("sheet-setting-left-over", text=quoted(last)))

    def take(self, name: str, value: str, spot: Problem) -> None:
        key = setting_for(name, self._game)
        if key is None:
            meant = nearest_setting(name, self._game)
            self._complain(spot, message("sheet-setting-unknown", text=quoted(name)), "", meant)
        elif value:
            before, first = self._given.setdefault(key, (value, spot))
            if plain(before) != plain(value):
                text = message(
                    "sheet-setting-given-twice",
                    value=quoted(value),
                    place=first.place,
                    earlier=quoted(before),
                )
                self._complain(spot, text, key)

    def doubt_title(self, title: str, spot: Problem) -> None:
        name, _, number = title.rpartition(" ")
        if NUMERIC.fullmatch(number) and setting_for(name, self._game):
            text = message("sheet-setting-or-title", text=quoted(title))
            self._complain(spot, text, "", f"{name}: {number}")

    def spot_of(self, field: str) -> Problem:
        return self._given.get(PACK_NAME if field == "name" else field, ("", Problem("")))[1]

    def draft_with(self, cards: Sequence[dict[str, str]]) -> Draft:
        values = {key: value for key, (value, _) in self._given.items()}
        game, named = self._game, values.pop("game", self._game.id)
        if game_named(named) is not game:
            text = message(
                "sheet-setting-other-game", value=quoted(named), game=game_title(game.id)
            )
            self._complain(self.spot_of("game"), text, "game", closest(named, [game.id]))
        name, version = values.pop(PACK_NAME, ""), values.pop("format", str(PACK_FORMAT))
        return Draft(game.id, name, values, tuple(cards), version)

    def _complain(self, spot: Problem, text: Text, field: str = "", meant: str = "") -> None:
        self._problems.append(replace(spot, text=text, field=field, did_you_mean=meant))


def _split(texts: Sequence[str]) -> Sequence[str]:
    """One cell such as "goal: 12" counts as two."""
    found = _IN_ONE_CELL.fullmatch(texts[0]) if len(texts) == 1 else None
    return found.groups() if found else texts
