"""What the views of every game have in common."""

from msgspec import Struct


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
