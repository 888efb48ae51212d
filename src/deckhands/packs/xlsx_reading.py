"""Reads the cells of an xlsx workbook, in bounded time and memory whatever the file claims."""

import datetime
import io
import re
import warnings
import zipfile
from bisect import bisect
from collections.abc import Mapping
from typing import Any, Final

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.cell import range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from deckhands.core.errors import FileError
from deckhands.files import THE_FILE
from deckhands.packs.grid import Grid
from deckhands.text.message import Text, message
from deckhands.text.user_text import printable, quoted

LARGEST_UNPACKED: Final = 20 * 2**20
LARGEST_WITHOUT_PICTURES: Final = 4 * 2**20
MOST_SHEETS: Final = 20

_MOST_PARTS: Final = 2000
_MOST_CELLS: Final = 2_000_000
_MOST_TEXT: Final = 2**20  # cells can share one long text, and so hold far more than the file
_MOST_TAGS: Final = 250_000
_MOST_STYLE_TAGS: Final = 30_000
_DECIMALS: Final = 9  # past these lie only the errors of a formula's arithmetic
_OF_CELLS: Final = re.compile("^xl/(worksheets/|sharedStrings)")
_MERGED: Final = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')


def read_workbook(content: bytes) -> list[Grid]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and features that we never use
            return _Workbook(_parts(content)).grids()
    except FileError:
        raise
    except Exception as error:  # a damaged file makes the reader raise nearly any kind
        cause = printable(str(error))[:100] or type(error).__name__
        raise FileError(message("file-damaged-workbook", file=THE_FILE, detail=cause)) from None


