"""What the views of every game have in common."""

from msgspec import Struct

from deckhands.core.seats import LETTERS, letters
from deckhands.core.sheet import Sheet
from deckhands.core.text import listed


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
        return self._sheet().text()

    def _repr_html_(self) -> str:
        return self._sheet().html()

    def _sheet(self) -> Sheet:
        title = f"Turn {self.turns}, {LETTERS[self.turn]}'s"
        if self.over:
            title = f"Won by {listed(letters(self.winners))} in turn {self.turns}"
        elif self.waiting:
            title += f": waiting for {listed(letters(self.waiting))}"
        if self.seat is not None:
            title += f" (as {LETTERS[self.seat]} sees it)"
        seats = [self._cells(seat) for seat in range(len(self.seats))]
        rows = [[LETTERS[seat], *cells.values()] for seat, cells in enumerate(seats)]
        return Sheet(title, [["Seat", *seats[0]], *rows], self._notes())

    def _cells(self, seat: int) -> dict[str, str]:
        """What is printed of one seat, by heading."""
        raise NotImplementedError

    def _notes(self) -> list[str]:
        """What is printed of the middle of the table."""
        raise NotImplementedError
