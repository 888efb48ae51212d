"""The two small networks of a learned bot: one scores moves, and one values positions."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from deckhands.bots.features import SLOTS, MoveFeatures

Array: TypeAlias = NDArray[np.float32]
Layer: TypeAlias = tuple[Array, Array]
"""A matrix of inputs by outputs, and a bias for each output."""

WIDEST_INPUT: Final = 6.0
"""An odd pack can give numbers far beyond any in training, so each is cut off here."""
WIN: Final = 0
LEAD: Final = 1


class Network:
    """The policy and value networks. Each layer has a matrix and a bias in `weights`.

    The policy's first layer has two matrices: one for the context, and one for the options.
    """

    def __init__(self, weights: dict[str, Array]) -> None:
        self.weights = weights
        self._by_kind = weights["options"].reshape(-1, SLOTS + 1, weights["options"].shape[1])

    def scores(
        self, context: Sequence[float] | Sequence[Sequence[float]], options: Sequence[MoveFeatures]
    ) -> Array:
        """A logit for each option, in one context or in each of several."""
        weights = self.weights
        slots = bounded([(*numbers, 1.0) for _, _, numbers in options])
        own = slots[:, None] @ self._by_kind[[kind for _, kind, _ in options]]
        hidden = np.maximum(own[:, 0] + (bounded(context) @ weights["context"])[..., None, :], 0)
        hidden = np.maximum(hidden @ weights["policy 1"] + weights["policy bias 1"], 0)
        return np.asarray(hidden @ weights["policy 2"])

    def values(self, contexts: Sequence[Sequence[float]] | Array) -> Array:
        """For each position, the chance of winning and the lead to expect at the end."""
        return self.values_from(bounded(contexts) @ self.weights["value 0"])

    def values_from(self, sums: Array) -> Array:
        """The same from the first layer's sums, which positions that are alike can share."""
        weights = self.weights
        hidden = np.maximum(sums + weights["value bias 0"], 0)
        hidden = np.maximum(hidden @ weights["value 1"] + weights["value bias 1"], 0)
        values: Array = hidden @ weights["value 2"] + weights["value bias 2"]
        values[:, WIN] = 0.5 + 0.5 * np.tanh(values[:, WIN] / 2)
        return values


def bounded(numbers: object) -> Array:
    array = np.array(numbers, np.float32)
    return np.maximum(np.minimum(array, WIDEST_INPUT, out=array), -WIDEST_INPUT, out=array)


def odds_of(scores: Array, temperature: float = 1.0) -> Array:
    odds = np.exp((scores - scores.max(-1, keepdims=True)) / temperature)
    return np.asarray(odds / odds.sum(-1, keepdims=True), np.float32)


def drawn(odds: Array, fraction: float) -> int:
    return min(int(odds.cumsum().searchsorted(fraction)), len(odds) - 1)


@cache
def shipped(package: str) -> Network:
    with files(package).joinpath("weights.npz").open("rb") as file, np.load(file) as stored:
        return Network({name: stored[name].astype(np.float32) for name in stored.files})
