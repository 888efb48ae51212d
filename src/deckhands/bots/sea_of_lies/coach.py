"""The coach of Sea of Lies: the hard bot, with its reasons."""

from collections.abc import Sequence
from typing import Final

from deckhands.bots.coach import Advice
from deckhands.bots.learned import chance_of_winning
from deckhands.bots.network import Array, drawn, shipped
from deckhands.bots.sea_of_lies.hard import HardBot
from deckhands.bots.sea_of_lies.reasons import reason_for
from deckhands.bots.sea_of_lies.senses import LiesSenses
from deckhands.bots.sea_of_lies.thought import Choice
from deckhands.bots.seat import Seat
from deckhands.core.moves import Move
from deckhands.core.story import Voice
from deckhands.games.sea_of_lies.moves import LiesMove

_SOUND: Final = 0.15  # a move that is made this often is part of a good mix


class LiesCoach:
    def __init__(self) -> None:
        self._bot = HardBot()

    def advise(self, seat: Seat, moves: Sequence[Move], voice: Voice) -> Advice:
        """The advice is drawn from the mix, or whoever followed it would be easy to read."""
        choice = self._bot.weigh(seat)
        shares: Array = choice.shares * (choice.shares >= min(_SOUND, choice.shares.max()))
        at = drawn(shares / shares.sum(), seat.rng.fraction())
        move, reason = self._advice(seat, choice, at, voice)
        is_mixed = any(
            share and _manner(one) != _manner(choice.moves[at])
            for one, share in zip(choice.moves, shares, strict=True)
        )
        return Advice(move, reason + ". It is a close call, so mix up your play" * is_mixed)

    def judge(self, seat: Seat, played: Move, voice: Voice) -> tuple[float, Advice] | None:
        assert isinstance(played, LiesMove)
        choice = self._bot.weigh(seat, played)
        at, best = choice.moves.index(played), int(choice.shares.argmax())
        if choice.shares[at] >= _SOUND or at == best:
            return None
        cost = float(choice.worths[best] - choice.worths[at])
        return cost, self._advice(seat, choice, best, voice)

    def chance(self, seat: Seat) -> float:
        return chance_of_winning(seat, LiesSenses, shipped(__package__))

    def _advice(self, seat: Seat, choice: Choice, at: int, voice: Voice) -> Advice:
        return Advice(choice.moves[at], reason_for(seat.glance(), choice, at, voice))


def _manner(move: LiesMove) -> tuple[int, bool]:
    return move.verb, move.card == move.tale
