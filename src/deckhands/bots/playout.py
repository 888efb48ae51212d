"""The one loop in which bots play a match to its end, and the random bot."""

from collections.abc import Sequence
from typing import Final

from deckhands.bots.bot import Bot
from deckhands.bots.seat import Reputation, Seat
from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.rng import Rng
from deckhands.core.turn_order import optional_choices, prevailing

TURN_LIMIT: Final = 1000


class RandomBot:
    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        return seat.rng.choice(moves)


class _Player:
    __slots__ = ("_bot", "_seat")

    def __init__(self, bot: Bot, seat: Seat) -> None:
        self._bot, self._seat = bot, seat

    def choose(self, moves: Sequence[Move]) -> Move:
        bot = self._bot
        if isinstance(bot, RandomBot):  # so that compiled code calls it directly
            return bot.choose(self._seat, moves)
        return bot.choose(self._seat, moves)


def play_out(
    match: Match,
    bots: Sequence[Bot],
    rngs: Sequence[Rng],
    order: Rng,
    turn_limit: int = TURN_LIMIT,
    reputations: Sequence[Reputation] = (),
) -> int:
    """Play until the end or the turn limit, and return how many moves the seats made.

    `rngs` are the bots' own, and `order` decides between answers given at once. For speed, the
    bots are trusted to return one of the moves that they are given.
    """
    state = match.state
    players = [
        _Player(bots[at], Seat(match, at, rngs[at], reputations)) for at in range(state.players)
    ]
    interruptible, decisions = state.has_optional_moves, 0
    while state.waiting and state.turns <= turn_limit:
        waiting = state.waiting
        move = NOTHING
        if interruptible and state.may_be_interrupted():
            for seat, choices in optional_choices(state):
                move = players[seat].choose(choices)
                if move is not NOTHING:
                    break
        if move is not NOTHING:
            match.advance(move)
            decisions += 1
        elif len(waiting) == 1:
            seat = waiting[0]
            match.advance(state.bots_move or players[seat].choose(state.legal_moves(seat)))
            decisions += 1
        else:
            answers = [players[seat].choose(state.legal_moves(seat)) for seat in waiting]
            for move in answers:  # as `settle` has them, without its lists
                if move.is_pass:
                    match.advance(move)
                    decisions += 1
            if (move := prevailing(answers, order)) is not NOTHING:
                match.advance(move)
                decisions += 1
    return decisions
