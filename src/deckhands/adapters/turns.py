"""Steps through a match one seat at a time, in the same order as a simulation."""

from collections.abc import Sequence
from copy import copy
from typing import Final, Self

from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.seats import CHANCE
from deckhands.core.turn_order import optional_choices
from deckhands.core.view import View

MAX_STEPS: Final = 10_000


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
        self._to_ask: Sequence[tuple[int, Sequence[Move]]] = ()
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
        if self.seat == CHANCE and self.answers:
            self._close_window(move)
        elif self.seat in self.match.waiting and len(self.match.waiting) > 1:
            self.answers += (move,)
            self._ask_next()
        elif move is NOTHING:
            self._ask_next()
        else:
            self.match.advance(move)
            self._open_position()
        if self.steps_left <= 0:
            self.seat, self.moves = None, ()

    def __deepcopy__(self, _: object) -> Self:
        twin = copy(self)
        twin.match = self.match.copy()
        return twin

    def _open_position(self) -> None:
        match, state = self.match, self.match.state
        while state.bots_move is not None:
            match.advance(state.bots_move)
        if state.waiting:
            optional = optional_choices(state) if state.may_be_interrupted() else []
            self._to_ask = optional + [(seat, state.legal_moves(seat)) for seat in state.waiting]
            self._ask_next()
        elif state.over:
            self.seat, self.moves = None, ()
        else:
            self.seat = CHANCE
            self.moves, self.weights = zip(*state.chance_outcomes(), strict=True)

    def _ask_next(self) -> None:
        if self._to_ask:
            (self.seat, self.moves), *self._to_ask = self._to_ask
            return
        rivals = [answer for answer in self.answers if not answer.is_pass]
        if len(rivals) > 1:
            self.seat, self.moves, self.weights = CHANCE, rivals, [1] * len(rivals)
        else:
            self._close_window(*rivals)

    def _close_window(self, *prevailing: Move) -> None:
        for move in (*(answer for answer in self.answers if answer.is_pass), *prevailing):
            self.match.advance(move)
        self.answers = ()
        self._open_position()
