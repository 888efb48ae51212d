"""The sound way to play a turn, as everyone sees it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from deckhands.bots.network import Array, Network
from deckhands.bots.sea_of_lies.counting import Leaning, deals
from deckhands.bots.sea_of_lies.endings import Public
from deckhands.bots.sea_of_lies.instinct import doubts_by_feel, tells_by_feel
from deckhands.bots.sea_of_lies.regret import TurnGame
from deckhands.bots.sea_of_lies.stakes import Claim, stakes
from deckhands.games.sea_of_lies.kinds import KINDS
from deckhands.games.sea_of_lies.rules import LiesState


class Solution:
    """Its arrays are those of `TurnGame`. `truths` marks the true ones of `tells`."""

    def __init__(
        self, turn: Public, leanings: Sequence[Leaning], also: Claim | None, network: Network
    ) -> None:
        state = self._state = turn.state
        self._network = network
        self.rivals = state.contestants()
        self.claims, self.stakes = stakes(state, also, network)
        self.game = TurnGame(self.stakes, state.turn, self.rivals)
        self.deals = self.dealt(state, leanings)
        self.tells, self.doubts = self.game.solve(self.deals)
        played = np.indices((len(KINDS), len(KINDS)))[0]
        self.truths = np.array([played == tale for tale, _ in self.claims])

    @cached_property
    def worths(self) -> Array:
        return self.game.worths(self.doubts, self.deals)

    @cached_property
    def gains(self) -> tuple[Array, Array]:
        return self.game.gains(self.tells, self.doubts, self.deals)

    @cached_property
    def felt_tells(self) -> Array:
        return tells_by_feel(self._state, self.claims, self._network)

    @cached_property
    def felt_doubts(self) -> Array:
        return doubts_by_feel(self._state, self.claims, self._network)

    def dealt(self, state: LiesState, leanings: Sequence[Leaning]) -> Array:
        unseen = [state.numbers.copies - count for count in state.discards]
        return deals(unseen, leanings[state.turn], [leanings[rival] for rival in self.rivals])


_solved = lru_cache(maxsize=32)(Solution)  # so that the bots at one table share the work


def solve(
    state: LiesState, leanings: Sequence[Leaning], claim: Claim | None, network: Network
) -> Solution:
    """One that covers that claim."""
    solution = _solved(Public(state), tuple(leanings), None, network)
    if claim is None or claim in solution.claims:
        return solution
    return _solved(Public(state), tuple(leanings), claim, network)
