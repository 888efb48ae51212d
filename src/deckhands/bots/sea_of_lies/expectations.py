"""How the hard bot expects its rivals to play a turn, and its safe reply to that.

The reply is a restricted Nash response (Johanson, Zinkevich and Bowling, 2007). Each rival plays as
expected only for a share of the time, and for the rest does its best against the reply. So the bot
takes what can be had at little risk, and leaves what a rival could turn against it.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import Final, TypeAlias

import numpy as np

from deckhands.bots.network import Array, odds_of
from deckhands.bots.sea_of_lies.evaluation import TaleValuer, look_ahead
from deckhands.bots.sea_of_lies.features import (
    LiesFeatures,
    PublicFeatures,
    answer_options,
    tale_for,
)
from deckhands.bots.sea_of_lies.opponent_model import Habit, Habits
from deckhands.bots.sea_of_lies.solver import Given, Solution, Turn, normalised
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.kinds import KINDS
from deckhands.games.sea_of_lies.moves import LiesMove

TEMPERATURE: Final = 0.3
"""The normal bot's. It is below 1, so that moves which it could not quite rule out are rare."""

_KINDS: Final = range(len(KINDS))

# How far a sure habit is relied on. The more that a habit costs, the less it pays to fake it.
# Each is below 1, so that some play is always free.
_TRUST_IN_LYING: Final = Habit(never=0.8, always=0.95)
_TRUST_IN_DOUBTING: Final = Habit(never=0.8, always=0.97)
# "Never" is nearly free to fake, so it is relied on less in a turn with more than this at stake.
_MOST_ON_A_NAME: Final = 0.25  # of the teller's chance of winning
_MARKED: Final = 0.4  # a fellow listener's habit counts from here up

# Of the play that no habit explains, this much is taken to be casual, and the rest is left free.
# Any more, and a rival who plays well gains faster than the bot does.
_CASUAL: Final = 0.5
_LIKE_NORMAL: Final = 0.8  # of casual play. The rest is by these rules of thumb:
_CASUAL_LIES: Final = 0.2  # of the tales
_CASUAL_CONTESTS: Final = 0.35  # of the tales, by the whole table
_FEARED_LIES: Final = 0.15  # of the tales, as a listener reckons
_BOLDEST: Final = 0.6  # the chance of a contest that would plainly pay
# How finely such a player chooses, in chances of winning.
_AMONG_TALES: Final = 0.03
_AMONG_ANSWERS: Final = 0.02

_Read: TypeAlias = Habit | None
"""A seat's habit, or None if nothing is expected of that seat."""


def solution_for(turn: Turn, seat: int, habits: Sequence[Habits] | None) -> Solution:
    """The solution that a hard bot plays in that seat. Without `habits`, it is an equilibrium."""
    if habits is None or not turn.rivals:
        return _solved(turn, None, (None,) * len(turn.rivals))
    teller, doubting = turn.state.turn, [habits[rival].doubting for rival in turn.rivals]
    if seat == teller:
        return _solved(turn, None, tuple(doubting))
    # The listeners solve the same game where they can, lest each leave the contest to another.
    fellows = (
        habit if rival != seat and max(habit) > _MARKED else None
        for rival, habit in zip(turn.rivals, doubting, strict=True)
    )
    return _solved(turn, habits[teller].lying, tuple(fellows))


@lru_cache(maxsize=64)
def _solved(turn: Turn, lying: _Read, doubting: tuple[_Read, ...]) -> Solution:
    tells, teller_is_free = _given_tells(turn, lying)
    doubts, rivals_are_free = _given_doubts(turn, doubting)
    return Solution(turn, Given(tells, doubts, teller_is_free, rivals_are_free))


def _given_tells(turn: Turn, habit: _Read) -> tuple[Array, Array]:
    never, always, casual = _shares(turn, habit, _TRUST_IN_LYING)
    free = np.array(1 - (never + always + casual), np.float32)
    if habit is None:
        return np.zeros_like(free), free
    honest, false = _best_truths_and_lies(turn)
    by_thumb = honest + _CASUAL_LIES * (false - honest)
    usual = by_thumb + _LIKE_NORMAL * (_normal_bots_tells(turn) - by_thumb)
    return np.asarray(never * honest + always * false + casual * usual, np.float32), free


