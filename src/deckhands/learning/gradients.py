"""The arithmetic that all training shares, with its gradients worked out by hand."""

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from deckhands.bots.network import Array, Layer

Places: TypeAlias = NDArray[np.int64]
Total: TypeAlias = Callable[[Array], Array]
"""Gives each option the sum of some numbers over all the options of its decision."""

_CLIP: Final = 0.2


def forward(layers: Sequence[Layer], inputs: Array) -> list[Array]:
    """The input of each layer, and then the output. A ReLU stands between each two layers."""
    flow = [inputs]
    for number, (matrix, bias) in enumerate(layers, 1):
        total = flow[-1] @ matrix
        total += bias
        flow.append(np.maximum(total, 0, out=total) if number < len(layers) else total)
    return flow


def backward(layers: Sequence[Layer], flow: Sequence[Array], error: Array) -> list[Layer]:
    """The gradient of each layer, from what `forward` gave and the gradient of the output."""
    gradients: list[Layer] = []
    for number in reversed(range(len(layers))):
        gradients.insert(0, (flow[number].T @ error, error.sum(0)))
        if number:
            error = (error @ layers[number][0].T) * (flow[number] > 0)
    return gradients


def softmax(scores: Array, starts: Places, owners: Places) -> tuple[Array, Total]:
    """The odds of options that lie one after another. `owners` has each one's decision."""

    def total(numbers: Array) -> Array:
        return np.asarray(np.add.reduceat(numbers, starts)[owners])

    odds = np.exp((scores - np.maximum.reduceat(scores, starts)[owners]).clip(-30))
    return odds / total(odds), total


def clipped_gradient(odds: Array, then: Array, gains: Array, total: Total, mixing: float) -> Array:
    """For each option's score, by proximal policy optimisation (PPO).

    An option that was not chosen has no gain. `then` has the odds that each had when it was
    played, and `mixing` is the reward for entropy.
    """
    ratio, logs = odds / np.maximum(then, 1e-6), np.log(odds)
    is_near = np.where(gains > 0, ratio < 1 + _CLIP, ratio > 1 - _CLIP)
    pull = np.clip(gains * ratio * is_near, -10, 10).astype(np.float32)
    return np.asarray(total(pull) * odds - pull + mixing * odds * (logs - total(odds * logs)))


class Adam:
    """Changes one array in place. A gradient well below `floor` moves it little."""

    def __init__(self, array: Array, floor: float) -> None:
        self._array, self._floor, self._steps = array, floor, 0
        self._means, self._squares = np.zeros_like(array), np.zeros_like(array)

    def step(self, gradient: Array, rate: float, decay: float = 0.0) -> None:
        array, means, squares = self._array, self._means, self._squares
        self._steps += 1
        # The tiny terms keep idle units from sinking to numbers that processors are slow with.
        means += 0.1 * (gradient + 1e-15 - means)
        squares += 0.001 * (gradient**2 + 1e-24 - squares)
        size = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        change = size * means / (np.sqrt(squares) + self._floor)
        array -= change + rate * decay * array if decay else change
