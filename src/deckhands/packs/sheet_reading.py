"""Reads a spreadsheet's cells into a draft, and reports every filled cell that it cannot use."""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from deckhands.core.errors import FileError
from deckhands.core.game import Game
from deckhands.core.problems import Problem
from deckhands.files import THE_FILE
from deckhands.games import GAMES, PACK_TOOLS
from deckhands.games.pack_fields import LONGEST_PASSAGE, MISSING
from deckhands.games.pack_form import NAME, NOTES
from deckhands.games.typed_text import WordingError, plain
from deckhands.packs import sheet_headings
from deckhands.packs.drafts import Draft, word_in
from deckhands.packs.grid import Grid, Row, column_name
from deckhands.packs.sheet_headings import NUMERIC, SETTING, SETTING_VALUE, SheetSettings
from deckhands.text.grammar import or_list
from deckhands.text.message import Text, message
from deckhands.text.names import game_title
from deckhands.text.user_text import quoted

_ROWS_TO_SEARCH: Final = 50
_COMMENT: Final = re.compile(r"#(?![0-9])")  # "#1 Fan" is a name
_GUARDED_COMMENT: Final = re.compile("'+#")
_OF_SETTINGS: Final = re.compile("setting|rule|option|number|config", re.IGNORECASE)


class _Card(NamedTuple):
    """One card's row. `spot` and `header` are `Problem`s with only their places filled in."""

    cells: dict[str, str]
    spot: Problem
    header: Problem
    keys: frozenset[str | None]


class SheetContents(NamedTuple):
    """What the sheets held. `problems` are cells that did not fit, and `remarks` those skipped."""

    cards: list[_Card]
    settings: SheetSettings
    problems: list[Problem]
    remarks: list[Problem]
    sheet_at: dict[Text, str]  # the name of the sheet that each place is on

    def locate(self, problem: Problem) -> Problem:
        """Adds the spreadsheet row to a problem that was found in the draft."""
        spot = self.settings.spot_of(str(problem.field))
        if problem.card is not None:
            card = self.cards[problem.card - 1]
            if problem.text == MISSING and problem.field not in card.keys:
                text = message("sheet-column-missing", heading=quoted(problem.field))
                return replace(card.header, text=text)
            spot = card.spot
        return replace(problem, place=spot.place, row=spot.row)


def first_cell_of_a_card(text: str) -> str:
    """For an export: an apostrophe keeps its row from being a comment, and is taken off again."""
    return f"'{text}" if text.lstrip("'").startswith("#") else text


def is_like_a_card(cells: Sequence[str], game: Game) -> bool:
    """For an export: whether a row of these cells cannot be taken for a setting or headings."""
    return len(cells) > 2 and not _are_headings(cells, game)


def headings_in(cells: Sequence[str]) -> int:
    return max(sheet_headings.columns_known(cells, game) for game in GAMES.values())


def read_sheets(grids: Sequence[Grid], wanted: Game | None) -> tuple[Draft, SheetContents]:
    headers = [_header(grid, wanted) for grid in grids]
    game = _one_game(list(dict.fromkeys(header[1] for header in headers if header)), wanted)
    problems: list[Problem] = []
    found = SheetContents([], SheetSettings(game, problems), problems, [], {})
    first_seen: dict[str, str] = {}
    for grid, header in zip(grids, headers, strict=True):
        sheet, earlier = _Sheet(grid, game, found), len(found.cards)
        place = grid.place()
        found.sheet_at[place] = grid.name
        if header is None:
            sheet.read_settings()
        elif header[1] is not game:
            text = message("sheet-of-other-game", game=game_title(header[1].id))
            found.remarks.append(Problem(text, place))
        elif grid.is_hidden:
            problems.append(Problem(message("sheet-hidden-cards"), place))
        else:
            sheet.read_cards(header[0])
        for card in found.cards[earlier:]:
            other = first_seen.setdefault(plain(card.cells.get(NAME.key, "")), grid.name)
            if other != grid.name:
                text = message("sheet-card-on-two-sheets", sheet=other)
                problems.append(replace(card.spot, text=text))
    return found.settings.draft_with([card.cells for card in found.cards]), found


