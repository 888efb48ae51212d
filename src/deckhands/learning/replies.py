"""What a reply to a bot is shown, and the weights that it starts from.

A reply starts as the normal bot, so its games go to the rival's weakness and not to the rules.
"""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

import numpy as np

from deckhands.bots import sea_of_lies, sunken_crown
from deckhands.bots.features import AnyFeatures
from deckhands.bots.network import shipped
from deckhands.bots.seat import Seat
from deckhands.bots.sunken_crown.features import CrownFeatures
from deckhands.learning.learner import Weights, first_weights
from deckhands.learning.trickster import NAME_WIDTH, FeaturesWithAName, TricksterFeatures

_GREED: Final = 2.0  # at first, a point of winning chance adds this much to a move's score


class Reply(NamedTuple):
    features: Callable[[Seat], AnyFeatures]
    weights: Weights
    rate: float  # of learning


def _in_the_crown(bot: str, rng: np.random.Generator) -> Reply:
    return Reply(_crown_features, _weights_of(sunken_crown.__name__), 1e-4)


def _in_sea_of_lies(bot: str, rng: np.random.Generator) -> Reply:
    weights = _weights_of(sea_of_lies.__name__)
    for layer in ("context", "value 0"):
        weights[layer] = np.pad(weights[layer], ((0, NAME_WIDTH), (0, 0)))
    if bot in ("hard", "aloof"):
        features = partial(TricksterFeatures, rivals_read_people=bot == "hard")
        return Reply(features, _following_the_worths(weights, rng), 1e-3)
    return Reply(FeaturesWithAName, weights, 1e-3)


FIRST_REPLIES: Final = {"sea-of-lies": _in_sea_of_lies, "sunken-crown": _in_the_crown}


def _crown_features(seat: Seat) -> CrownFeatures:
    return CrownFeatures(seat.glance())


def _weights_of(package: str) -> Weights:
    return {name: one.copy() for name, one in shipped(package).weights.items()}


def _following_the_worths(normal: Weights, rng: np.random.Generator) -> Weights:
    """The same values, and a new policy that goes by the first number of each option."""
    values = {name: one for name, one in normal.items() if name.startswith("value")}
    weights = first_weights(len(normal["context"]), TricksterFeatures.kinds, rng) | values
    for layer in ("context", "options", "policy 1"):
        weights[layer][:, 0] = 0
    rows = len(weights["options"]) // TricksterFeatures.kinds
    weights["options"][::rows, 0] = weights["policy 1"][0, 0] = 1
    weights["policy 2"][0] = _GREED
    return weights
