"""Finds the cards and settings among a spreadsheet's cells. Every filled cell is accounted for."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from msgspec.structs import replace

from deckhands.core.errors import FileError, WordingError
from deckhands.core.form import NAME, NOTES
from deckhands.core.game import AnyGame
from deckhands.core.pack import PACK_FORMAT
from deckhands.core.problem import Problem
from deckhands.core.text import closest, listed, quoted
from deckhands.core.typed_text import plain
from deckhands.games import GAMES
from deckhands.packs import headings
from deckhands.packs.drafts import Draft, word_in
from deckhands.packs.grid import Grid, Row, column_name
from deckhands.packs.headings import PACK_NAME, SETTING, SETTING_VALUE

_ROWS_TO_SEARCH: Final = 50
_NUMERIC: Final = re.compile(r"[+-]?[0-9][0-9.,]*")
_KEY_AND_VALUE: Final = re.compile(r"#?(.+?)(?: ?[:=] ?(.+)| ([+-]?[0-9][0-9.,]*))")


def headings_in(cells: Sequence[str]) -> int:
    return max(headings.columns_known(cells, game) for game in GAMES.values())


class Sheets:
    """`problems` are cells that the draft could not take, and `remarks` those passed over."""

    def __init__(self, grids: Sequence[Grid], wanted: AnyGame | None) -> None:
        self.problems: list[Problem] = []
        self.remarks: list[Problem] = []
        self._cards: list[dict[str, str]] = []
        self._card_spots: list[Problem] = []  # each a problem that has only its place so far
        self._settings: dict[str, tuple[str, Problem]] = {}
        self._heading_spots: list[tuple[Problem, set[str]]] = []  # of each card, with their keys
        self._sheet_of: dict[str, str] = {}  # by the name of a card

        headers = [_header(grid, wanted) for grid in grids]
        games = list(dict.fromkeys(header[1] for header in headers if header))
        self._game = _one_game(games, wanted)
        self._columns = {column.key: column for column in self._game.form.columns}
        for grid, header in zip(grids, headers, strict=True):
            self._grid = grid
            if header is None:
                self._read_other_sheet()
            elif header[1] is self._game:
                self._read_cards(header[0])
            else:
                self.remarks.append(Problem(f"is for {header[1].title}: not read", grid.name))
        self.draft = self._draft()

    def locate(self, problem: Problem) -> Problem:
        """A problem of the draft, at its row."""
        if problem.card is not None:
            header, keys = self._heading_spots[problem.card - 1]
            if problem.text == "is missing" and problem.field not in keys:
                return replace(header, text=f"a column {quoted(problem.field)} is missing")
            spot = self._card_spots[problem.card - 1]
        else:
            key = PACK_NAME if problem.field == "name" else problem.field
            spot = self._settings[key][1] if key in self._settings else Problem("")
        return replace(problem, place=spot.place, row=spot.row)

    def _spot(self, row: Row, name: str = "") -> Problem:
        place = ", ".join(filter(None, (self._grid.name, f"row {row.number}")))
        return Problem("", f"{place} ({quoted(name)})" if name else place, row=row.number)

    def _complain(self, spot: Problem, text: str, field: str = "", meant: str = "") -> None:
        self.problems.append(replace(spot, text=text, field=field, did_you_mean=meant))

    def _pass_over(self, row: Row, what: str) -> None:
        text = f"{quoted(' '.join(row.cells.values()))} was taken for {what}"
        self.remarks.append(replace(self._spot(row), text=text))

    def _read_cards(self, header_at: int) -> None:
        rows = self._grid.rows
        self._read_header(rows[header_at], rows[header_at + 1 :])
        for row in rows[:header_at]:
            if self._looks_like_a_card(row):
                self._complain(self._spot(row), "looks like a card, but is above the headings")
            elif not self._read_setting(row):
                self._pass_over(row, "a title")
        for at, row in enumerate(rows[header_at + 1 :], header_at + 1):
            if self._is_header(row):
                self._read_header(row, rows[at + 1 :])
            else:
                self._read_row(row)

    def _read_other_sheet(self) -> None:
        others = [row for row in self._grid.rows if not self._read_setting(row, has_aside=True)]
        if len(others) == len(self._grid.rows):
            self.remarks.append(Problem("has no cards or settings: not read", self._grid.name))
        else:
            for row in others:
                self._pass_over(row, "a note")

    def _is_header(self, row: Row) -> bool:
        """A further one, over another block of cards."""
        cells = row.cells.values()
        are_all_known = all(headings.column_for(cell, self._game) for cell in cells)
        return are_all_known and headings.columns_known(cells, self._game) > 2

    def _read_header(self, header: Row, below: Sequence[Row]) -> None:
        game, self._header = self._game, self._spot(header)
        self._keys: dict[int, str | None] = {}  # None for a heading that is not understood
        for at, heading in header.cells.items():
            key = headings.column_for(heading, game) or headings.setting_for(heading, game)
            if key is None and any(at in row.cells for row in below):
                key = headings.nearest_column(heading, game) or None
                known = (
                    f' Call it "notes" to keep it, or one of {listed([*self._columns][:-1], "or")}'
                )
                text = f"the heading {quoted(heading)} is not known{'' if key else '.' + known}"
                self._complain(self._header, text, f"column {column_name(at)}", key or "")
            self._keys[at] = key

    def _looks_like_a_card(self, row: Row) -> bool:
        for at, text in row.cells.items():
            column = self._columns.get(self._keys.get(at) or "")
            if len(row.cells) > 1 and column and column.holds == "word" and word_in(text, column):
                return True
            if len(row.cells) > 2 and column and column.holds == "effect":
                with suppress(WordingError):
                    self._game.recipe(text[:200])
                    return True
        return False

    def _read_row(self, row: Row) -> None:
        texts = [text for at, text in row.cells.items() if self._keys.get(at) != NOTES.key]
        is_keyed = any(self._keys.get(at) == SETTING.key for at in row.cells)
        if not is_keyed and len(texts) <= 2 and self._read_setting(row, has_aside=True, among=True):
            return
        if not texts or (len(texts) == 1 and texts[0].startswith("#")):
            self._pass_over(row, "a note")
            return
        name = next((text for at, text in row.cells.items() if self._keys.get(at) == NAME.key), "")
        spot = self._spot(row, name)
        cells = self._cells_by_key(row, spot)
        self._take_settings(cells, self._spot(row))
        if len(texts) == 1 and cells.keys() - {NOTES.key}:
            advice = 'fill in the card, or put "#" before a heading or a note'
            self._complain(self._spot(row), f"holds only {quoted(texts[0])}: {advice}")
        elif cells.keys() - {NOTES.key}:
            if self._sheet_of.setdefault(plain(name), self._grid.name) != self._grid.name:
                self._complain(spot, f"is on {self._sheet_of[plain(name)]} too: keep one of them")
            self._cards.append(cells)
            self._card_spots.append(spot)
            self._heading_spots.append((self._header, set(filter(None, self._keys.values()))))

    def _cells_by_key(self, row: Row, spot: Problem) -> dict[str, str]:
        cells: dict[str, str] = {}
        for at, text in row.cells.items():
            if at not in self._keys:
                advice = "give it one, or if a comma split a cell, put that cell in quotes"
                problem = f"{quoted(text)} has no heading: {advice}"
                self._complain(spot, problem, f"column {column_name(at)}")
            elif (key := self._keys[at]) == NOTES.key and key in cells:
                cells[key] += f"; {text}"
            elif key is not None:
                if key != NOTES.key and (fault := self._grid.faults.get((row.number, at))):
                    self._complain(spot, fault, key)
                if key not in cells or not plain(cells[key]).strip("-"):
                    cells[key] = text
                elif plain(text).strip("-") and plain(text) != plain(cells[key]):
                    both = f"{quoted(cells[key])} and {quoted(text)}"
                    self._complain(spot, f"two columns give it, as {both}", key)
        return cells

    def _take_settings(self, cells: dict[str, str], spot: Problem) -> None:
        name, value = cells.pop(SETTING.key, ""), cells.pop(SETTING_VALUE.key, "")
        if key := headings.setting_for(name, self._game):
            self._set(key, value, spot)
        elif name:
            meant = headings.nearest_setting(name, self._game)
            self._complain(spot, f"{quoted(name)} is not a setting", SETTING.key, meant)
        elif value:
            self._complain(spot, f"is missing, for the value {quoted(value)}", SETTING.key)
        for key in [key for key in cells if key not in self._columns]:
            self._set(key, cells.pop(key), spot)

    def _read_setting(self, row: Row, has_aside: bool = False, among: bool = False) -> bool:
        """For a row such as "goal, 12" or "goal: 12". `among` cards, it must be unmistakable."""
        texts, spot = list(row.cells.values()), self._spot(row)
        if len(texts) == 1 and (found := _KEY_AND_VALUE.fullmatch(texts[0][:300])):
            texts = [found[1], found[2] or found[3]]
        pairs = list(zip(texts[::2], texts[1::2], strict=False))
        if has_aside and not all(headings.setting_for(name, self._game) for name, _ in pairs):
            pairs = pairs[:1]
        taken = False
        for name, value in pairs:
            key, is_number = headings.setting_for(name, self._game), _NUMERIC.fullmatch(value)
            is_plain = is_number or headings.game_named(value) or key == PACK_NAME
            if key and (is_plain or not among):
                self._set(key, value, spot)
            elif is_number and (meant := headings.nearest_setting(name, self._game)):
                self._complain(spot, f"{quoted(name)} is not a setting", "", meant)
            elif taken:
                self._complain(spot, f"{quoted(name)} is not a setting")
            else:
                return False
            taken = True
        return taken

    def _set(self, key: str, value: str, spot: Problem) -> None:
        if value:
            before, first = self._settings.setdefault(key, (value, spot))
            if plain(before) != plain(value):
                self._complain(
                    spot, f"is {quoted(value)}, but {first.place} has {quoted(before)}", key
                )

    def _draft(self) -> Draft:
        values = {key: value for key, (value, _) in self._settings.items()}
        game, named = self._game, values.pop("game", self._game.id)
        if headings.game_named(named) is not game:
            text = f"is {quoted(named)}, but the columns are those of {game.title}"
            self._complain(self._settings["game"][1], text, "game", closest(named, [game.id]))
        name, version = values.pop(PACK_NAME, ""), values.pop("format", str(PACK_FORMAT))
        return Draft(game.id, name, values, tuple(self._cards), version)


def _header(grid: Grid, wanted: AnyGame | None) -> tuple[int, AnyGame] | None:
    """The place of the headings among the rows, and the game that they are for."""
    games = sorted(GAMES.values(), key=lambda game: game is not wanted)
    for enough in (3, 2):
        for at, row in enumerate(grid.rows[:_ROWS_TO_SEARCH]):
            cells = [cell for cell in row.cells.values() if not _is_of_settings(cell)]
            known = [headings.columns_known(cells, game) for game in games]
            if max(known) >= enough:
                return at, games[known.index(max(known))]
    return None


def _is_of_settings(heading: str) -> bool:
    return plain(heading) in (SETTING.key, *SETTING.aliases, SETTING_VALUE.key)


def _one_game(games: Sequence[AnyGame], wanted: AnyGame | None) -> AnyGame:
    if not games:
        examples = (
            ", ".join(column.key for column in game.form.columns[1:6])
            for game in ([wanted] if wanted else GAMES.values())
        )
        raise FileError(
            f"has no row of headings, such as {' or '.join(map(quoted, examples))}; "
            "each card is one row below them"
        )
    if wanted in games:
        assert wanted is not None
        return wanted
    if len(games) > 1:
        raise FileError("has sheets for both games: keep each game in a file of its own")
    return games[0]
