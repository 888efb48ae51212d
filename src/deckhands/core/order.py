"""Puts in order the choices of seats that can act at once, for simulations and tables alike."""

from collections.abc import Collection, Iterator, Sequence

from deckhands.core.moves import NOTHING, Move
from deckhands.core.rng import Rng
from deckhands.core.seats import seats_after
from deckhands.core.state import AnyState


def optional_choices(state: AnyState) -> Iterator[tuple[int, Sequence[Move]]]:
    """The seats to ask before each decision, starting after the active one, with their choices.

    These seats may move although nobody waits for them, so `NOTHING` is always the first choice.
    """
    for seat in (*seats_after(state.turn, state.players), state.turn):
        if seat not in state.waiting:
            moves = state.legal_moves(seat)
            if moves:
                yield seat, (NOTHING, *moves)


def settle(answers: Sequence[Move], rng: Rng, favoured: Collection[int] = ()) -> list[Move]:
    """The moves that count when several seats have answered from the same position.

    Those are the passes, then one of the other answers, drawn at random: from the `favoured` seats
    if any of them gave one.
    """
    moves = []
    rivals = []
    for answer in answers:
        if answer.is_pass:
            moves.append(answer)
        else:
            rivals.append(answer)
    if favoured:
        rivals = [answer for answer in rivals if answer.seat in favoured] or rivals
    if rivals:
        moves.append(rng.choice(rivals))
    return moves
