"""The `Writer` base class, which fills one game's row of a batch."""

from collections.abc import Sequence
from typing import Any, Final

from deckhands.core.moves import Move
from deckhands.core.state import AnyState
from deckhands.encodings.encoding import BOUND, Encoding, Features, Mask

ALL: Final = slice(None)
_ONE: Final[object] = 1.0  # as an object, which need not be made for each write


class Layout:
    """What the writers of one encoding share. A game's subclass adds where each feature goes."""

    def __init__(self, encoding: Encoding) -> None:
        self.no_actions: Any = encoding.mask(()).data
        self.actions: dict[int, int] = {}  # by `Writer.key_of` a move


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
        self._actions: list[int] = []

    def begin(self, state: AnyState) -> None:
        """For each new game."""
        raise NotImplementedError

    def observe(self, state: AnyState, seat: int) -> None:
        raise NotImplementedError

    def key_of(self, move: Move, state: AnyState) -> int:
        """All that the move's action depends on, in one number."""
        raise NotImplementedError

    def offer(self, state: AnyState, seat: int, moves: Sequence[Move]) -> None:
        """Writes their mask. The encoding is asked for an action's number only the first time."""
        known, actions, self._moves = self._layout.actions, self._actions, moves
        self._mask[ALL] = self._layout.no_actions
        actions.clear()
        for move in moves:
            key = self.key_of(move, state)
            action = known.get(key)
            if action is None:
                (action,) = self._encoding.numbered(state.view(seat, True), [move])
                known[key] = action
            actions.append(action)
            self._mask[action] = 1

    def move_for(self, action: int) -> Move | None:
        for place in range(len(self._actions)):
            if self._actions[place] == action:
                return self._moves[place]
        return None

    def put(self, place: int, value: float) -> None:
        if value != 0.0:
            self.row[place] = BOUND if value > BOUND else -BOUND if value < -BOUND else value

    def flag(self, place: int) -> None:
        self.row[place] = _ONE
