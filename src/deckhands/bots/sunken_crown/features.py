"""What the networks of The Sunken Crown are shown: a position, and the moves to choose among."""

from collections.abc import Sequence
from typing import ClassVar

from deckhands.bots.features import MoveFeatures, move_features
from deckhands.bots.float_sums import total
from deckhands.bots.sunken_crown.appraisal import Appraisal
from deckhands.bots.sunken_crown.endgame import is_in_reach, sure_win, surely_loses
from deckhands.bots.sunken_crown.move_rater import KINDS, WAIT, MoveRater
from deckhands.bots.sunken_crown.odds import Unseen, card_values
from deckhands.bots.sunken_crown.position_features import context_of, scores_of
from deckhands.core.moves import NOTHING, Move
from deckhands.games.sunken_crown import phases
from deckhands.games.sunken_crown.moves import CrownMove
from deckhands.games.sunken_crown.rules import CrownState


class CrownFeatures:
    kinds: ClassVar[int] = len(KINDS)

    def __init__(self, state: CrownState, proves: bool = True) -> None:
        """With `proves`, it searches for a sure win, which is too slow for use inside a search."""
        self._card_values, self._proves = card_values(state.pack), proves

    def context(self, state: CrownState, seat: int) -> list[float]:
        return context_of(state, seat, self._card_values, Unseen(state, seat, self._card_values))

    def options(self, state: CrownState, seat: int, moves: Sequence[Move]) -> list[MoveFeatures]:
        if moves[0] is NOTHING and not _is_time_for_a_boon(state, seat):
            return [move_features(NOTHING, WAIT)]
        if state.resolving is not None:
            own = [move for move in moves if isinstance(move, CrownMove)]
            return [move_features(max(own, key=Appraisal(state, seat).choice), WAIT)]
        if is_in_reach(state, seat):
            win = sure_win(state, seat) if self._proves else None
            if win is not None and win in moves:
                return [move_features(win, WAIT)]
            own = [move for move in moves if isinstance(move, CrownMove)]
            moves = [move for move in own if not surely_loses(state, move)] or moves
        unlike = {one[1:]: one for one in MoveRater(state, seat, self._card_values).options(moves)}
        return list(unlike.values()) or [move_features(moves[0], WAIT)]

    def lead(self, state: CrownState, seat: int) -> float:
        scores = scores_of(state, self._card_values)[0]
        return max(-2.0, min(2.0, (scores.pop(seat) - total(scores) / len(scores)) / 8))


def _is_time_for_a_boon(state: CrownState, seat: int) -> bool:
    """A seat is asked before every decision, but little changes within a rival's turn."""
    if state.phase == phases.ACT:
        return not state.spent and not state.equipped
    return state.challenge is not None and seat in (state.turn, state.challenge.seat)