class _Sheet:
    def __init__(self, grid: Grid, game: Game, found: SheetContents) -> None:
        self._grid = grid
        self._game = game
        self._found = found
        self._columns = {column.key: column for column in PACK_TOOLS[game.id].form.columns}
        # The headings that the rows at hand are under, and each one's key if it is understood.
        self._header = Problem("")
        self._keys: dict[int, str | None] = {}

    def read_cards(self, header_at: int) -> None:
        rows = self._grid.rows
        self._read_header(rows[header_at], rows[header_at + 1 :])
        for row in rows[:header_at]:
            self._read_above(row)
        for row in rows[header_at + 1 :]:
            if _are_headings(list(row.cells.values()), self._game):
                self._read_header(row, ())
            else:
                self._read_below(row)

    def read_settings(self) -> None:
        """Reads a sheet with no cards, if its name or its first row shows that it has settings."""
        grid, settings = self._grid, self._found.settings
        first = list(grid.rows[0].cells.values())
        is_bare = len(first) <= 2 and settings.are_in(first, surely=True)
        if not (is_bare or _OF_SETTINGS.search(grid.name) or _is_of_settings(first[0])):
            self._found.remarks.append(Problem(message("sheet-nothing-to-read"), grid.place()))
            return
        if grid.is_hidden:
            self._found.remarks.append(Problem(message("sheet-hidden-settings"), grid.place()))
        for row in grid.rows:
            if not _is_comment(row) and settings.are_in(list(row.cells.values()), surely=True):
                self._take_settings(row)
            else:
                self._pass_over(row, "sheet-row-taken-for-note")

    def _spot(self, row: Row, name: str = "") -> Problem:
        place = self._grid.place(row.number)
        if name:
            place = message("sheet-place-named", place=place, name=quoted(name))
        self._found.sheet_at[place] = self._grid.name
        return Problem("", place, row=row.number)

    def _complain(self, spot: Problem, text: Text, field: Text = "", meant: str = "") -> None:
        self._found.problems.append(replace(spot, text=text, field=field, did_you_mean=meant))

    def _remark(self, spot: Problem, text: Text, field: Text = "") -> None:
        self._found.remarks.append(replace(spot, text=text, field=field))

    def _pass_over(self, row: Row, message_id: str) -> None:
        text = quoted(" ".join(row.cells.values()))
        self._remark(self._spot(row), message(message_id, text=text))

    def _remark_if_hidden(self, row: Row, spot: Problem) -> None:
        if row.number in self._grid.hidden_rows:
            self._remark(spot, message("sheet-row-hidden"))

    def _take_settings(self, row: Row) -> None:
        self._remark_if_hidden(row, self._spot(row))
        for at in row.cells:
            if fault := self._grid.fault(row.number, at):
                self._complain(self._spot(row), fault, column_name(at))
        self._found.settings.take_row(list(row.cells.values()), self._spot(row))

    def _read_header(self, header: Row, below: Sequence[Row]) -> None:
        game, self._header, self._keys = self._game, self._spot(header), {}
        for at, heading in header.cells.items():
            key = sheet_headings.column_for(heading, game) or sheet_headings.setting_for(
                heading, game
            )
            if key is None and any(at in row.cells for row in below):
                key = sheet_headings.nearest_column(heading, game) or None
                text = self._unknown_heading(heading, has_a_guess=key is not None)
                self._complain(self._header, text, column_name(at), key or "")
            elif key == NOTES.key and "description" in plain(heading):
                text = message("sheet-heading-taken-for-notes", heading=quoted(heading))
                self._remark(self._header, text)
            self._keys[at] = key
            if key not in (None, NOTES.key):
                self._check_column(header, at)

    def _unknown_heading(self, heading: str, has_a_guess: bool) -> Text:
        if has_a_guess:
            return message("sheet-heading-unknown", heading=quoted(heading))
        keys = [key for key, one in self._columns.items() if one.holds not in ("notes", "words")]
        return message(
            "sheet-heading-unknown-with-advice", heading=quoted(heading), headings=or_list(keys)
        )

    def _check_column(self, header: Row, at: int) -> None:
        grid, column = self._grid, column_name(at)
        if (header.number, at) in grid.struck:
            self._complain(self._header, message("sheet-heading-struck"), column)
        is_hidden = any(at in hidden for hidden in grid.hidden_columns)
        if is_hidden and any(at in row.cells for row in grid.rows if row.number > header.number):
            text = message("sheet-column-hidden", heading=quoted(header.cells[at]))
            self._remark(self._header, text, column)

    def _read_above(self, row: Row) -> None:
        texts = list(row.cells.values())
        if _is_comment(row):
            self._pass_over(row, "sheet-row-taken-for-note")
        elif self._looks_like_a_card(row):
            self._complain(self._spot(row), message("sheet-row-above-headings"))
        elif self._found.settings.are_in(texts, surely=False):
            self._take_settings(row)
        else:
            self._found.settings.doubt_title(texts[0], self._spot(row))
            self._pass_over(row, "sheet-row-taken-for-title")

    def _read_below(self, row: Row) -> None:
        keys, settings = self._keys, self._found.settings
        bare = {at: text for at, text in row.cells.items() if keys.get(at) != NOTES.key}
        texts, is_keyed = list(bare.values()), SETTING.key in map(keys.get, bare)
        if not texts:
            self._pass_over(row, "sheet-row-taken-for-note")
        elif _is_comment(Row(row.number, bare)):
            self._pass_over(
                row,
                "sheet-card-taken-for-note"
                if self._looks_like_a_card(row)
                else "sheet-row-taken-for-note",
            )
        elif len(texts) > 1 and all((row.number, at) in self._grid.struck for at in bare):
            self._complain(self._spot(row, self._name(row)), message("sheet-row-struck"))
        elif not is_keyed and len(texts) <= 2 and settings.are_in(texts, surely=True):
            self._take_settings(Row(row.number, bare))
        else:
            self._read_card(row, is_lone=len(texts) == 1)

    def _name(self, row: Row) -> str:
        return next((text for at, text in row.cells.items() if self._keys.get(at) == NAME.key), "")

    def _read_card(self, row: Row, is_lone: bool) -> None:
        first = min(row.cells)
        if _GUARDED_COMMENT.match(row.cells[first]):
            row = Row(row.number, {**row.cells, first: row.cells[first][1:]})
        spot, settings = self._spot(row, self._name(row)), self._found.settings
        self._remark_if_hidden(row, spot)
        cells = self._cells_by_key(row, spot)
        setting, value = cells.pop(SETTING.key, ""), cells.pop(SETTING_VALUE.key, "")
        if setting:
            settings.take(setting, value, self._spot(row))
        elif value:
            self._complain(spot, message("sheet-setting-unnamed", value=quoted(value)), SETTING.key)
        for key in [key for key in cells if key not in self._columns]:
            settings.take(key, cells.pop(key), self._spot(row))
        own = [text for key, text in cells.items() if key != NOTES.key]
        if own and is_lone:
            self._complain(self._spot(row), message("sheet-row-with-one-cell", text=quoted(own[0])))
        elif own:
            keys = frozenset(self._keys.values())
            self._found.cards.append(_Card(cells, spot, self._header, keys))

    def _cells_by_key(self, row: Row, spot: Problem) -> dict[str, str]:
        cells: dict[str, str] = {}
        for at, text in row.cells.items():
            key = self._keys.get(at)
            if fault := self._fault(row, at):
                self._complain(spot, fault, key or column_name(at))
            if key is None:
                continue
            if key not in cells or not plain(cells[key]).strip("-"):
                cells[key] = text
            elif key == NOTES.key:
                cells[key] += f"; {text}"
            elif plain(text).strip("-") and plain(text) != plain(cells[key]):
                both = message(
                    "sheet-cell-given-twice", first=quoted(cells[key]), second=quoted(text)
                )
                self._complain(spot, both, key)
        return cells

    def _fault(self, row: Row, at: int) -> Text:
        """Why a cell of a card cannot be taken as it stands, if so."""
        text = row.cells[at]
        if at not in self._keys:
            return message("sheet-cell-without-heading", text=quoted(text))
        if self._keys[at] == NOTES.key:
            spilt = self._grid.is_split_at_commas and self._continues(at - 1, text)
            return message("sheet-cell-unlike-a-note", text=quoted(text)) if spilt else ""
        covered = range(at + 1, self._grid.spans.get((row.number, at), at) + 1)
        if any(other in covered and key != NOTES.key for other, key in self._keys.items()):
            return message("sheet-cell-merged")
        return self._grid.fault(row.number, at)

    def _continues(self, at: int, text: str) -> bool:
        """Whether the text could have been pushed out of that column."""
        if self._holds(at) == "number":
            return bool(NUMERIC.fullmatch(text))
        return self._holds(at) == "effect" and self._is_effect(re.sub("^(then|or|and) ", "", text))

    def _looks_like_a_card(self, row: Row) -> bool:
        for at, text in row.cells.items():
            if len(row.cells) > 2 and self._holds(at) == "effect" and self._is_effect(text):
                return True
            is_word = self._holds(at) == "word" and word_in(
                text, self._columns[str(self._keys[at])]
            )
            if len(row.cells) > 1 and is_word:
                return True
        return False

    def _holds(self, at: int) -> str:
        column = self._columns.get(self._keys.get(at) or "")
        return column.holds if column else ""

    def _is_effect(self, text: str) -> bool:
        try:
            PACK_TOOLS[self._game.id].recipe(text[:LONGEST_PASSAGE])
        except WordingError:
            return False
        return True