def _given_doubts(turn: Turn, habits: Sequence[_Read]) -> tuple[Array, Array]:
    shares = np.array([_shares(turn, one, _TRUST_IN_DOUBTING) for one in habits], np.float32)
    never, always, casual = np.hsplit(shares.reshape(-1, 3), 3)  # each a column, by rival
    doubts = always + casual * _casual_doubts(turn) if casual.any() else always
    return doubts, 1 - (never + always + casual)


def _shares(turn: Turn, habit: _Read, trust: Habit) -> tuple[float, float, float]:
    """How much of a seat's play is taken to be never, always, and casual.

    A habit counts by its square, so that a mere suspicion risks next to nothing.
    """
    if habit is None:
        return 0.0, 0.0, 0.0
    never, always = trust.never * habit.never**2, trust.always * habit.always**2
    never *= _MOST_ON_A_NAME / max(_MOST_ON_A_NAME, turn.stakes)
    return never, always, _CASUAL * (1 - never - always)


def _even_doubts(turn: Turn) -> Array:
    shape = len(turn.claims), len(turn.rivals), len(KINDS)
    return np.full(shape, _CASUAL_CONTESTS / len(turn.rivals), np.float32)


def _best_truths_and_lies(turn: Turn) -> tuple[Array, Array]:
    """The `tells` of someone who will not lie, and of someone who will not be truthful."""
    worths, barely = turn.game.worths(_even_doubts(turn), turn.deals), np.float32(1e-9)
    aptness = np.exp((worths - worths.max()) / _AMONG_TALES).clip(1e-6)
    played = np.indices((len(KINDS), len(KINDS)))[0]
    truths = np.array([played == tale for tale, _ in turn.claims])
    return normalised(aptness * (truths + barely)), normalised(aptness * (~truths + barely))


def _casual_doubts(turn: Turn) -> Array:
    honest, false = _best_truths_and_lies(turn)
    feared = honest + _FEARED_LIES * (false - honest)
    gains = turn.game.gains(feared, _even_doubts(turn), turn.deals)
    by_thumb = _BOLDEST * (0.5 + 0.5 * np.tanh(gains / _AMONG_ANSWERS))
    return np.asarray(by_thumb + _LIKE_NORMAL * (_normal_bots_doubts(turn) - by_thumb), np.float32)


def _normal_bots_tells(turn: Turn) -> Array:
    state, claims, network = turn.state, turn.claims, turn.network
    world, features, teller = look_ahead(state).state.copy(), LiesFeatures(state), state.turn
    world.phase, tells = phases.TELL, np.zeros((len(claims), len(KINDS), len(KINDS)), np.float32)
    for hand in combinations_with_replacement(_KINDS, 2):
        world.held[teller], world.drawn = hand
        options = features.options(world, teller, ())
        odds = odds_of(network.scores(features.context(world, teller), options), TEMPERATURE)
        for (move, _, _), chance in zip(options, odds.tolist(), strict=True):
            assert isinstance(move, LiesMove)
            if (claim := (move.tale, (move.choices, move.targets))) in claims:
                tells[claims.index(claim), move.card, sum(hand) - move.card] = chance
    return normalised(tells + np.float32(1e-6))


def _normal_bots_doubts(turn: Turn) -> Array:
    state, claims, network = turn.state, turn.claims, turn.network
    world, all_values, rivals = (
        look_ahead(state).state.copy(),
        TaleValuer(state).now(state),
        state.contestants(),
    )
    public, contexts = PublicFeatures(state, all_values), []
    sides = {
        (rival, card): public.from_side_of(rival) + public.holding(rival, card)
        for rival, card in product(rivals, _KINDS)
    }
    for (world.tale, (world.choices, world.targets)), (rival, card) in product(claims, sides):
        world.held[rival] = card
        contexts.append(sides[rival, card] + tale_for(world, rival, all_values[state.turn]))
    if not contexts:
        return np.zeros((len(claims), 0, len(KINDS)), np.float32)
    odds = odds_of(network.scores(contexts, answer_options(rivals[0])), TEMPERATURE)
    return odds[:, 1].reshape(len(claims), len(rivals), len(KINDS))
