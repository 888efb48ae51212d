"""The normal level of any game. It plays what its network learned, and does not search."""

from collections.abc import Callable, Sequence
from typing import Any

from deckhands.bots.features import AnyFeatures
from deckhands.bots.network import WIN, Network, drawn, odds_of, shipped
from deckhands.bots.seat import Seat
from deckhands.core.moves import Move


class NormalBot:
    """Picks moves by its network: the best at `temperature` 0, and mixed as in training at 1."""

    def __init__(
        self, features: Callable[[Any], AnyFeatures], package: str, temperature: float
    ) -> None:
        self._new_features = features
        self._features: AnyFeatures | None = None
        self._package = package
        self._network = shipped(package)
        self._temperature = temperature

    def __reduce__(self) -> tuple[object, ...]:
        return NormalBot, (self._new_features, self._package, self._temperature)

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        state = seat.glance()
        features = self._features = self._features or self._new_features(state)
        options = features.options(state, seat.number, moves)
        if len(options) == 1:
            return options[0][0]
        scores = self._network.scores(features.context(state, seat.number), options)
        if not self._temperature:
            return options[int(scores.argmax())][0]
        return options[drawn(odds_of(scores, self._temperature), seat.rng.fraction())][0]


def chance_of_winning(
    seat: Seat, features: Callable[[Any], AnyFeatures], network: Network
) -> float:
    state = seat.glance()
    return float(network.values([features(state).context(state, seat.number)])[0, WIN])
