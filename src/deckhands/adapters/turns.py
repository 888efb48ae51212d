"""Steps through a match one seat at a time, in the same order as a simulation."""

from collections.abc import Sequence
from copy import copy
from typing import Final

from mypy_extensions import mypyc_attr

from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.seats import CHANCE, is_among
from deckhands.core.turn_order import optional_choices
from deckhands.core.view import View

MAX_STEPS: Final = 10_000
_NOBODY: Final[list[tuple[int, Sequence[Move]]]] = []


@mypyc_attr(serializable=True)
class Turns:
    """Tracks which `seat` is to act, and its `moves`.

    `seat` is `CHANCE` when the moves have `weights`, and None at the end. Answers in a window are
    held back until all are in, so each seat answers the same position.
    """

    def __init__(self, match: Match, max_steps: int) -> None:
        self.match = match
        self.steps_left = max_steps
        self.seat: int | None = None
        self.moves: Sequence[Move] = ()
        self.weights: Sequence[int] = ()
        self.answers: tuple[Move, ...] = ()
        self._optional: list[tuple[int, Sequence[Move]]] = []  # asked first; replaced, not changed
        self._asked = 0  # how many seats have been, at this position
        self._open_position()

    @property
    def is_cut_off(self) -> bool:
        return self.seat is None and not self.match.over

    def view(self, seat: int | None) -> View:
        return self.match.state.view(seat, brief=True)

    def rewards(self) -> list[float]:
        """Each seat's share of the win less par, and nothing while there is no result."""
        winners, players = self.match.winners, len(self.match.seats)
        if not winners:
            return [0.0] * players
        return [(seat in winners) / len(winners) - 1 / players for seat in range(players)]

    def take(self, move: Move) -> None:
        """Plays one of `moves`."""
        self.steps_left -= 1
        seat, waiting = self.seat, self.match.waiting
        assert seat is not None
        if seat == CHANCE and self.answers:
            self._close_window(move)
        elif len(waiting) > 1 and is_among(seat, waiting):
            self.answers += (move,)
            self._ask_next()
        elif move is NOTHING:
            self._ask_next()
        else:
            self.match.advance(move)
            self._open_position()
        if self.steps_left <= 0:
            self.seat, self.moves = None, ()

    def __deepcopy__(self, _: object) -> "Turns":
        twin = copy(self)
        twin.match = self.match.copy()
        return twin

    def _open_position(self) -> None:
        match, state = self.match, self.match.state
        while state.bots_move is not None:
            match.advance(state.bots_move)
        if state.waiting:
            self._optional = optional_choices(state) if state.may_be_interrupted() else _NOBODY
            self._asked = 0
            self._ask_next()
        elif state.over:
            self.seat, self.moves = None, ()
        else:
            self.seat = CHANCE
            self.moves, self.weights = zip(*state.chance_outcomes(), strict=True)

    def _ask_next(self) -> None:
        state, place = self.match.state, self._asked - len(self._optional)
        if place < len(state.waiting):
            if place < 0:
                self.seat, self.moves = self._optional[self._asked]
            else:
                self.seat, self.moves = (
                    state.waiting[place],
                    state.legal_moves(state.waiting[place]),
                )
            self._asked += 1
            return
        rivals = [answer for answer in self.answers if not answer.is_pass]
        if len(rivals) > 1:
            self.seat, self.moves, self.weights = CHANCE, rivals, [1] * len(rivals)
        else:
            self._close_window(rivals[0] if rivals else NOTHING)

    def _close_window(self, prevailing: Move) -> None:
        for answer in self.answers:
            if answer.is_pass:
                self.match.advance(answer)
        if prevailing is not NOTHING:
            self.match.advance(prevailing)
        self.answers = ()
        self._open_position()
