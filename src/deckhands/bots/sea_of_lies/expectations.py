"""How the hard bot expects its rivals to play a turn, and its safe reply to that.

The reply is a restricted Nash response (Johanson, Zinkevich and Bowling, 2007). Each rival plays as
expected only for a share of the time, and for the rest does its best against the reply. So the bot
takes what can be had at little risk, and leaves what a rival could turn against it.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import Final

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
from deckhands.bots.sea_of_lies.solver import Given, Likely, Solution, Turn, normalised, with_slips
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
# One rival cannot fake a whole table's habit, so that is relied on this far, whatever the stakes.
_TRUST_IN_A_TABLE: Final = 0.97
_MARKED: Final = 0.4  # a fellow listener's habit counts from here up

# Of the play that no habit explains, this much is taken to be casual, and the rest is left free.
# Any more, and a rival who plays well gains faster than the bot does.
_CASUAL_LISTENER: Final = 0.3  # each by itself, as the teller reckons
_CASUAL_TABLE: Final = 0.55  # all at once, as a listener reckons
_CASUAL_IN_COMMON: Final = 0.85  # both rise to this as the table seems to share a fault

# Casual play is the normal bot's or, as far as a seat seems greedy, by these rules of thumb.
_LIES_FOR_A_STAKE: Final = 0.2  # of the tales, for each stake that the Main Deck is worth
_FEWEST_LIES: Final = 0.05
_MOST_LIES: Final = 0.5
_CASUAL_CONTESTS: Final = 0.35  # of the tales, by the whole table
_FEARED_LIES: Final = 0.15  # of the tales, as a listener reckons
_BOLDEST: Final = 0.6  # the chance of a contest that would plainly pay
# How finely such a player chooses, in chances of winning.
_AMONG_TALES: Final = 0.03
_AMONG_ANSWERS: Final = 0.02


def solution_for(turn: Turn, seat: int, habits: Sequence[Habits] | None) -> Solution:
    """The solution that a hard bot plays in that seat. Without `habits`, it is an equilibrium."""
    if habits is None or not turn.rivals:
        return _equilibrium(turn)
    if seat == turn.state.turn:
        return _for_the_teller(turn, tuple(habits[rival] for rival in turn.rivals))

    # The listeners solve the same game where they can, lest each leave the contest to another.
    def shared(rival: int) -> Habits:
        counts = rival != seat and max(habits[rival].doubting) > _MARKED
        return habits[rival] if counts else habits[rival]._replace(doubting=Habit())

    return _for_a_listener(turn, habits[turn.state.turn], tuple(map(shared, turn.rivals)))


_equilibrium = lru_cache(maxsize=32)(Solution)


@lru_cache(maxsize=32)
def _for_the_teller(turn: Turn, listeners: tuple[Habits, ...]) -> Solution:
    always, rest = _doubts_by_habit(turn, listeners)
    casual = _casual_doubts(turn, listeners)
    share = _between(
        _CASUAL_LISTENER, _CASUAL_IN_COMMON, _column([_in_common(one) for one in listeners])
    )
    seems_never, seems_always = _columns([one.doubting for one in listeners])
    given = Given(
        doubts=always + share * rest * casual,
        rivals_are_free=(1 - share) * rest,
        likely=Likely(seems_always + (1 - seems_never - seems_always) * casual),
    )
    return Solution(turn, given)


@lru_cache(maxsize=32)
def _for_a_listener(turn: Turn, teller: Habits, listeners: tuple[Habits, ...]) -> Solution:
    honest, false = _best_truths_and_lies(turn)
    never, always = _relied_on(turn, teller.lying, _TRUST_IN_LYING, _in_common(teller))
    tells, teller_is_free = never * honest + always * false, 1 - never - always
    doubts, rivals_are_free = _doubts_by_habit(turn, listeners)
    share = float(_between(_CASUAL_TABLE, _CASUAL_IN_COMMON, _in_common(teller)))
    likely = Likely(
        doubts + rivals_are_free * _casual_doubts(turn, listeners),
        tells + teller_is_free * _casual_tells(turn, teller),
        odds=share / (1 - share),
    )
    given = Given(tells, doubts, np.array(teller_is_free, np.float32), rivals_are_free, likely)
    return Solution(turn, given)


def _relied_on(turn: Turn, habit: Habit, trust: Habit, common: float) -> Habit:
    """One seat's habit counts by its square, so that a mere suspicion risks next to nothing."""
    caution = _MOST_ON_A_NAME / max(_MOST_ON_A_NAME, turn.stakes)
    alone = caution * trust.never * habit.never**2, trust.always * habit.always**2
    return Habit(*_between(np.array(alone), _TRUST_IN_A_TABLE * np.array(habit), common).tolist())


