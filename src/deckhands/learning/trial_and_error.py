"""Trains a policy on the results of its own play, by proximal policy optimisation (PPO)."""

from collections.abc import Sequence

import numpy as np

from deckhands.bots.features import AnyFeatures, MoveFeatures
from deckhands.bots.network import WIN, Array, Network, bounded, drawn, odds_of
from deckhands.bots.playout import play_out
from deckhands.bots.seat import Seat
from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.core.rng import Rng
from deckhands.learning.gradients import Total, clipped_gradient
from deckhands.learning.learner import Batch, Teacher, batch_of, joined

_TURN_LIMIT = 250
_TRACE = 0.8  # how much of each later surprise counts towards a choice
_LEAD = 0.3  # what a unit of lead is worth beside a win
_LOPSIDED = 0.75  # at 1, gains would be in log-odds
_SETTLED = 0.002
_USUAL_GAIN = 0.1


class Pupil:
    """A bot that records its choices for training.

    Its features read only what its seat may know, so it uses the real state and skips sampling.
    """

    def __init__(self, match: Match, features: AnyFeatures, network: Network) -> None:
        self.choices: list[tuple[int, list[MoveFeatures], int, float]] = []
        self._contexts: list[list[float]] = []
        self._state, self._features, self._network = match.state, features, network

    def look(self, seat: int) -> None:
        self._contexts.append(self._features.context(self._state, seat))

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        options = self._features.options(self._state, seat.number, moves)
        if len(options) == 1:
            return options[0][0]
        self.look(seat.number)
        odds = odds_of(self._network.scores(self._contexts[-1], options))
        chosen = drawn(odds, seat.rng.fraction())
        self.choices.append((len(self._contexts) - 1, options, chosen, float(odds[chosen])))
        return options[chosen][0]

    def lessons(self, seat: int, next_edge: float = 0.0) -> Batch:
        """A batch, by generalised advantage estimation. A chosen option is marked with its odds,
        the chance of winning before it, and its gains in that chance and in the lead.

        `next_edge` is what the seat won above par in the rematch. It counts as lead, so that a name
        can be made in one match and spent in the next.
        """
        state, contexts = self._state, bounded(self._contexts)
        won = (seat in state.winners) / len(state.winners) if state.over else 1 / state.players
        result = won, self._features.lead(state, seat) + next_edge / _LEAD
        values = self._network.values(contexts)
        gains = np.vstack([values[1:], np.array([result], np.float32)]) - values
        for step in range(len(gains) - 2, -1, -1):
            gains[step] += _TRACE * gains[step + 1]
        decisions = []
        for step, options, chosen, odds in self.choices:
            marks = np.zeros((len(options), 4), np.float32)
            marks[chosen] = odds, values[step, WIN], *(gains[step] / _USUAL_GAIN)
            decisions.append((self._contexts[step], options, marks))
        return batch_of(contexts, values + gains, decisions)


def play(match: Match, features: AnyFeatures, network: Network, rng: Rng) -> Batch:
    pupils = [Pupil(match, features, network) for _ in match.seats]
    while not match.over and match.state.turns < _TURN_LIMIT:
        # Every seat values the start of every turn, so that a search can ask about them.
        for seat, pupil in enumerate(pupils):
            if seat != match.state.turn:
                pupil.look(seat)
        play_out(match, pupils, [rng] * len(pupils), rng, match.state.turns)
    return joined([pupil.lessons(seat) for seat, pupil in enumerate(pupils) if pupil.choices])


def teacher(mixing: float, only_wins: bool = False) -> Teacher:
    """`mixing` is the reward for entropy. Unless `only_wins`, the final lead counts a little too.

    Where only wins count, a game that is nearly decided teaches next to nothing, and both sides
    learn to dither. So there a gain is weighed by how lopsided the position was.
    """

    def gradient(odds: Array, marks: Array, total: Total) -> Array:
        odds_then, chance, wins, leads = marks.T
        if only_wins:
            gains = wins * (4 * chance * (1 - chance) + _SETTLED) ** -_LOPSIDED
        else:
            gains = wins + _LEAD * leads
        return clipped_gradient(odds, odds_then, gains, total, mixing)

    return gradient
