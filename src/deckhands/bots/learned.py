"""A bot that plays what its network learned, with no search."""

from collections.abc import Callable, Sequence
from typing import Any

from deckhands.bots.network import WIN, Network, drawn, odds_of, shipped
from deckhands.bots.seat import Seat
from deckhands.bots.senses import AnySenses
from deckhands.core.moves import Move


class LearnedBot:
    """At `temperature` 0 it plays its best move, and at 1 it mixes them as it did in training."""

    def __init__(
        self, senses: Callable[[Any], AnySenses], package: str, temperature: float
    ) -> None:
        self._new_senses = senses
        self._senses: AnySenses | None = None
        self._package = package
        self._network = shipped(package)
        self._temperature = temperature

    def __reduce__(self) -> tuple[object, ...]:
        return LearnedBot, (self._new_senses, self._package, self._temperature)

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        state = seat.glance()
        senses = self._senses = self._senses or self._new_senses(state)
        options = senses.options(state, seat.number, moves)
        if len(options) == 1:
            return options[0][0]
        scores = self._network.scores(senses.context(state, seat.number), options)
        if not self._temperature:
            return options[int(scores.argmax())][0]
        return options[drawn(odds_of(scores, self._temperature), seat.rng.fraction())][0]


def chance_of_winning(seat: Seat, senses: Callable[[Any], AnySenses], network: Network) -> float:
    state = seat.glance()
    return float(network.values([senses(state).context(state, seat.number)])[0, WIN])