def _are_headings(cells: Sequence[str], game: Game) -> bool:
    are_all_known = all(sheet_headings.column_for(cell, game) for cell in cells)
    return are_all_known and sheet_headings.columns_known(cells, game) > 2


def _is_comment(row: Row) -> bool:
    return bool(_COMMENT.match(next(iter(row.cells.values()))))


def _header(grid: Grid, wanted: Game | None) -> tuple[int, Game] | None:
    """The place of the headings among the rows, and the game that they are for."""
    games = sorted(GAMES.values(), key=lambda game: game is not wanted)
    for enough in (3, 2):
        for at, row in enumerate(grid.rows[:_ROWS_TO_SEARCH]):
            cells = [cell for cell in row.cells.values() if not _is_of_settings(cell)]
            known = [sheet_headings.columns_known(cells, game) for game in games]
            if max(known) >= enough:
                return at, games[known.index(max(known))]
    return None


def _is_of_settings(heading: str) -> bool:
    return plain(heading) in (SETTING.key, *SETTING.aliases, SETTING_VALUE.key)


def _one_game(games: Sequence[Game], wanted: Game | None) -> Game:
    if not games:
        examples = (
            ", ".join(column.key for column in PACK_TOOLS[game.id].form.columns[1:6])
            for game in ([wanted] if wanted else GAMES.values())
        )
        listed = or_list([quoted(one) for one in examples])
        raise FileError(message("file-no-headings", file=THE_FILE, examples=listed))
    if wanted is not None and wanted in games:
        return wanted
    if len(games) > 1:
        raise FileError(message("file-both-games", file=THE_FILE))
    return games[0]
