"""The cells of one sheet, from a CSV, TSV or xlsx file."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from deckhands.core.errors import FileError
from deckhands.files import THE_FILE
from deckhands.text.message import Message, Text, message

MOST_ROWS: Final = 2000
MOST_CELLS_IN_A_ROW: Final = 100


class Row(NamedTuple):
    number: int  # from 1, as a spreadsheet shows it
    cells: dict[int, str]  # those that are not empty, by column from 0


@dataclass
class Grid:
    name: str = ""  # in quotes, or empty for a file's only sheet
    rows: list[Row] = field(default_factory=list)  # those that are not empty
    faults: dict[tuple[int, int], Text] = field(default_factory=dict)  # by row number and column
    spans: dict[tuple[int, int], int] = field(default_factory=dict)  # a merged cell's last column
    struck: set[tuple[int, int]] = field(default_factory=set)  # cells with a line through any text
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    is_hidden: bool = False
    is_split_at_commas: bool = False

    def place(self, number: int | None = None) -> Text:
        """Where a problem with the sheet is, or with its row of that number."""
        if number is None:
            return self.name and message("sheet-place", sheet=self.name)
        if self.name:
            return message("sheet-place-sheet-row", sheet=self.name, row=str(number))
        return message("sheet-place-row", row=str(number))

    def add(self, number: int, cells: Iterable[tuple[int, str]]) -> None:
        filled = {}
        for column, text in cells:
            if trimmed := text.strip().strip("\u200b\ufeff"):
                filled[column] = trimmed
            if len(filled) > MOST_CELLS_IN_A_ROW:
                raise FileError(
                    message(
                        "file-row-too-full",
                        file=THE_FILE,
                        most=MOST_CELLS_IN_A_ROW,
                        row=str(number),
                    )
                )
        if filled:
            self.rows.append(Row(number, filled))
        if len(self.rows) > MOST_ROWS:
            raise FileError(message("file-too-many-rows", file=THE_FILE, most=MOST_ROWS))

    def fault(self, number: int, column: int) -> Text:
        """Why a cell cannot be taken as it stands, if so."""
        if (number, column) in self.struck:
            return message("sheet-cell-struck")
        return self.faults.get((number, column), "")


def column_name(column: int) -> Message:
    """It stands for a problem's field, where the column has no key."""
    return message("sheet-place-column", column=_letters(column))


def _letters(column: int) -> str:
    """A, B, and after Z, AA."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
