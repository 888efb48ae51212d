"""The settings in a spreadsheet: its game, name, format and rule numbers."""

import re
from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from deckhands.core.game import AnyGame
from deckhands.core.pack import PACK_FORMAT
from deckhands.core.problem import Problem
from deckhands.core.text import closest, quoted
from deckhands.core.typed_text import plain
from deckhands.packs import headings
from deckhands.packs.drafts import Draft
from deckhands.packs.headings import PACK_NAME

NUMERIC: Final = re.compile(r"[+-]?[0-9][0-9.,]*")

_IN_ONE_CELL: Final = re.compile(r"([^:=]{1,60}?) ?[:=] ?(.+)")


class Settings:
    """A `spot` is a problem that has only its place so far."""

    def __init__(self, game: AnyGame, problems: list[Problem]) -> None:
        self._game = game
        self._problems = problems
        self._given: dict[str, tuple[str, Problem]] = {}

    def are_in(self, texts: Sequence[str], surely: bool) -> bool:
        """Whether a row's cells open with a setting. `surely` where it might be something else."""
        name, value, *_ = *_split(texts), "", ""
        key, is_number = headings.setting_for(name, self._game), NUMERIC.fullmatch(value)
        if key is None:
            return bool(is_number and headings.nearest_setting(name, self._game))
        is_plain = is_number or headings.game_named(value) or plain(name) == PACK_NAME
        return bool(value and (is_plain or not surely))

    def take_row(self, texts: Sequence[str], spot: Problem) -> None:
        """Names and values in turn, and perhaps a last word of explanation."""
        texts = _split(texts)
        for name, value in zip(texts[::2], texts[1::2], strict=False):
            self.take(name, value, spot)
        last = texts[-1]
        if len(texts) % 2 and (NUMERIC.fullmatch(last) or headings.setting_for(last, self._game)):
            self._complain(spot, f"{quoted(last)} is left over: give each setting one value")

    def take(self, name: str, value: str, spot: Problem) -> None:
        key = headings.setting_for(name, self._game)
        if key is None:
            meant = headings.nearest_setting(name, self._game)
            self._complain(spot, f"{quoted(name)} is not a setting", "", meant)
        elif value:
            before, first = self._given.setdefault(key, (value, spot))
            if plain(before) != plain(value):
                text = f"is {quoted(value)}, but {first.place} has {quoted(before)}"
                self._complain(spot, text, key)

    def doubt_title(self, title: str, spot: Problem) -> None:
        name, _, number = title.rpartition(" ")
        if NUMERIC.fullmatch(number) and headings.setting_for(name, self._game):
            text = f'{quoted(title)} could be a title or a setting: put "#" before a title'
            self._complain(spot, text, "", f"{name}: {number}")

    def spot_of(self, field: str) -> Problem:
        return self._given.get(PACK_NAME if field == "name" else field, ("", Problem("")))[1]

    def draft_with(self, cards: Sequence[dict[str, str]]) -> Draft:
        values = {key: value for key, (value, _) in self._given.items()}
        game, named = self._game, values.pop("game", self._game.id)
        if headings.game_named(named) is not game:
            text = f"is {quoted(named)}, but the columns are those of {game.title}"
            self._complain(self.spot_of("game"), text, "game", closest(named, [game.id]))
        name, version = values.pop(PACK_NAME, ""), values.pop("format", str(PACK_FORMAT))
        return Draft(game.id, name, values, tuple(cards), version)

    def _complain(self, spot: Problem, text: str, field: str = "", meant: str = "") -> None:
        self._problems.append(replace(spot, text=text, field=field, did_you_mean=meant))


def _split(texts: Sequence[str]) -> Sequence[str]:
    """One cell such as "goal: 12" counts as two."""
    found = _IN_ONE_CELL.fullmatch(texts[0]) if len(texts) == 1 else None
    return found.groups() if found else texts
