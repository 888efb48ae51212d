"""Each game's training settings, and the function that plays one worker's share of a round."""

import random
from collections.abc import Callable
from typing import Any, NamedTuple

from deckhands.bots.features import AnyFeatures
from deckhands.bots.network import Network
from deckhands.bots.sea_of_lies.features import LiesFeatures
from deckhands.bots.sunken_crown.features import CrownFeatures
from deckhands.core.match import Match
from deckhands.core.rng import Rng
from deckhands.games import GAMES
from deckhands.learning import trial_and_error
from deckhands.learning.learner import Batch, Teacher, Weights, joined
from training import solved_play
from training.packs import training_pack

_GAMES_TO_A_PACK = 2


class Recipe(NamedTuple):
    folder: str
    features: Callable[[Any], AnyFeatures]
    play: Callable[[Match, AnyFeatures, Network, Rng], Batch]
    teacher: Callable[[float], Teacher]  # by the share of the rounds that is done
    policy_ages: bool
    rounds: int
    games: int  # in a round
    memory: int  # in rounds


def _ever_less_curious(done: float) -> Teacher:
    """The entropy bonus decays. It starts high, or seldom-right moves are dropped for good."""
    return trial_and_error.teacher(mixing=0.2 * 0.1**done, only_wins=True)


RECIPES = {
    "sea-of-lies": Recipe(
        *("sea_of_lies", LiesFeatures, solved_play.play, lambda _: solved_play.teacher(thrift=1.0)),
        policy_ages=False,
        rounds=650,
        games=24,
        memory=10,
    ),
    "sunken-crown": Recipe(
        *("sunken_crown", CrownFeatures, trial_and_error.play, _ever_less_curious),
        policy_ages=True,
        rounds=600,
        games=128,
        memory=3,
    ),
}


def play(game_id: str, weights: Weights, seed: str, games: int) -> Batch:
    game, recipe, network = GAMES[game_id], RECIPES[game_id], Network(weights)
    picker, rng, parts = random.Random(seed), Rng(0, seed), []
    for number in range(games):
        if number % _GAMES_TO_A_PACK == 0:
            pack = training_pack(game, picker)
        players = picker.choice([*game.player_counts, 4, 4, game.player_counts[0]])
        match = Match(game, pack, game.deal(pack, [None] * players, rng), rng)
        parts.append(recipe.play(match, recipe.features(match.state), network, rng))
    return joined(parts)
