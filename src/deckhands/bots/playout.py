"""Lets bots play a match: the one loop behind simulations and demonstrations."""

from collections.abc import Sequence
from typing import Final

from deckhands.bots.bot import Bot, Seat
from deckhands.core.match import Match
from deckhands.core.moves import NOTHING
from deckhands.core.order import optional_choices, settle
from deckhands.core.rng import Rng

TURN_LIMIT: Final = 1000


def play_out(
    match: Match, bots: Sequence[Bot], rngs: Sequence[Rng], order: Rng, turn_limit: int = TURN_LIMIT
) -> int:
    """Play until the end or the turn limit, and return how many moves the seats made.

    `rngs` are the bots' own, and `order` decides between answers given at once. For speed, the
    bots are trusted to return one of the moves that they are given.
    """
    state = match.state
    seats = [Seat(match, number, rng) for number, rng in enumerate(rngs)]
    interruptible, decisions = state.has_optional_moves, 0
    while state.waiting and state.turns <= turn_limit:
        waiting = state.waiting
        move = NOTHING
        if interruptible and state.may_be_interrupted():
            for seat, choices in optional_choices(state):
                move = bots[seat].choose(seats[seat], choices)
                if move is not NOTHING:
                    break
        if move is not NOTHING:
            match.advance(move)
            decisions += 1
        elif len(waiting) == 1:
            seat = waiting[0]
            match.advance(
                state.bots_move or bots[seat].choose(seats[seat], state.legal_moves(seat))
            )
            decisions += 1
        else:
            answers = []
            for seat in waiting:
                answers.append(bots[seat].choose(seats[seat], state.legal_moves(seat)))
            for move in settle(answers, order):
                match.advance(move)
                decisions += 1
    return decisions
