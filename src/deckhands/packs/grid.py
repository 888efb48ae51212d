"""The cells of one sheet, from a CSV, TSV or xlsx file."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from deckhands.core.errors import FileError

MOST_ROWS: Final = 2000
MOST_CELLS_IN_A_ROW: Final = 100


class Row(NamedTuple):
    number: int  # from 1, as a spreadsheet shows it
    cells: dict[int, str]  # those that are not empty, by column from 0


@dataclass
class Grid:
    name: str = ""  # empty for a file's only sheet
    rows: list[Row] = field(default_factory=list)  # those that are not empty
    faults: dict[tuple[int, int], str] = field(default_factory=dict)  # by row number and column
    spans: dict[tuple[int, int], int] = field(default_factory=dict)  # a merged cell's last column
    struck: set[tuple[int, int]] = field(default_factory=set)  # cells with a line through any text
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    is_hidden: bool = False
    is_split_at_commas: bool = False

    def add(self, number: int, cells: Iterable[tuple[int, str]]) -> None:
        filled = {}
        for column, text in cells:
            if trimmed := text.strip().strip("\u200b\ufeff"):
                filled[column] = trimmed
            if len(filled) > MOST_CELLS_IN_A_ROW:
                raise FileError(f"has more than {MOST_CELLS_IN_A_ROW} filled cells in row {number}")
        if filled:
            self.rows.append(Row(number, filled))
        if len(self.rows) > MOST_ROWS:
            raise FileError(f"has more than the limit of {MOST_ROWS:,} filled rows")

    def fault(self, number: int, column: int) -> str:
        """Why a cell cannot be taken as it stands, if so."""
        if (number, column) in self.struck:
            return "has text that is struck through: delete that text, or take the line off it"
        return self.faults.get((number, column), "")


def column_name(column: int) -> str:
    """A, B, and after Z, AA."""
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
