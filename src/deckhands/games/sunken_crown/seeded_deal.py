"""The order of each island's cards, and of the dice, that a seed fixes, whatever is played."""

from collections.abc import Sequence

from deckhands.core.moves import Move
from deckhands.core.rng import Rng
from deckhands.games.sunken_crown import moves, phases
from deckhands.games.sunken_crown.moves import CrownMove
from deckhands.games.sunken_crown.rules import CrownState


def seeded_chance(state: CrownState, past: Sequence[Move], seed: int) -> Move:
    if state.phase == phases.FLIP:
        return _top_of(state.island, state, seed)
    if state.phase == phases.LOOK:
        return _top_of(state.unfixed_island(), state, seed)
    if state.phase in (phases.ROLL, phases.ROLL_OFF):
        rolled = sum(isinstance(one, CrownMove) and one.verb == moves.DIE for one in past)
        stream = f"die {rolled}"
    else:
        stream = f"hand {state.victim} of {len(state.hands[state.victim])} in turn {state.turns}"
    outcomes, weights = state.chance()
    return outcomes[Rng(seed, stream).weighted(weights)]


def _top_of(island: int, state: CrownState, seed: int) -> Move:
    """The deck is shuffled once, and dealt round the islands."""
    deck = [card for card, copies in enumerate(state.pack.deck) for _ in range(copies)]
    pile = Rng(seed, "islands").shuffled(deck)[island :: len(state.islands)]
    return state.book.cards[pile[state.islands[island] - 1]]
