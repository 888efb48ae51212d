"""Bots to measure against: the hard bot, with one habit forced on it."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from deckhands.bots.network import drawn
from deckhands.bots.sea_of_lies.hard import HardBot
from deckhands.bots.seat import Seat
from deckhands.core.moves import Move
from deckhands.games.sea_of_lies.moves import CONTEST_BY, PASS_BY, PLAYS, LiesMove

_LEAST_MIX: Final = 0.2  # less of the mix than this may be the solver's leftovers


class FixedTeller(HardBot):
    """Tells its best truth, or its best lie, whenever it has one."""

    def __init__(self, lies: bool) -> None:
        super().__init__()
        self._lies = lies

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        if not isinstance(moves[0], LiesMove) or moves[0].verb != PLAYS:
            return super().choose(seat, moves)
        choice = self.weigh(seat)
        fits = np.array([(move.card != move.tale) == self._lies for move in choice.moves])
        shares = choice.shares * fits
        if shares.sum() > _LEAST_MIX:
            return choice.moves[drawn(shares / shares.sum(), seat.rng.fraction())]
        return choice.moves[int((choice.worths + 2 * fits).argmax())]


class FixedListener(HardBot):
    """Contests every tale that it can, or none."""

    def __init__(self, contests: bool) -> None:
        super().__init__()
        self._contests = contests

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        answer = (CONTEST_BY if self._contests else PASS_BY)[seat.number]
        return answer if answer in moves else super().choose(seat, moves)
