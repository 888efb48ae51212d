"""What a reply is shown in Sea of Lies: always the name that it has made, and never a hidden card.

Against the hard bot, whose strategy is known, it is also shown what each move is worth against the
mix that its rivals will play, unless they have seen a card. So it starts as a best response, and
can learn to build a reputation and then exploit it.
"""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from deckhands.bots import sea_of_lies
from deckhands.bots.features import MoveFeatures, move_features
from deckhands.bots.network import shipped
from deckhands.bots.sea_of_lies.expectations import solution_for
from deckhands.bots.sea_of_lies.features import LiesFeatures
from deckhands.bots.sea_of_lies.hard import HardBot, Memory, WeighedMoves
from deckhands.bots.sea_of_lies.solver import turn_of, with_slips
from deckhands.bots.seat import Seat
from deckhands.core.moves import Move
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.kinds import HOGWASH, KINDS
from deckhands.games.sea_of_lies.moves import ANSWERS, PLAYS, LiesMove, tell
from deckhands.games.sea_of_lies.rules import LiesState

NAME_WIDTH = 6  # numbers that its reputation adds to a context

_POINT = 0.01  # of winning chance
_WORST = 6  # points behind the best move


class FeaturesWithAName:
    """The normal bot's features, and the habits that the seat has shown in this match."""

    kinds: ClassVar[int] = LiesFeatures.kinds

    def __init__(self, seat: Seat) -> None:
        self._seat, self._features, self._memory = seat, LiesFeatures(seat.glance()), Memory(seat)

    def context(self, state: LiesState, seat: int) -> list[float]:
        tallies = self._memory.catch_up(self._seat, state).tallies
        lying, doubting, *others = tallies.habits()[seat]
        return [
            *self._features.context(state, seat),
            *(2 * share for share in (*lying, *doubting, *others)),
        ]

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
        turn = turn_of(state, memory.hands.beliefs, claim if is_asked else None, network)
        habits = memory.tallies.habits() if self._read_people else None
        deals = turn.dealt(
            memory.hands.with_sightings(state.known_to(me), me) or memory.hands.beliefs
        )
        tells = solution_for(turn, state.turn, habits).tells
        doubts = np.zeros((len(turn.claims), len(turn.rivals), len(KINDS)), np.float32)
        for place, rival in enumerate(turn.rivals):
            doubts[:, place] = solution_for(turn, rival, habits).doubts[:, place]
        if is_asked:
            own = turn.claims.index(claim), turn.rivals.index(me), state.held[me]
            gains = turn.game.gains([(with_slips(tells, 1e-6), doubts)], deals)
            shares = np.array([1 - doubts[own], doubts[own]], np.float32)
            return WeighedMoves(ANSWERS[me], shares, np.array([0, gains[own]], np.float32))
        played = sorted({state.held[me], state.drawn})
        return WeighedMoves(
            [tell(me, card, *claim) for claim in turn.claims for card in played],
            tells[:, played, played[::-1]].ravel(),
            turn.game.worths(doubts, deals)[:, played, played[::-1]].ravel(),
        )


def _kind(move: LiesMove) -> int:
    if move.verb != PLAYS:
        return int(move.is_pass)
    return 2 if move.card == move.tale else 3 if move.card == HOGWASH else 4
