"""Finds the `Board` that draws each game. A new game adds its module, and a line here."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from deckhands.protocol.messages import MatchBegan, Player
from deckhands.terminal.boards.board import Board
from deckhands.terminal.boards.sea_of_lies import LiesBoard
from deckhands.terminal.boards.sunken_crown import CrownBoard

_BOARDS: Final[dict[str, Callable[[MatchBegan, Sequence[Player]], Board[Any]]]] = {
    "sea-of-lies": LiesBoard,
    "sunken-crown": CrownBoard,
}


def board_for(match: MatchBegan, players: Sequence[Player]) -> Board[Any]:
    return _BOARDS[match.cards.game](match, players)
