"""The `Move` base class, the `NOTHING` move, and helpers for parsing move notation."""

from collections import defaultdict
from typing import Any, Final

from mypy_extensions import mypyc_attr

from deckhands.core.errors import MalformedMoveError
from deckhands.core.seats import LETTERS, NOBODY
from deckhands.text.grammar import and_list
from deckhands.text.message import message

LONGEST_MOVE: Final = 300


@mypyc_attr(serializable=True)
class Move:
    """One entry of a record. Two moves are equal when their text is."""

    __slots__ = ("is_pass", "seat", "text")

    def __init__(self, seat: int, text: str, is_pass: bool = False) -> None:
        self.seat = seat
        self.text = text
        self.is_pass = is_pass

    @property
    def facts(self) -> dict[str, Any]:
        """Its parts by name. All the moves of a game have the same keys, and `verb` is one."""
        return defaultdict(type(None), verb=self.text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{self.text}>"


class _Nothing(Move):
    def __reduce__(self) -> str:
        return "NOTHING"


NOTHING: Final[Move] = _Nothing(NOBODY, "nothing")
"""The answer of a seat that may move but need not. It is never recorded or counted."""


def tidy(text: str) -> str:
    """A typed move with single spaces between its words."""
    if len(text) > LONGEST_MOVE:
        raise MalformedMoveError(message("move-too-long", longest=LONGEST_MOVE))
    return " ".join(text.split())


def parse_seat(letter: str, players: int) -> int:
    if len(letter) != 1 or letter not in LETTERS[:players]:
        raise MalformedMoveError(
            message("move-no-such-seat", seat=letter, last=LETTERS[players - 1])
        )
    return LETTERS.index(letter)


def not_a_move(examples: tuple[str, ...]) -> MalformedMoveError:
    like = and_list([f'"{one}"' for one in examples])
    return MalformedMoveError(message("move-unknown", examples=like))
