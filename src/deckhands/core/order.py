"""Puts in order the choices of seats that can act at once, for simulations and tables alike."""

from collections.abc import Collection, Sequence

from deckhands.core.moves import NOTHING, Move
from deckhands.core.rng import Rng
from deckhands.core.seats import is_among
from deckhands.core.state import AnyState


def optional_choices(state: AnyState) -> list[tuple[int, Sequence[Move]]]:
    """The seats to ask before each decision, starting after the active one, with their choices.

    These seats may move although nobody waits for them, so `NOTHING` is always the first choice.
    """
    waiting = state.waiting
    choices: list[tuple[int, Sequence[Move]]] = []
    for after in range(1, state.players + 1):
        seat = (state.turn + after) % state.players
        if not is_among(seat, waiting):
            moves = state.legal_moves(seat)
            if moves:
                choices.append((seat, (NOTHING, *moves)))
    return choices


def settle(answers: list[Move], rng: Rng, favoured: Collection[int] | None = None) -> list[Move]:
    """The moves that count when several seats have answered from the same position.

    Those are the passes, then one of the other answers, drawn at random: from the `favoured` seats
    if any of them gave one.
    """
    rivals = [answer for answer in answers if not answer.is_pass]
    if not rivals:
        return answers
    if favoured is not None:
        rivals = [answer for answer in rivals if answer.seat in favoured] or rivals
    moves = [answer for answer in answers if answer.is_pass]
    moves.append(rivals[0 if len(rivals) == 1 else rng.below(len(rivals))])
    return moves
