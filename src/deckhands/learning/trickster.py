"""What a reply is shown in Sea of Lies: always the name that it has made, and never a hidden card.

Against the hard bot, whose strategy is known, it is also shown what each move is worth against the
exact mix that its rivals will play. So it starts as a best response, and can learn to build a
reputation and then exploit it.
"""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import ClassVar

import numpy as np

from deckhands.bots import sea_of_lies
from deckhands.bots.features import MoveFeatures, move_features
from deckhands.bots.network import Array, shipped
from deckhands.bots.sea_of_lies.features import LiesFeatures
from deckhands.bots.sea_of_lies.hard import Decision, HardBot, Memory, WeighedMoves
from deckhands.bots.sea_of_lies.opponent_model import Habits
from deckhands.bots.sea_of_lies.solver import Solution, solve
from deckhands.bots.seat import Seat
from deckhands.core.moves import Move
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.kinds import HOGWASH, KINDS
from deckhands.games.sea_of_lies.moves import ANSWERS, PLAYS, LiesMove, tell
from deckhands.games.sea_of_lies.rules import LiesState

NAME_WIDTH = 4  # numbers that its reputation adds to a context

_POINT = 0.01  # of winning chance
_WORST = 6  # points behind the best move


class FeaturesWithAName:
    """The normal bot's features, and the habits that the seat has shown in this match."""

    kinds: ClassVar[int] = LiesFeatures.kinds

    def __init__(self, seat: Seat) -> None:
        self._seat, self._features, self._memory = seat, LiesFeatures(seat.glance()), Memory(seat)

    def context(self, state: LiesState, seat: int) -> list[float]:
        tallies = self._memory.catch_up(self._seat, state).tallies
        lying, doubting = tallies.read_by(state.rivals[seat][0])[seat]
        return [*self._features.context(state, seat), *(2 * share for share in (*lying, *doubting))]

    def options(self, state: LiesState, seat: int, moves: Sequence[Move]) -> list[MoveFeatures]:
        return self._features.options(state, seat, moves)

    def lead(self, state: LiesState, seat: int) -> float:
        return self._features.lead(state, seat)


class TricksterFeatures(FeaturesWithAName):
    kinds: ClassVar[int] = 5

    def __init__(self, seat: Seat, rivals_read_people: bool) -> None:
        super().__init__(seat)
        self._read_people = rivals_read_people

    def options(self, state: LiesState, seat: int, moves: Sequence[Move]) -> list[MoveFeatures]:
        state = self._seat.glance()
        choice = HardBot().weigh(self._seat) if state.phase == phases.AIM else self._reply(state)
        merits = (_WORST + (choice.worths - choice.worths.max()) / _POINT).clip(0)
        return [
            move_features(move, _kind(move), merit, 2 * share)
            for move, merit, share in zip(choice.moves, merits, choice.shares, strict=True)
        ]

    def _reply(self, state: LiesState) -> WeighedMoves:
        me, memory = self._seat.number, self._memory.catch_up(self._seat, state)
        is_asked = state.phase == phases.CONTEST
        claim = state.tale, (state.choices, state.targets)
        network = shipped(sea_of_lies.__name__)
        solution = solve(state, memory.hands.beliefs, claim if is_asked else None, network)
        known = memory.hands.with_sightings(state.known_to(me), me) or memory.hands.beliefs
        deals, doubts = solution.dealt(state, known), solution.doubts.copy()
        for place, rival in enumerate(solution.rivals):
            if rival != me:
                decision = Decision(state, rival, solution, None, self._habits(rival))
                doubts[:, place] = decision.answers(solution.rivals)[0][..., 1]
        if is_asked:
            own = solution.claims.index(claim), solution.rivals.index(me), state.held[me]
            gain = solution.game.gains(self._tells(state, solution), doubts, deals, slip=1e-6)[0][
                own
            ]
            shares = np.array([1 - doubts[own], doubts[own]], np.float32)
            return WeighedMoves(ANSWERS[me], shares, np.array([0, gain], np.float32))
        played, kept = _either_way(state.held[me], state.drawn)
        return WeighedMoves(
            [tell(me, card, *claim) for claim in solution.claims for card in played],
            solution.tells[:, played, kept].ravel(),
            solution.game.worths(doubts, deals)[:, played, kept].ravel(),
        )

    def _tells(self, state: LiesState, solution: Solution) -> Array:
        """How the teller would play each hand."""
        tells, habits = solution.tells.copy(), self._habits(state.turn)
        for hand in combinations_with_replacement(range(len(KINDS)), 2) if habits else ():
            world = state.copy()
            world.held[state.turn], world.drawn = hand
            played, kept = _either_way(*hand)
            shares = Decision(world, state.turn, solution, None, habits).declare().shares
            tells[:, played, kept] = shares.reshape(-1, len(played))
        return tells

    def _habits(self, rival: int) -> dict[int, Habits] | None:
        return self._memory.tallies.read_by(rival) if self._read_people else None


def _either_way(one: int, other: int) -> tuple[list[int], list[int]]:
    played = sorted({one, other})
    return played, played[::-1]


def _kind(move: LiesMove) -> int:
    if move.verb != PLAYS:
        return int(move.is_pass)
    return 2 if move.card == move.tale else 3 if move.card == HOGWASH else 4
