"""Trains a `Policy` in a batched environment by proximal policy optimisation, with numpy alone."""

from itertools import chain, pairwise
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckhands.adapters.batch import BatchEnv
from deckhands.bots.network import Array, Layer
from deckhands.bots.policy import Policy
from deckhands.core.errors import SetupError
from deckhands.encodings.encoding import Mask
from deckhands.learning.gradients import (
    Adam,
    Places,
    Total,
    backward,
    clipped_gradient,
    forward,
    softmax,
)

__all__ = ["Trainer"]

_TRACE: Final = 0.8  # how much of each later surprise counts towards a choice
_VALUE_WEIGHT: Final = 4.0
_ROWS_TO_A_STEP: Final = 1024
_LEAST_SPREAD: Final = 0.15  # of a feature, so that a rare one is not blown up
_WARM_UP: Final = 200  # steps, to measure the features


class _Choices(NamedTuple):
    """The legal actions of several decisions, one after another, and the odds of each."""

    rows: Places
    actions: Places
    starts: Places
    odds: Array
    total: Total


def _choices(scores: Array, masks: Mask) -> _Choices:
    rows, actions = np.divmod(np.flatnonzero(masks.view(np.bool_)), masks.shape[1])
    starts = np.searchsorted(rows, np.arange(len(masks)))
    return _Choices(rows, actions, starts, *softmax(scores[rows, actions], starts, rows))


