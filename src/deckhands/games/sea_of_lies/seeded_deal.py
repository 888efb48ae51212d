"""The order of the cards that a seed fixes, whatever is played."""

from collections.abc import Sequence

from deckhands.core.moves import Move
from deckhands.core.rng import Rng
from deckhands.games.sea_of_lies.kinds import KINDS
from deckhands.games.sea_of_lies.moves import CARDS
from deckhands.games.sea_of_lies.rules import LiesState


def seeded_chance(state: LiesState, past: Sequence[Move], seed: int) -> Move:
    """Each reshuffle orders the whole deck, and leaves out the copies that did not go in."""
    copies = state.numbers.copies
    went_in = state.reshuffles[-1] if state.reshuffles else (copies,) * len(KINDS)
    deck = [(kind, copy) for kind in range(len(KINDS)) for copy in range(copies)]
    shuffled = Rng(seed, f"draw pile {len(state.reshuffles)}").shuffled(deck)
    pile = [kind for kind, copy in shuffled if copy < went_in[kind]]
    return CARDS[pile[sum(state.draw_pile) - 1]]
