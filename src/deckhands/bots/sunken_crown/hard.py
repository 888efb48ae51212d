"""The hard bot of The Sunken Crown: it tries out the moves that the normal bot thinks best."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from deckhands.bots.network import LEAD, WIN, Array, shipped
from deckhands.bots.seat import Seat
from deckhands.bots.sunken_crown.features import CrownFeatures
from deckhands.bots.sunken_crown.search import Luck, Search
from deckhands.core.moves import Move
from deckhands.games.sunken_crown.rules import CrownState

_MOST_TRIED: Final = 5
_UNTHINKABLE: Final = 12.0  # points of the policy's score, below its best
_DISLIKED: Final = 6.0  # the same, past which a move is trusted no less
_WORK: Final = 700  # for one decision, as `Search` counts it
_LINES: Final = 8  # rollouts of each move in one round of the race
_SURE: Final = 1.5  # standard errors

# These are in chances of winning.
_HUNCH: Final = 0.002  # what a point of score is worth
_LEAD: Final = 0.1  # and a unit of lead, which is known far more finely than the chance itself
_TRIFLE: Final = 0.0005


class HardBot:
    def __init__(self, work: int = _WORK) -> None:
        self._work = work
        self._network = shipped(__package__)

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        state: CrownState = seat.glance()
        features = CrownFeatures(state)
        options = features.options(state, seat.number, moves)
        if len(options) == 1:
            return options[0][0]
        scores = self._network.scores(features.context(state, seat.number), options)
        ranked = np.argsort(-scores, kind="stable")[:_MOST_TRIED]
        hunches = {
            options[at][0]: _HUNCH * max(-_DISLIKED, scores[at] - scores.max())
            for at in ranked
            if scores[at] > scores.max() - _UNTHINKABLE
        }
        return _race(Search(state, seat.number, self._network), hunches, self._work, seat)


def _race(search: Search, hunches: dict[Move, float], work: int, seat: Seat) -> Move:
    """Rolls out the moves in rounds, drops each once it is clearly behind, and returns the best."""
    tried: dict[Move, list[float]] = {move: [] for move in hunches}
    best = next(iter(tried))
    while len(tried) > 1 and search.work < work:
        luck = Luck(_LINES, seat.rng)
        for move, worths in tried.items():
            outcomes: Array = search.outcomes(move, luck)
            worths += (outcomes[:, WIN] + _LEAD * outcomes[:, LEAD] + hunches[move]).tolist()
        best = max(tried, key=lambda move: sum(tried[move]))
        behind = np.array(tried[best]) - np.array(list(tried.values()))
        doubts = _SURE * behind.std(1) / behind.shape[1] ** 0.5 - behind.mean(1)
        tried = {
            move: worths
            for (move, worths), doubt in zip(tried.items(), doubts, strict=True)
            if move is best or doubt > _TRIFLE
        }
    return best
