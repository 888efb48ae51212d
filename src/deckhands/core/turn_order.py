"""Who goes first when several seats can move at once. Simulations and tables both use it."""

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


def choices_of(state: AnyState, seat: int) -> Sequence[Move]:
    """What one seat is asked to choose from, if anything."""
    moves = state.legal_moves(seat)
    return (NOTHING, *moves) if moves and not is_among(seat, state.waiting) else moves


def settle(answers: list[Move], rng: Rng, favoured: Collection[int] | None = None) -> list[Move]:
    """The moves that count when several seats have answered from the same position.

    Those are the passes, then one of the other answers, drawn at random: from the `favoured` seats
    if any of them gave one.
    """
    first = [one for one in answers if not one.is_pass and one.seat in (favoured or ())]
    passes, other = [one for one in answers if one.is_pass], prevailing(first or answers, rng)
    return passes if other is NOTHING else [*passes, other]


def prevailing(answers: list[Move], rng: Rng) -> Move:
    """A random one of the answers that are not passes, or `NOTHING` if all are passes."""
    rivals = 0
    for answer in answers:
        rivals += not answer.is_pass
    place = rng.below(rivals) if rivals > 1 else 0
    for answer in answers:
        if not answer.is_pass:
            if not place:
                return answer
            place -= 1
    return NOTHING
