"""Puts in order the choices of seats that can act at once, for simulations and tables alike."""

from collections.abc import Collection, Sequence
from functools import cache

from deckhands.core.moves import NOTHING, Move
from deckhands.core.rng import Rng
from deckhands.core.seats import seats_after
from deckhands.core.state import AnyState


def optional_choices(state: AnyState) -> list[tuple[int, Sequence[Move]]]:
    """The seats to ask before each decision, starting after the active one, with their choices.

    These seats may move although nobody waits for them, so `NOTHING` is always the first choice.
    """
    waiting = state.waiting
    choices: list[tuple[int, Sequence[Move]]] = []
    for seat in _asking_order(state.turn, state.players):
        if seat not in waiting:
            moves = state.legal_moves(seat)
            if moves:
                choices.append((seat, (NOTHING, *moves)))
    return choices


@cache
def _asking_order(active: int, players: int) -> tuple[int, ...]:
    return (*seats_after(active, players), active)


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
        moves.append(rivals[0] if len(rivals) == 1 else rng.choice(rivals))
    return moves
