"""Improves a learned bot's two networks from batches of positions."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import chain, pairwise
from typing import Any, NamedTuple

import numpy as np

from deckhands.bots.features import SLOTS, MoveFeatures
from deckhands.bots.network import WIN, Array, bounded
from deckhands.learning.gradients import Adam, Places, Total, backward, forward, softmax

_POLICY_LAYERS = (96, 32)
_VALUE_LAYERS = (160, 64, 2)
_ROWS_TO_A_STEP = 512
_DECAY = 0.03  # keeps the values smooth between positions that differ little
Weights = dict[str, Array]


class Batch(NamedTuple):
    """Training data: positions to value, and decisions, whose options are concatenated."""

    positions: Array
    outcomes: Array  # what each position's values should have been
    contexts: Array  # of the decisions
    sizes: Places
    kinds: Places  # of the options
    slots: Array
    marks: Array  # a few numbers for each option, which the `Teacher` reads


Teacher = Callable[[Array, Array, Total], Array]
"""Gives the gradient for each option's score, from its odds and its marks."""


def batch_of(
    positions: Sequence[Sequence[float]] | Array,
    outcomes: Array,
    decisions: Sequence[tuple[list[float], list[MoveFeatures], Array]],
) -> Batch:
    contexts, options, marks = zip(*decisions, strict=True)
    flat = [one for some in options for one in some]
    return Batch(
        *(bounded(positions), outcomes, bounded(contexts), np.array(list(map(len, options)))),
        np.array([kind for _, kind, _ in flat]),
        bounded([(*numbers, 1.0) for _, _, numbers in flat]),
        np.concatenate(marks).astype(np.float32),
    )


def joined(batches: Sequence[Batch]) -> Batch:
    columns: list[Any] = [np.concatenate(column) for column in zip(*batches, strict=True)]
    return Batch(*columns)


def first_weights(width: int, kinds: int, rng: np.random.Generator) -> Weights:
    def matrix(rows: int, columns: int, inputs: float) -> Array:
        return rng.normal(0, (2 / inputs) ** 0.5, (rows, columns)).astype(np.float32)

    first, second = _POLICY_LAYERS
    weights = {
        "context": matrix(width, first, 3 * width),
        "options": matrix(kinds * (SLOTS + 1), first, 2 * SLOTS),
        "policy 1": matrix(first, second, first),
        "policy bias 1": np.zeros(second, np.float32),
        "policy 2": matrix(second, 1, 100 * second)[:, 0],
    }
    for layer, (rows, columns) in enumerate(pairwise((width, *_VALUE_LAYERS))):
        weights[f"value {layer}"] = matrix(rows, columns, rows * (100 if layer == 2 else 3))
        weights[f"value bias {layer}"] = np.zeros(columns, np.float32)
    return weights


class Learner:
    def __init__(self, weights: Weights, rng: np.random.Generator, memory: int = 1) -> None:
        """It trains on the last `memory` batches, since playing costs far more than training."""
        self.weights = weights
        self._rng = rng
        self._recent: deque[Batch] = deque(maxlen=memory)
        self._adams = {name: Adam(one, floor=1e-8) for name, one in weights.items()}

    def learn(self, batch: Batch, rate: float, teacher: Teacher, policy_ages: bool) -> None:
        """Trains on recent batches. With `policy_ages`, the policy uses only the latest one."""
        self._recent.append(batch)
        recent = joined(self._recent)
        decisions = batch if policy_ages else recent
        for rows in self._shuffled(len(decisions.contexts)):
            self._step(self._policy_gradients(decisions, rows, teacher), rate, 0)
        for rows in self._shuffled(len(recent.positions)):
            gradients = self._value_gradients(recent.positions[rows], recent.outcomes[rows])
            self._step(gradients, rate / 2, _DECAY)

    def _shuffled(self, count: int) -> list[Places]:
        return np.array_split(self._rng.permutation(count), max(1, count // _ROWS_TO_A_STEP))

    def _policy_gradients(self, batch: Batch, rows: Places, teacher: Teacher) -> Weights:
        weights, sizes = self.weights, batch.sizes[rows]
        starts = np.cumsum(sizes) - sizes
        owner = np.repeat(np.arange(len(rows)), sizes)
        places = np.arange(len(owner))
        source = (np.cumsum(batch.sizes) - batch.sizes)[rows][owner] + places - starts[owner]
        wide = np.zeros((len(owner), len(weights["options"]) // (SLOTS + 1), SLOTS + 1), np.float32)
        wide[places, batch.kinds[source]] = batch.slots[source]
        options, contexts = wide.reshape(len(owner), -1), batch.contexts[rows]

        first = np.maximum(options @ weights["options"] + (contexts @ weights["context"])[owner], 0)
        second = np.maximum(first @ weights["policy 1"] + weights["policy bias 1"], 0)
        odds, total = softmax(second @ weights["policy 2"], starts, owner)
        error = teacher(odds, batch.marks[source], total) / len(rows)

        at_second = np.outer(error, weights["policy 2"]) * (second > 0)
        at_first = at_second @ weights["policy 1"].T * (first > 0)
        return {
            "policy 2": error @ second,
            "policy 1": first.T @ at_second,
            "policy bias 1": at_second.sum(0),
            "options": options.T @ at_first,
            "context": contexts.T @ np.add.reduceat(at_first, starts),
        }

    def _value_gradients(self, positions: Array, outcomes: Array) -> Weights:
        names = [(f"value {at}", f"value bias {at}") for at in range(len(_VALUE_LAYERS))]
        layers = [(self.weights[matrix], self.weights[bias]) for matrix, bias in names]
        flow = forward(layers, positions)
        flow[-1][:, WIN] = 0.5 + 0.5 * np.tanh(flow[-1][:, WIN] / 2)
        gradients = backward(layers, flow, (flow[-1] - outcomes) / len(positions))
        return dict(zip(chain(*names), chain(*gradients), strict=True))

    def _step(self, gradients: Weights, rate: float, decay: float) -> None:
        for name, gradient in gradients.items():
            self._adams[name].step(gradient, rate, decay)
