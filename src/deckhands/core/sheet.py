"""A position as a table, for a programmer's terminal or notebook."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from deckhands.core.text import printable


class Sheet(NamedTuple):
    title: str
    rows: Sequence[Sequence[str]]  # the first has the headings
    notes: Sequence[str]

    def text(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.rows, strict=True)]
        table = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in self.rows]
        return "\n".join(map(printable, [self.title, *table, *self.notes]))

    def html(self) -> str:
        head, *body = self.rows
        rows = "".join(_row("td", row) for row in body)
        notes = "<br>".join(map(escape, self.notes))
        return (
            f"<table><caption>{escape(self.title)}</caption><thead>{_row('th', head)}</thead>"
            f"<tbody>{rows}</tbody></table><p>{notes}</p>"
        )


def _row(tag: str, cells: Sequence[str]) -> str:
    inner = (f'<{tag} style="text-align: left">{escape(cell)}</{tag}>' for cell in cells)
    return f"<tr>{''.join(inner)}</tr>"
