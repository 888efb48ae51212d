"""CSV and TSV, to cells and back."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Final

from deckhands.core.errors import FileError
from deckhands.packs.grid import MOST_CELLS_IN_A_ROW, Grid

_DELIMITERS: Final = ",;\t|"
_ROWS_TO_SNIFF: Final = 50
# A spreadsheet would run such a cell. An apostrophe before it makes it text, and is undone here.
_LIKE_A_FORMULA: Final = re.compile("'*\\s*[-=+@\uff0d\uff1d\uff0b\uff20]")


def read_delimited(text: str, headings_in: Callable[[Sequence[str]], int]) -> Grid:
    """The delimiter is the one that yields the most headings that `headings_in` knows."""

    def headings_with(delimiter: str) -> int:
        with suppress(csv.Error):
            rows = islice(filter(any, _rows(text, delimiter, strict=False)), _ROWS_TO_SNIFF)
            return max((headings_in(row[:MOST_CELLS_IN_A_ROW]) for row in rows), default=0)
        return 0

    text = re.sub(r'^"?sep=."?\n', "", text)
    delimiter = max(_DELIMITERS, key=headings_with)
    # Hands pad cells with spaces, even outside the quotes.
    tidy = re.sub(rf'(?<![{delimiter}"])" +(?=[{delimiter}\n]|$)', '"', text)
    attempts = [_rows(text, delimiter), _rows(tidy, delimiter)]
    if delimiter == "\t":
        attempts.append(line.split("\t") for line in text.split("\n"))  # some never quote
    failures = []
    for rows in attempts:
        try:
            return _grid(rows, delimiter)
        except _QuoteError as error:
            failures.append(error)
    raise failures[0]


def delimited(rows: Sequence[Sequence[str | float]], delimiter: str) -> bytes:
    """With a byte order mark, without which Excel misreads UTF-8."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(_guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


class _QuoteError(FileError):
    pass


def _rows(text: str, delimiter: str, strict: bool = True) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _grid(rows: Iterator[list[str]], delimiter: str) -> Grid:
    grid, done = Grid(is_split_at_commas=delimiter == ","), 0
    try:
        for row in rows:
            for cell in filter(None, row):
                if cell[0] in (delimiter, "\n") and delimiter in cell.partition("\n")[2]:
                    raise csv.Error("a ditto mark has swallowed the next row")
            done += 1
            grid.add(done, ((at, _unguarded(cell)) for at, cell in enumerate(row) if cell))
    except csv.Error as error:
        cause = "a cell that is far too long, or " if "limit" in str(error) else ""
        raise _QuoteError(
            f"has {cause}a quotation mark out of place in row {done + 1}: a cell that opens "
            'with " must close with it, and any " inside it is written twice'
        ) from None
    return grid


def _guarded(cell: str | float) -> str | float:
    return f"'{cell}" if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell
