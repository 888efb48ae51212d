"""What one run of an effect's steps in Sea of Lies does, as numbers that hold for any pack."""

from functools import lru_cache
from typing import Final

import numpy as np

from deckhands.adapters.encoding import Features, each
from deckhands.games.sea_of_lies import effects
from deckhands.games.sea_of_lies.effects import Option
from deckhands.games.sea_of_lies.kinds import KINDS, NO_CARD

_USUAL_AMOUNT: Final = 3
_DEEDS: Final = {
    effects.GAIN: "gain",
    effects.STEAL: "steal",
    effects.LOSE: "lose",
    effects.STEAL_FROM_MAIN_DECK: "steal from the main deck",
    effects.EXTRA_TURN: "take an extra turn",
    effects.ADD_TO_MAIN_DECK: "add to the main deck",
    effects.LOOK: "look",
    effects.SWAP: "swap",
    effects.HAND_HOGWASH: "hand hogwash",
    effects.FLIP: "flip",
    effects.EXCLUDE: "exclude",
    effects.REVEAL: "reveal",
    effects.COPY: "copy",
}
_PARTIES: Final = {
    effects.ANOTHER: "another",
    effects.TWO: "two",
    effects.EACH_OTHER: "each other",
    effects.EVERYONE: "everyone",
    effects.LEADER: "the leader",
    effects.POOREST: "the poorest",
    effects.CONTESTANT: "the contestant",
}
_TESTS: Final = (*KINDS, "lied", "contested")
_OF_OTHERS: Final = 5  # the first deeds, which a rival can do too

OPTION_FEATURES: Final = (
    "exists",
    *_DEEDS.values(),
    *each("others", list(_DEEDS.values())[:_OF_OTHERS]),
    *each("names", _PARTIES.values()),
    *each("if", _TESTS),
    *each("unless", _TESTS),
    *each("per", KINDS),
)


@lru_cache(maxsize=1024)
def option_features(option: Option | None) -> Features:
    """Each step adds its size to what it does, and to any condition or count that it has.

    For those two, the size is negative if the step is against the teller.
    """
    sizes = dict.fromkeys(OPTION_FEATURES, 0.0) | {"exists": option is not None}
    for step in option.steps if option else ():
        if step.action not in _DEEDS:
            continue
        moves_crew = step.action <= effects.ADD_TO_MAIN_DECK
        size = step.amount / step.per / _USUAL_AMOUNT if moves_crew else 1.0
        sizes["others " * (step.who != effects.TELLER) + _DEEDS[step.action]] += size
        if (step.action == effects.LOSE) == (step.who == effects.TELLER):
            size = -size
        for party in step.rivals():
            sizes[f"names {_PARTIES[party]}"] = 1.0
        if step.test != effects.NO_TEST:
            sizes[f"{'if' if step.wanted else 'unless'} {_TESTS[step.test]}"] += size
        if step.counted != NO_CARD:
            sizes[f"per {KINDS[step.counted]}"] += size
    return np.array(list(sizes.values()), np.float32)
