"""An encoding that gives any table the numbers of the largest, so one policy plays them all."""

from collections.abc import Iterator, Sequence

import numpy as np

from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.core.rng import Rng
from deckhands.core.view import View
from deckhands.encodings.encoding import Action, Encoding, Features


class PaddedEncoding(Encoding):
    """Each action and feature keeps its name. Those of the seats that are missing stay at 0."""

    def __init__(self, own: Encoding, largest: Encoding) -> None:
        super().__init__(own.pack, own.players)
        self._own, self._largest = own, largest
        places = {name: place for place, name in enumerate(largest.features)}
        self._places = np.array([places[name] for name in own.features])

    def most_outcomes(self) -> int:
        return self._own.most_outcomes()

    def redraw(self, match: Match, seat: int, rng: Rng) -> dict[int, Move]:
        return self._own.redraw(match, seat, rng)

    def _actions(self) -> Iterator[Action]:
        return self._largest._actions()

    def _named(self, view: View, moves: Sequence[Move]) -> Iterator[Action]:
        return self._own._named(view, moves)

    def _features(self) -> Iterator[str]:
        return self._largest._features()

    def _observe(self, view: View) -> Features:
        features = np.zeros(len(self.features), np.float32)
        features[self._places] = self._own._observe(view)
        return features

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._own, self._largest)