def _doubts_by_habit(turn: Turn, listeners: Sequence[Habits]) -> tuple[Array, Array]:
    """In columns by rival: the contests that come from habit, and the play that none explains."""
    habits = [
        _relied_on(turn, one.doubting, _TRUST_IN_DOUBTING, _in_common(one)) for one in listeners
    ]
    never, always = _columns(habits)
    return always, 1 - never - always


def _columns(habits: Sequence[Habit]) -> list[Array]:
    return np.hsplit(np.array(habits, np.float32), 2)


def _column(shares: Sequence[float]) -> Array:
    return np.array(shares, np.float32)[:, None]


def _in_common(seat: Habits) -> float:
    """It counts by its square, as a habit does. That is about 0.2 before anyone has played."""
    return seat.common**2


def _casual_tells(turn: Turn, teller: Habits) -> Array:
    stakes = turn.state.main_deck / max(1, turn.state.numbers.stake)
    lies = min(max(_FEWEST_LIES, _LIES_FOR_A_STAKE * stakes), _MOST_LIES)
    return _between(
        _normal_bots_tells(turn), _between(*_best_truths_and_lies(turn), lies), teller.greed
    )


def _casual_doubts(turn: Turn, listeners: Sequence[Habits]) -> Array:
    feared = with_slips(_between(*_best_truths_and_lies(turn), _FEARED_LIES))
    gains = turn.game.gains([(feared, _even_doubts(turn))], turn.deals)
    by_thumb = _BOLDEST * (0.5 + 0.5 * np.tanh(gains / _AMONG_ANSWERS))
    shares = _column([one.greed for one in listeners])
    return _between(_normal_bots_doubts(turn), by_thumb, shares)


def _between(one: Array | float, other: Array | float, share: Array | float) -> Array:
    return np.asarray(one + share * (other - one), np.float32)


def _even_doubts(turn: Turn) -> Array:
    shape = len(turn.claims), len(turn.rivals), len(KINDS)
    return np.full(shape, _CASUAL_CONTESTS / len(turn.rivals), np.float32)


@lru_cache(maxsize=32)
def _best_truths_and_lies(turn: Turn) -> tuple[Array, Array]:
    """The `tells` of someone who will not lie, and of someone who will not be truthful."""
    worths, barely = turn.game.worths(_even_doubts(turn), turn.deals), np.float32(1e-9)
    aptness = np.exp((worths - worths.max()) / _AMONG_TALES).clip(1e-6)
    played = np.indices((len(KINDS), len(KINDS)))[0]
    truths = np.array([played == tale for tale, _ in turn.claims])
    return normalised(aptness * (truths + barely)), normalised(aptness * (~truths + barely))


@lru_cache(maxsize=32)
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


@lru_cache(maxsize=32)
def _normal_bots_doubts(turn: Turn) -> Array:
    state, claims, rivals, network = turn.state, turn.claims, turn.rivals, turn.network
    world, all_values = look_ahead(state).state.copy(), TaleValuer(state).now(state)
    public, contexts = PublicFeatures(state, all_values), []
    sides = {
        (rival, card): public.from_side_of(rival) + public.holding(rival, card)
        for rival, card in product(rivals, _KINDS)
    }
    for (world.tale, (world.choices, world.targets)), (rival, card) in product(claims, sides):
        world.held[rival] = card
        contexts.append(sides[rival, card] + tale_for(world, rival, all_values[state.turn]))
    odds = odds_of(network.scores(contexts, answer_options(rivals[0])), TEMPERATURE)
    return odds[:, 1].reshape(len(claims), len(rivals), len(KINDS))
