"""Writes a pack as an xlsx workbook, formatted for further editing."""

import datetime
import io
from collections.abc import Sequence
from typing import Final

import xlsxwriter

from deckhands.core.errors import FileError
from deckhands.games.pack_fields import MOST_CARDS
from deckhands.games.pack_form import Column
from deckhands.text.message import message

_WIDEST: Final = 44
_LONGEST_CELL: Final = 32_767
_UNDATED: Final = datetime.datetime(2000, 1, 1)  # so that the same pack gives the same bytes


def workbook(
    rows: Sequence[Sequence[str | int]], columns: Sequence[Column], language: str
) -> bytes:
    """The first row holds the headings."""
    if any(len(str(cell)) > _LONGEST_CELL for row in rows for cell in row):
        raise FileError(message("file-cell-too-long", most=_LONGEST_CELL))
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"created": _UNDATED})
        sheet = book.add_worksheet(message("sheet-export-title").worded(language))
        heading = book.add_format({"bold": True, "bottom": 1, "bg_color": "#f2e4c0"})
        number = book.add_format({"valign": "top", "align": "center"})
        # As text, a cell is not run as a formula or turned into a date, even when edited.
        text = book.add_format({"valign": "top", "num_format": "@", "text_wrap": True})
        sheet.freeze_panes(1, 0)
        for at, column in enumerate(columns):
            width = min(_WIDEST, max(len(str(row[at])) for row in rows) + 3)
            sheet.set_column(at, at, width, number if column.holds == "number" else text)
            if column.holds == "word":
                choice = {"validate": "list", "source": list(column.words)}
                sheet.data_validation(1, at, MOST_CARDS, at, choice)
        for place, row in enumerate(rows):
            for at, cell in enumerate(row):
                if isinstance(cell, int):
                    sheet.write_number(place, at, cell, number)
                elif cell:
                    sheet.write_string(place, at, cell, text if place else heading)
    return content.getvalue()
