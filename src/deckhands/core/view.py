"""The `View` base class: what one seat may know, printable in a terminal or a notebook."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from msgspec import Struct

from deckhands.core.seats import LETTERS, letters
from deckhands.text.english import listed
from deckhands.text.user_text import printable


class TextTable(NamedTuple):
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


class View(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """All that one seat may know, or an onlooker where `seat` is None. Its tag is the game's id."""

    seat: int | None
    seats: tuple[str, ...]  # the id of each seat's character or captain
    turn: int
    turns: int
    waiting: tuple[int, ...]
    winners: tuple[int, ...]

    @property
    def over(self) -> bool:
        return bool(self.winners)

    def __str__(self) -> str:
        return self._text_table().text()

    def _repr_html_(self) -> str:
        return self._text_table().html()

    def _text_table(self) -> TextTable:
        title = f"Turn {self.turns}, {LETTERS[self.turn]}'s"
        if self.over:
            title = f"Won by {listed(letters(self.winners))} in turn {self.turns}"
        elif self.waiting:
            title += f": waiting for {listed(letters(self.waiting))}"
        if self.seat is not None:
            title += f" (as {LETTERS[self.seat]} sees it)"
        seats = [self._cells(seat) for seat in range(len(self.seats))]
        rows = [[LETTERS[seat], *cells.values()] for seat, cells in enumerate(seats)]
        return TextTable(title, [["Seat", *seats[0]], *rows], self._notes())

    def _cells(self, seat: int) -> dict[str, str]:
        """What is printed of one seat, by heading."""
        raise NotImplementedError

    def _notes(self) -> list[str]:
        """What is printed of the middle of the table."""
        raise NotImplementedError
