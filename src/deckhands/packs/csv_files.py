"""Reads and writes CSV and TSV files."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Final

from deckhands.core.errors import FileError
from deckhands.files import THE_FILE
from deckhands.packs.grid import MOST_CELLS_IN_A_ROW, Grid
from deckhands.text.message import message

_DELIMITERS: Final = ",;\t|"
_LINES_TO_SEARCH: Final = 50
# A spreadsheet would run such a cell. An apostrophe before it makes it text, and is undone here.
_LIKE_A_FORMULA: Final = re.compile("'*\\s*[-=+@\uff0d\uff1d\uff0b\uff20]")
_A_NICKNAME: Final = re.compile(r'(?:^|\t) *"[^"\t\n]+" *[^" \t\n]', re.MULTILINE)  # "Big" Al


def read_delimited(text: str, headings_in: Callable[[Sequence[str]], int]) -> Grid:
    """The delimiter is the one that splits a line into the most headings that are known."""
    text = re.sub(r'^"?sep=."?\n', "", text)
    filled = (line for line in io.StringIO(text) if line.strip(f'{_DELIMITERS}" \n'))
    lines = list(islice(filled, _LINES_TO_SEARCH))

    def headings_with(delimiter: str) -> int:
        rows = (line.split(delimiter, MOST_CELLS_IN_A_ROW) for line in lines)
        return max(map(headings_in, rows), default=0)

    delimiter = max(_DELIMITERS, key=headings_with)
    # Some programs never quote a cell of a TSV file, so that its quotation marks are plain text.
    is_unquoted = delimiter == "\t" and (text.count('"') % 2 or _A_NICKNAME.search(text))
    # People who type a file by hand pad cells with spaces, even outside the quotes.
    text = re.sub(rf'(?<![{delimiter}"])" +(?=[{delimiter}\n]|$)', '"', text)
    rows = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        quoting=csv.QUOTE_NONE if is_unquoted else csv.QUOTE_MINIMAL,
        skipinitialspace=True,
        strict=True,
    )
    return _grid(rows, delimiter)


def delimited(rows: Sequence[Sequence[str | float]], delimiter: str) -> bytes:
    """The rows as CSV or TSV, with a byte order mark, without which Excel misreads UTF-8."""
    text = io.StringIO()
    guarded = ([_guarded(cell, delimiter) for cell in row] for row in rows)
    csv.writer(text, delimiter=delimiter).writerows(guarded)
    return text.getvalue().encode("utf-8-sig", "replace")


def _grid(rows: Iterator[list[str]], delimiter: str) -> Grid:
    grid, done = Grid(is_split_at_commas=delimiter == ","), 0
    try:
        for row in rows:
            if any(_is_between_ditto_marks(cell, delimiter) for cell in row if cell):
                raise csv.Error("a ditto mark has swallowed the next row")
            done += 1
            cells = ((at, _unguarded(cell, delimiter)) for at, cell in enumerate(row) if cell)
            grid.add(done, cells)
    except csv.Error as error:
        fault = "file-long-cell-or-stray-quote" if "limit" in str(error) else "file-stray-quote"
        raise FileError(message(fault, file=THE_FILE, row=str(done + 1))) from None
    return grid


def _is_between_ditto_marks(cell: str, delimiter: str) -> bool:
    """Whether two lone " ditto marks were read as quotes round the text between them."""
    text = cell.rstrip(" ")
    has_open_ends = text[:1] in (delimiter, "\n") and text[-1:] in (delimiter, "\n")
    return has_open_ends and "\n" in text and text.count(delimiter) > 1


def _needs_a_guard(cell: str, delimiter: str) -> bool:
    return bool(_LIKE_A_FORMULA.match(cell)) or _is_between_ditto_marks(cell.lstrip("'"), delimiter)


def _guarded(cell: str | float, delimiter: str) -> str | float:
    return f"'{cell}" if isinstance(cell, str) and _needs_a_guard(cell, delimiter) else cell


def _unguarded(cell: str, delimiter: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_a_guard(cell, delimiter) else cell
