"""How a turn would be played by feel, as the normal bot plays it, with any cards in hand."""

from collections.abc import Sequence
from itertools import combinations_with_replacement, product
from typing import Final

import numpy as np

from deckhands.bots.network import Array, Network, odds_of
from deckhands.bots.sea_of_lies.context import Picture
from deckhands.bots.sea_of_lies.endings import foresee
from deckhands.bots.sea_of_lies.regret import shared
from deckhands.bots.sea_of_lies.senses import LiesSenses, answer_options, tale_for
from deckhands.bots.sea_of_lies.stakes import Claim
from deckhands.bots.sea_of_lies.talents import Talents
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.kinds import KINDS
from deckhands.games.sea_of_lies.moves import LiesMove
from deckhands.games.sea_of_lies.rules import LiesState

TEMPERATURE: Final = 0.3
"""Below 1, so that the moves which a small network could not quite rule out are rare."""

_KINDS: Final = range(len(KINDS))


def tells_by_feel(state: LiesState, claims: Sequence[Claim], network: Network) -> Array:
    """A way to tell, as `TurnGame` has them."""
    world, senses, teller = foresee(state).state.copy(), LiesSenses(state), state.turn
    world.phase, tells = phases.TELL, np.zeros((len(claims), len(KINDS), len(KINDS)), np.float32)
    for hand in combinations_with_replacement(_KINDS, 2):
        world.held[teller], world.drawn = hand
        options = senses.options(world, teller, ())
        odds = odds_of(network.scores(senses.context(world, teller), options), TEMPERATURE)
        for (move, _, _), chance in zip(options, odds.tolist(), strict=True):
            assert isinstance(move, LiesMove)
            if (claim := (move.tale, (move.choices, move.targets))) in claims:
                tells[claims.index(claim), move.card, sum(hand) - move.card] = chance
    return shared(tells + np.float32(1e-6))


def doubts_by_feel(state: LiesState, claims: Sequence[Claim], network: Network) -> Array:
    """A way to doubt, as `TurnGame` has them."""
    world, talents, rivals = (
        foresee(state).state.copy(),
        Talents(state).now(state),
        state.contestants(),
    )
    picture, contexts = Picture(state, talents), []
    sides = {
        (rival, card): picture.from_side_of(rival) + picture.holding(rival, card)
        for rival, card in product(rivals, _KINDS)
    }
    for (world.tale, (world.choices, world.targets)), (rival, card) in product(claims, sides):
        world.held[rival] = card
        contexts.append(sides[rival, card] + tale_for(world, rival, talents[state.turn]))
    if not contexts:
        return np.zeros((len(claims), 0, len(KINDS)), np.float32)
    odds = odds_of(network.scores(contexts, answer_options(rivals[0])), TEMPERATURE)
    return odds[:, 1].reshape(len(claims), len(rivals), len(KINDS))
