"""An xlsx workbook to cells, in bounded time and memory whatever the file claims."""

import datetime
import io
import re
import warnings
import zipfile
from typing import Any, Final

import openpyxl
from openpyxl.utils.cell import range_boundaries

from deckhands.core.errors import FileError
from deckhands.core.text import printable, quoted
from deckhands.packs.grid import Grid

LARGEST_UNPACKED: Final = 20 * 2**20
LARGEST_WITHOUT_PICTURES: Final = 4 * 2**20
MOST_SHEETS: Final = 20

_MOST_PARTS: Final = 2000
_MOST_CELLS: Final = 2_000_000  # counting the empty ones before each, which take time too
_MOST_TEXT: Final = 2**20  # cells can share one long text, and so hold far more than the file
_MOST_TAGS: Final = 250_000
_MOST_STYLE_TAGS: Final = 30_000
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
        raise FileError(f"is damaged, or is not an xlsx workbook ({cause})") from None


def _parts(content: bytes) -> dict[str, bytes]:
    """All but the pictures. No more is unpacked than each part declares."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        _check_size(parts, LARGEST_UNPACKED, "")
        if len(parts) > _MOST_PARTS:
            raise FileError(f"has more than {_MOST_PARTS:,} parts inside it")
        if "[Content_Types].xml" not in archive.namelist():
            raise FileError("is not an xlsx workbook; save it as xlsx or CSV")
        parts = [part for part in parts if part.filename.endswith((".xml", ".rels"))]
        _check_size(parts, LARGEST_WITHOUT_PICTURES, ", not counting pictures")
        if any(part.compress_type > zipfile.ZIP_DEFLATED for part in parts):
            raise FileError("is compressed in a way that xlsx does not allow")
        unpacked = {part.filename: archive.open(part).read(part.file_size) for part in parts}
    # A tag takes the reader far more time and memory than its few bytes, and a style most of all.
    tags = {name: part.count(b"<") for name, part in unpacked.items()}
    styles = sum(count for name, count in tags.items() if not _OF_CELLS.search(name))
    if sum(tags.values()) > _MOST_TAGS or styles > _MOST_STYLE_TAGS:
        raise FileError("has too many cells or styles; copy the cards into a new workbook")
    return unpacked


def _check_size(parts: list[zipfile.ZipInfo], most: int, what: str) -> None:
    if sum(part.file_size for part in parts) > most:
        raise FileError(f"unpacks to more than the limit of {most // 2**20} MB{what}")


class _Workbook:
    def __init__(self, parts: dict[str, bytes]) -> None:
        self._parts = parts
        self._cells = self._text = 0

    def grids(self) -> list[Grid]:
        plain = io.BytesIO()
        with zipfile.ZipFile(plain, "w") as archive:
            for name, part in self._parts.items():
                archive.writestr(name, part)
        # One reading has each formula's last result, and the other tells which cells are formulas.
        shown, typed = (
            openpyxl.load_workbook(plain, read_only=True, data_only=results, keep_links=False)
            for results in (True, False)
        )
        if len(shown.worksheets) > MOST_SHEETS:
            raise FileError(f"has more than {MOST_SHEETS} sheets")
        sheets = map(self._grid, shown.worksheets, typed.worksheets)
        grids = [grid for grid in sheets if grid.rows]
        if len(grids) == 1:
            grids[0].name, grids[0].is_hidden = "", False
        return grids

    def _grid(self, shown: Any, typed: Any) -> Grid:
        grid, part = Grid(f"sheet {quoted(shown.title)}"), self._parts[shown._worksheet_path]
        grid.is_hidden = shown.sheet_state != "visible"
        self._spend(4 * part.count(b"<"), 0)  # many sheets may name one part
        shown.reset_dimensions()  # some programs state a size that would cut cells off
        typed.reset_dimensions()
        for number, (results, sources) in enumerate(zip(shown.rows, typed.rows, strict=True), 1):
            self._spend(len(results) + 1, 0)
            cells = []
            for column, (result, source) in enumerate(zip(results, sources, strict=True)):
                if source.value is not None:
                    text, fault = _read_cell(result, source)
                    self._spend(0, len(text))
                    cells.append((column, text))
                    if fault:
                        grid.faults[number, column] = fault
            if cells:
                grid.add(number, cells)
        self._fill_merged(grid, part)
        return grid

    def _fill_merged(self, grid: Grid, part: bytes) -> None:
        """A cell merged down several rows speaks for each of them."""
        rows = dict(grid.rows)
        for found in _MERGED.finditer(part):
            left, top, right, bottom = (edge or 1 for edge in range_boundaries(found[1].decode()))
            if text := rows.get(top, {}).get(left - 1):
                grid.spans[top, left - 1] = right - 1
                self._spend(max(1, bottom - top), 0)
                for number in range(top + 1, bottom + 1):
                    if number in rows:
                        self._spend(0, len(text))
                        rows[number].setdefault(left - 1, text)

    def _spend(self, cells: int, text: int) -> None:
        self._cells += cells
        self._text += text
        if self._cells > _MOST_CELLS:
            raise FileError(f"spreads over more than the limit of {_MOST_CELLS:,} cells")
        if self._text > _MOST_TEXT:
            raise FileError(f"holds more than the limit of {_MOST_TEXT // 2**20} MB of text")


def _read_cell(result: Any, source: Any) -> tuple[str, str]:
    """Its text, and why that cannot be trusted, if so."""
    value = result.value
    if value is None and result.data_type != "str":
        fault = "is a formula that was never worked out; open the file in a spreadsheet and save it"
        return str(source.value), fault
    if result.data_type == "e":
        return str(value), f"shows the error {printable(str(value))}"
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return str(value), "was turned into a date; format the cell as text, and type it again"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return ("" if value is None else str(value).replace("_x000D_", "")), ""
