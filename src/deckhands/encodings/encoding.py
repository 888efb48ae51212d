"""The `Encoding` base class, which turns moves into action numbers and views into observations."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Final, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from deckhands.core.errors import SetupError
from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.core.view import View
from deckhands.games import GAMES

Features: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]
Action: TypeAlias = tuple[str | int, ...]
"""The words of an action's name."""

BOUND: Final = 10.0
"""No feature is further from 0. With the house packs, they keep to about 1."""
_MOST: Final = np.array(BOUND, np.float32)  # numpy would convert a float at every step
_LEAST: Final = np.array(-BOUND, np.float32)


class Encoding(ABC):
    """Numbers for the moves and views of one pack at one size of table.

    Seats are counted from the one that acts or looks, which is seat 0, in play order.
    """

    def __init__(self, pack: Any, players: int) -> None:
        self.game = GAMES[pack.game]
        self.game.check_players(players)
        self.pack: Pack = pack
        self.players = players

    @cached_property
    def actions(self) -> tuple[str, ...]:
        """The name of each action, by its number."""
        return tuple(" ".join(map(str, action)) for action in self._numbers)

    @cached_property
    def features(self) -> tuple[str, ...]:
        """The name of each entry of an observation."""
        return tuple(self._features())

    def numbered(self, view: View, moves: Sequence[Move]) -> Mapping[int, Move]:
        """A seat's moves by their numbers, given its view."""
        self._check(view)
        try:
            numbers = [self._numbers[action] for action in self._named(view, moves)]
        except LookupError:
            raise SetupError("these moves are of another pack or view, or are by hand") from None
        return dict(zip(numbers, moves, strict=True))

    def mask(self, numbers: Iterable[int]) -> Mask:
        """1 for each of these actions, and 0 for the rest."""
        mask = np.zeros(len(self._numbers), np.int8)
        for number in numbers:
            mask[number] = 1
        return mask

    def observe(self, view: View) -> Features:
        """A seat's view, with what the pack's cards do."""
        self._check(view)
        try:
            features = self._observe(view)
        except KeyError as error:
            raise SetupError(f"this view is of another pack, which has {error}") from None
        np.minimum(features, _MOST, out=features)
        return np.maximum(features, _LEAST, out=features)

    @abstractmethod
    def most_outcomes(self) -> int:
        """The most outcomes that any one chance event can have."""

    @abstractmethod
    def redraw(self, match: Match, seat: int, rng: Rng) -> dict[int, Move]:
        """Resamples the moves that are hidden from the seat, keyed by index in `match.moves`."""

    @abstractmethod
    def _actions(self) -> Iterator[Action]: ...

    @abstractmethod
    def _named(self, view: Any, moves: Sequence[Any]) -> Iterator[Action]: ...

    @abstractmethod
    def _features(self) -> Iterator[str]: ...

    @abstractmethod
    def _observe(self, view: Any) -> Features: ...

    def _check(self, view: View) -> None:
        if view.seat is None:
            raise SetupError("an encoding needs a seat's view, and not an onlooker's")
        if len(view.seats) != self.players or view.__struct_config__.tag != self.game.id:
            ours = f"{self.players} players of {self.game.id}"
            theirs = f"{len(view.seats)} of {view.__struct_config__.tag}"
            raise SetupError(f"this encoding is for {ours}, and the view is of {theirs}")

    @cached_property
    def _numbers(self) -> dict[Action, int]:
        return {action: number for number, action in enumerate(self._actions())}

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.pack, self.players)

    def __deepcopy__(self, _: object) -> Self:
        return self


def each(prefix: str, names: Iterable[object]) -> list[str]:
    return [f"{prefix} {name}" for name in names]


def one_hots(values: Sequence[object]) -> dict[object, tuple[bool, ...]]:
    """For each value, and for None, a flag for each value."""
    return {one: tuple(one == other for other in values) for one in (*values, None)}