class Trainer:
    """One network takes every seat that is asked to act. Its last output is the seat's value."""

    def __init__(
        self, env: BatchEnv, *, hidden: tuple[int, ...] = (128, 128), steps: int = 64, seed: int = 0
    ) -> None:
        """Each call of `learn` plays `steps` in every game of the batch."""
        if steps < 1:
            raise SetupError(f"steps must be 1 or more, not {steps}")
        self.env, self.steps_taken = env, 0
        self._rng, self._now = np.random.default_rng(seed), env.reset(seed)
        self._mean, self._spread = self._measure_features()
        widths = len(env.encoding.features), *hidden, len(env.encoding.actions) + 1
        self._layers = [self._new_layer(*shape) for shape in pairwise(widths)]
        self._layers[-1][0][:] *= 0.01
        self._adams = [Adam(array, floor=1e-3) for array in chain(*self._layers)]
        self._seen = np.zeros((steps, *self._now.observation.shape), np.float32)
        self._masks = np.zeros((steps, *self._now.action_mask.shape), np.int8)

    def policy(self) -> Policy:
        *layers, (matrix, bias) = self._unscaled()
        encoding, last = self.env.encoding, (matrix[:, :-1], bias[:-1])
        return Policy(encoding.game.id, encoding.features, encoding.actions, [*layers, last])

    def learn(self, rate: float = 1e-3, mixing: float = 0.02) -> None:
        """Plays, and learns once from each choice. `mixing` is the reward for staying unsure."""
        actions, odds, gains, returns, is_known = self._play()
        seen, masks = (one.reshape(len(actions), -1) for one in (self._seen, self._masks))
        if not len(known := self._rng.permutation(np.flatnonzero(is_known))):
            return
        gains /= gains[known].std() + np.float32(1e-6)
        for rows in np.array_split(known, max(1, len(known) // _ROWS_TO_A_STEP)):
            layers = forward(self._unscaled(), seen[rows])
            choices = _choices(layers[-1], masks[rows])
            error = np.zeros_like(layers[-1])
            pulls = _pulls(choices, actions[rows], odds[rows], gains[rows], mixing)
            error[choices.rows, choices.actions] = pulls
            error[:, -1] = _VALUE_WEIGHT * (layers[-1][:, -1] - returns[rows])
            for adam, gradient in zip(self._adams, self._gradients(layers, error), strict=True):
                adam.step(gradient, rate)

    def _play(self) -> tuple[Places, Array, Array, Array, NDArray[np.bool_]]:
        """For each step and game: the action, its odds, its gain, the return, and whether those
        are known, which they are not for a seat's last choice in an unfinished game.
        """
        now, network, shape = self._now, self._unscaled(), self._seen.shape[:2]
        actions, seats = np.zeros((2, *shape), np.int64)
        odds, values = np.zeros((2, *shape), np.float32)
        terminated, truncated = np.zeros((2, *shape), np.bool_)
        rewards = np.zeros((shape[0], *now.rewards.shape), np.float32)
        for step in range(shape[0]):
            self._seen[step], self._masks[step] = now.observation, now.action_mask
            scores = forward(network, now.observation)[-1]
            choices = _choices(scores, now.action_mask)
            ends = np.append(choices.starts[1:], len(choices.odds)) - 1
            marks = np.arange(shape[1]) + self._rng.random(shape[1])
            drawn = choices.odds.cumsum(dtype=np.float64).searchsorted(marks)
            drawn = drawn.clip(choices.starts, ends)
            actions[step], odds[step] = choices.actions[drawn], choices.odds[drawn]
            seats[step], values[step] = now.player, scores[:, -1]
            self.env.step(actions[step])
            rewards[step], terminated[step] = now.rewards, now.terminated
            truncated[step] = now.truncated
        self.steps_taken += actions.size
        gains, is_known = _gains(seats, values, rewards, terminated, truncated)
        return (
            actions.ravel(),
            odds.ravel(),
            gains.ravel(),
            (values + gains).ravel(),
            is_known.ravel(),
        )

    def _measure_features(self) -> tuple[Array, Array]:
        """Their means and spreads in random play. A network learns sooner from scaled ones."""
        now, means, squares = self._now, [], []
        for _ in range(_WARM_UP):
            means.append(now.observation.mean(0))
            squares.append(np.square(now.observation).mean(0))
            self.env.step((now.action_mask * self._rng.random(now.action_mask.shape)).argmax(1))
        mean = np.mean(means, 0)
        return mean, np.sqrt((np.mean(squares, 0) - mean**2).clip(_LEAST_SPREAD**2))

    def _new_layer(self, inputs: int, outputs: int) -> Layer:
        matrix = self._rng.normal(0, inputs**-0.5, (inputs, outputs))
        return matrix.astype(np.float32), np.zeros(outputs, np.float32)

    def _unscaled(self) -> list[Layer]:
        """The same network for features as they come, so that no observation has to be scaled."""
        (matrix, bias), *rest = self._layers
        matrix = matrix / self._spread[:, None]
        return [(matrix, bias - self._mean @ matrix), *rest]

    def _gradients(self, layers: list[Array], error: Array) -> list[Array]:
        gradients = list(chain(*backward(self._layers, layers, error)))
        gradients[0] = (gradients[0] - np.outer(self._mean, gradients[1])) / self._spread[:, None]
        return gradients


def _gains(
    seats: Places,
    values: Array,
    rewards: Array,
    terminated: NDArray[np.bool_],
    truncated: NDArray[np.bool_],
) -> tuple[Array, NDArray[np.bool_]]:
    """Generalised advantage estimation along each seat's own choices, and where it is known."""
    games = np.arange(values.shape[1])
    ahead = np.full(rewards.shape[1:], np.nan, np.float32)  # by game and seat: what is to come
    gains = np.zeros_like(values)
    for step in reversed(range(len(values))):
        ahead[terminated[step]] = rewards[step, terminated[step]]
        ahead[truncated[step]] = np.nan
        gains[step] = ahead[games, seats[step]] - values[step]
        ahead[games, seats[step]] = values[step] + _TRACE * np.nan_to_num(gains[step])
    return np.nan_to_num(gains), ~np.isnan(gains)


def _pulls(choices: _Choices, actions: Places, then: Array, gains: Array, mixing: float) -> Array:
    """The gradient for each legal action's score."""
    rows = choices.rows
    gains = gains[rows] * (choices.actions == actions[rows])
    return clipped_gradient(choices.odds, then[rows], gains, choices.total, mixing)