def _parts(content: bytes) -> dict[str, bytes]:
    """Unpacks the workbook's XML parts, but no pictures, reading no more than each one declares."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        _check_size(parts, LARGEST_UNPACKED, "file-unpacks-too-large")
        if len(parts) > _MOST_PARTS:
            raise FileError(message("file-too-many-parts", file=THE_FILE, most=_MOST_PARTS))
        if "[Content_Types].xml" not in archive.namelist():
            raise FileError(message("file-not-a-workbook", file=THE_FILE))
        parts = [part for part in parts if part.filename.endswith((".xml", ".rels"))]
        _check_size(parts, LARGEST_WITHOUT_PICTURES, "file-unpacks-too-large-without-pictures")
        if any(part.compress_type > zipfile.ZIP_DEFLATED for part in parts):
            raise FileError(message("file-oddly-compressed", file=THE_FILE))
        unpacked = {part.filename: archive.open(part).read(part.file_size) for part in parts}
    # A tag takes the reader far more time and memory than its few bytes, and a style most of all.
    tags = {name: part.count(b"<") for name, part in unpacked.items()}
    styles = sum(count for name, count in tags.items() if not _OF_CELLS.search(name))
    if sum(tags.values()) > _MOST_TAGS or styles > _MOST_STYLE_TAGS:
        raise FileError(message("file-too-many-styles", file=THE_FILE))
    return unpacked


def _check_size(parts: list[zipfile.ZipInfo], most: int, message_id: str) -> None:
    if sum(part.file_size for part in parts) > most:
        raise FileError(message(message_id, file=THE_FILE, megabytes=most // 2**20))


class _SheetParser(WorkSheetParser):
    """openpyxl's own reader of a sheet, which gives only the rows and cells that are in the file.

    Its read-only worksheet would make up a million empty rows, and drop what is struck or hidden.
    """

    def parse_cell(self, element: Any) -> Any:
        formula = element.find(FORMULA_TAG)
        typed = None if formula is None else f"={formula.text or ''}"
        return {**super().parse_cell(element), "formula": typed}


class _Workbook:
    def __init__(self, parts: dict[str, bytes]) -> None:
        self._parts = parts
        self._cells = self._text = 0
        plain = io.BytesIO()
        with zipfile.ZipFile(plain, "w") as archive:
            for name, part in parts.items():
                archive.writestr(name, part)
        self._book: Any = openpyxl.load_workbook(
            plain, read_only=True, keep_links=False, rich_text=True
        )

    def grids(self) -> list[Grid]:
        if len(self._book.worksheets) > MOST_SHEETS:
            raise FileError(message("file-too-many-sheets", file=THE_FILE, most=MOST_SHEETS))
        grids = [grid for grid in map(self._grid, self._book.worksheets) if grid.rows]
        if len(grids) == 1:
            grids[0].name, grids[0].is_hidden = "", False
        return grids

    def _grid(self, sheet: Any) -> Grid:
        book, part = self._book, self._parts[sheet._worksheet_path]
        grid = Grid(quoted(sheet.title), is_hidden=sheet.sheet_state != "visible")
        self._spend(4 * part.count(b"<"), 0)  # many sheets may name one part
        parser: Any = _SheetParser(
            io.BytesIO(part),
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
            rich_text=True,
        )
        for number, cells in parser.parse():
            filled = [one for one in cells if one["value"] is not None or one["formula"]]
            grid.add(number, [self._read(grid, number, cell) for cell in filled])
        rows, columns = parser.row_dimensions, parser.column_dimensions
        grid.hidden_rows = {int(number) for number, row in rows.items() if _is_hidden(row, "ht")}
        grid.hidden_columns = [
            range(int(column["min"]) - 1, int(column["max"]))
            for column in columns.values()
            if _is_hidden(column, "width")
        ]
        self._fill_merged(grid, part)
        return grid

    def _read(self, grid: Grid, number: int, cell: dict[str, Any]) -> tuple[int, str]:
        column, (text, fault) = cell["column"] - 1, _text_of(cell)
        self._spend(0, len(text))
        if fault:
            grid.faults[number, column] = fault
        if self._is_struck(cell):
            grid.struck.add((number, column))
        return column, text

    def _is_struck(self, cell: dict[str, Any]) -> bool:
        """A run of text has the font of its cell, unless it has its own."""
        style = self._book._cell_styles[cell["style_id"] or 0]
        runs = cell["value"] if isinstance(cell["value"], CellRichText) else [cell["value"]]
        self._spend(len(runs), 0)
        return any(
            (run.font if isinstance(run, TextBlock) else self._book._fonts[style.fontId]).strike
            for run in runs
            if str(run).strip()
        )

    def _fill_merged(self, grid: Grid, part: bytes) -> None:
        """A cell merged down several rows speaks for each of them."""
        rows = dict(grid.rows)
        numbers = sorted(rows)
        for found in _MERGED.finditer(part):
            left, top, right, bottom = (edge or 1 for edge in range_boundaries(found[1].decode()))
            if text := rows.get(top, {}).get(left - 1):
                grid.spans[top, left - 1] = right - 1
                for number in numbers[bisect(numbers, top) : bisect(numbers, bottom)]:
                    self._spend(1, len(text))
                    rows[number].setdefault(left - 1, text)

    def _spend(self, cells: int, text: int) -> None:
        self._cells += cells
        self._text += text
        if self._cells > _MOST_CELLS:
            raise FileError(message("file-too-many-cells", file=THE_FILE, most=_MOST_CELLS))
        if self._text > _MOST_TEXT:
            raise FileError(
                message("file-too-much-text", file=THE_FILE, megabytes=_MOST_TEXT // 2**20)
            )


def _is_hidden(line: Mapping[str, str], size: str) -> bool:
    """Whether a row or a column is hidden, filtered out, collapsed or shrunk to nothing."""
    return line.get("hidden") in ("1", "true") or float(line.get(size, 1)) < 1


def _text_of(cell: dict[str, Any]) -> tuple[str, Text]:
    """A cell's text, and the reason why it cannot be trusted, if there is one."""
    value = cell["value"]
    if value is None and cell["data_type"] != "str":
        return cell["formula"], message("sheet-cell-bare-formula")
    if cell["data_type"] == "e":
        return str(value), message("sheet-cell-error", error=printable(str(value)))
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return str(value), message("sheet-cell-date")
    if isinstance(value, float):
        value = round(value, _DECIMALS)
        value = int(value) if value.is_integer() else value
    return ("" if value is None else str(value).replace("_x000D_", "")), ""
