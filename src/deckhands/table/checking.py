"""Turns a `Play` command into legal moves, without touching the match."""

from deckhands.core.errors import IllegalMoveError
from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.protocol.commands import Play
from deckhands.text.user_text import quoted


def checked_moves(match: Match, play: Play) -> list[Move]:
    """The move and its whole payment. Raises a `MoveError` if any part is wrong."""
    state = match.state
    # Tested first: why another seat's move is illegal would tell of its cards.
    if any(state.parse(text).seat != play.seat for text in (play.move, *play.payment)):
        raise IllegalMoveError("that is not a move of your seat")
    moves = [state.check(play.move)]
    price = state.price(moves[0])
    if not price:
        if play.payment:
            raise IllegalMoveError("that move takes no payment")
        return moves
    trial = state.copy()
    trial.advance(moves[0])
    for text in play.payment:
        if not trial.is_paying():
            raise IllegalMoveError(f"the price of {price} is paid before {quoted(text)}")
        moves.append(trial.check(text))
        trial.advance(moves[-1])
    if trial.is_paying():
        raise IllegalMoveError(f"the payment falls short of the price of {price}")
    return moves
