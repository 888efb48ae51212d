"""The `Writer` base class, which fills one game's row of a batch."""

from collections.abc import Sequence
from typing import Any, Final

from deckhands.core.moves import Move
from deckhands.core.state import AnyState
from deckhands.encodings.encoding import BOUND, Encoding, Features, Mask

ALL: Final = slice(None)
# What is typed as an object here is made once, and not for each write.
_ONE: Final[object] = 1.0
_ALLOWED: Final[object] = 1


class Action:
    def __init__(self, number: int) -> None:
        self.number = number
        self.index: object = number


class Layout:
    """What the writers of one encoding share. A game's subclass adds where each feature goes."""

    def __init__(self) -> None:
        self.actions: dict[int, Action] = {}  # by `Writer.key_of` a move


class Writer:
    """Most features are 0 or never change. So a row is reset in one copy, and few are written.

    It writes through memory views, which take a single number far quicker than numpy does.
    """

    def __init__(
        self, encoding: Encoding, layout: Layout, observation: Features, mask: Mask
    ) -> None:
        self.row: Any = observation.data
        self._encoding, self._layout = encoding, layout
        self._mask: Any = mask.data
        self._moves: Sequence[Move] = ()
        self._offered: list[Action] = []

    def begin(self, state: AnyState) -> None:
        """For each new game."""
        raise NotImplementedError

    def observe(self, state: AnyState, seat: int) -> None:
        raise NotImplementedError

    def key_of(self, move: Move, state: AnyState) -> int:
        """All that the move's action depends on, in one number."""
        raise NotImplementedError

    def actions_for(self, state: AnyState, seat: int, moves: Sequence[Move]) -> list[Action]:
        """The encoding is asked for an action's number only the first time."""
        known, actions = self._layout.actions, []
        for move in moves:
            key = self.key_of(move, state)
            action = known.get(key)
            if action is None:
                (number,) = self._encoding.numbered(state.view(seat, True), [move])
                action = known[key] = Action(number)
            actions.append(action)
        return actions

    def offer(self, state: AnyState, seat: int, moves: Sequence[Move]) -> None:
        """Marks these moves in the mask, which must be clear."""
        self._moves, self._offered = moves, self.actions_for(state, seat, moves)
        for action in self._offered:
            self._mask[action.index] = _ALLOWED

    def move_for(self, action: int) -> Move | None:
        for place in range(len(self._offered)):
            if self._offered[place].number == action:
                return self._moves[place]
        return None

    def put(self, place: int, value: float) -> None:
        if value != 0.0:
            self.row[place] = BOUND if value > BOUND else -BOUND if value < -BOUND else value

    def flag(self, place: int) -> None:
        self.row[place] = _ONE
