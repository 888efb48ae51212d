"""The coach of The Sunken Crown: the hard bot, with its reasons."""

from collections.abc import Sequence
from typing import Final

from deckhands.bots.coach import Advice
from deckhands.bots.learned import chance_of_winning
from deckhands.bots.network import WIN, shipped
from deckhands.bots.seat import Seat
from deckhands.bots.sunken_crown.hard import HardBot
from deckhands.bots.sunken_crown.reasons import Reasons
from deckhands.bots.sunken_crown.search import Luck, Search
from deckhands.bots.sunken_crown.senses import CrownSenses
from deckhands.core.moves import Move
from deckhands.core.order import choices_of
from deckhands.core.story import Voice
from deckhands.games.sunken_crown.rules import CrownState

_LINES: Final = 48
_QUICK_LOOK: Final = 60  # a move that is much better shows at once, and a report judges hundreds


class CrownCoach:
    def advise(self, seat: Seat, moves: Sequence[Move], voice: Voice) -> Advice:
        return self._advice(seat, HardBot().choose(seat, moves), voice)

    def judge(self, seat: Seat, played: Move, voice: Voice) -> tuple[float, Advice] | None:
        state: CrownState = seat.glance()
        moves = choices_of(state, seat.number)
        best = HardBot(_QUICK_LOOK).choose(seat, moves)
        if best == played:
            return None
        # With fresh luck, since the luck that made a move the best would flatter it.
        search, luck = Search(state, seat.number, shipped(__package__)), Luck(_LINES, seat.rng)
        costs = (search.outcomes(best, luck) - search.outcomes(played, luck))[:, WIN]
        is_clear = costs.mean() > 2 * costs.std() / _LINES**0.5
        return (float(costs.mean()), self._advice(seat, best, voice)) if is_clear else None

    def chance(self, seat: Seat) -> float:
        return chance_of_winning(seat, CrownSenses, shipped(__package__))

    def _advice(self, seat: Seat, move: Move, voice: Voice) -> Advice:
        return Advice(move, Reasons(seat.glance(), seat.number, voice).for_move(move))
