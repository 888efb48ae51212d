"""What the hard bot believes of each rival: which card they hold, and their habits of play.

`HandBeliefs` counts the cards. `Tallies` finds who always or never lies or contests, and greed.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from operator import mul
from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from deckhands.bots.network import Array
from deckhands.bots.seat import Reputation
from deckhands.core.events import Event
from deckhands.core.match import Match
from deckhands.games.sea_of_lies import events
from deckhands.games.sea_of_lies.kinds import HOGWASH, KINDS, NO_CARD
from deckhands.games.sea_of_lies.rules import LiesState

Belief: TypeAlias = tuple[float, ...]
"""By kind: how likely a seat's card is to be that, as a multiple of any unseen card."""

_KINDS: Final = range(len(KINDS))
_NO_BELIEF: Final = (1.0,) * len(KINDS)
_SAME: Final = np.eye(len(KINDS), dtype=np.float32)
_DOUBT: Final = 1e-6  # keeps the sums above zero where estimates contradict one another


class HandBeliefs:
    """A `Belief` about each seat's card, from public events."""

    def __init__(self, players: int) -> None:
        self.beliefs: list[Belief] = [_NO_BELIEF] * players
        self._reshuffles = 0

    def take_note(self, news: Sequence[Event], state: LiesState) -> None:
        beliefs = self.beliefs
        for event in news:
            match event:
                case events.Revealed(seat, card, tale):
                    beliefs[seat] = _kept(beliefs[seat], KINDS.index(card), KINDS.index(tale))
                case events.HogwashHanded(target):
                    beliefs[target] = _certain(HOGWASH)
                case events.Swapped(seat, target):
                    beliefs[seat], beliefs[target] = beliefs[target], beliefs[seat]
                case events.Reshuffled():  # the cards in hand are among those that stayed out
                    went_in = state.reshuffles[self._reshuffles]
                    self._reshuffles += 1
                    out = [state.numbers.copies - count for count in went_in]
                    beliefs[:] = [_scaled(list(map(mul, belief, out))) for belief in beliefs]

    def with_sightings(self, known: Sequence[int], me: int) -> list[Belief] | None:
        """One seat's beliefs with the cards it has seen, or None if those add nothing."""
        own = [
            belief if card == NO_CARD or seat == me else _certain(card)
            for seat, (belief, card) in enumerate(zip(self.beliefs, known, strict=True))
        ]
        return None if own == self.beliefs else own


def deals(unseen: Sequence[int], teller: Belief, rivals: Sequence[Belief]) -> Array:
    """The chance of each two cards of the teller's, either way round, with each card of a rival.

    Its axes are: one card, the other, the rival, and the rival's card.
    """
    counts = np.array(unseen, np.float32)
    for belief in rivals:
        if _is_certain(belief):
            counts[belief.index(max(belief))] -= 1
    pairs = (counts * teller + _DOUBT)[:, None] * (np.maximum(counts - _SAME, 0) + _DOUBT)
    pairs = (pairs + pairs.T - pairs * _SAME) / pairs.sum()
    left = np.maximum(counts - _SAME[:, None] - _SAME, 0)[:, :, None]
    sure = np.array([_is_certain(belief) for belief in rivals], bool)[:, None]
    theirs = np.where(sure, 1, left) * np.array(rivals, np.float32).reshape(-1, len(KINDS)) + _DOUBT
    return np.asarray(pairs[..., None, None] * theirs / theirs.sum(3, keepdims=True), np.float32)


def _kept(before: Belief, card: int, tale: int) -> Belief:
    """Updates a belief after a play, which was of the seat's old card or of the one it drew."""
    ways = [before[card] + before[kept] * (kept != card) for kept in _KINDS]
    return _scaled([way * _readiness(card, tale, kept) for kept, way in enumerate(ways)])


def _readiness(card: int, tale: int, kept: int) -> float:
    """Roughly how often our bots, among themselves, tell `card` as `tale` while holding `kept`."""
    if card == tale:
        return 0.72 if kept == card else 0.5
    if card == HOGWASH:
        return 0.33 if kept == card else 0.12
    return 0.14 if kept == card else 0.03


def _certain(card: int) -> Belief:
    return tuple(float(kind == card) for kind in _KINDS)


def _is_certain(belief: Belief) -> bool:
    return belief.count(0.0) == len(KINDS) - 1


def _scaled(weights: Sequence[float]) -> Belief:
    most = max(weights)
    return tuple(weight / most for weight in weights) if most else _NO_BELIEF


_KEPT: Final = 0.7  # of the tallies, from one match to the next


class Habit(NamedTuple):
    """The shares of a seat's choices that seem due to a "never" or an "always" habit.

    The rest are taken to be sound play.
    """

    never: float = 0.0
    always: float = 0.0


class Habits(NamedTuple):
    lying: Habit = Habit()
    doubting: Habit = Habit()
    greed: float = 0.0  # the chance that it lies for the Main Deck, even with a tale in hand
    common: float = 0.0  # the chance that it plays unsoundly, as all the seats but one do


_DEEDS: Final = "truths", "hogwash", "lies", "passes", "contests"
_SOUND: Final = Habit()
_WAYS: Final = Habit(1, 0), Habit(0.5, 0), Habit(0, 0.5), Habit(0, 1)
# Types of player, each with a weight for how common we take it to be.
_PLAYER_TYPES: Final = {
    Habits(): 0.4,
    Habits(doubting=Habit(0.15, 0), greed=1): 0.3,
    Habits(Habit(0.4, 0)): 0.2,  # a little shy of bluffing
    Habits(_WAYS[0], _SOUND): 0.13,  # many people hate to lie
    **{Habits(way, _SOUND): 0.03 for way in _WAYS[1:]},
    **{Habits(_SOUND, way): 0.03 for way in _WAYS},
    **{Habits(way, other): 0.005 for way in _WAYS for other in _WAYS},
    Habits(Habit(0, 0.65), Habit(0, 0.33)): 0.08,  # at whim, as a newcomer may play
}
_LYING: Final = np.array([one.lying for one in _PLAYER_TYPES])
_DOUBTING: Final = np.array([one.doubting for one in _PLAYER_TYPES])
_GREED: Final = np.array([one.greed for one in _PLAYER_TYPES])
_UNSOUND: Final = np.array([one != Habits() for one in _PLAYER_TYPES])
_PRIOR: Final = np.array(list(_PLAYER_TYPES.values())) / sum(_PLAYER_TYPES.values())
_ALIKE: Final = 0.8  # the chance that all the seats but one are of one type


class Tallies:
    """What each seat has done in public, on top of its reputation from earlier matches."""

    def __init__(self, reputations: Sequence[Reputation]) -> None:
        self.by_seat = [Counter[str](reputation) for reputation in reputations]

    def take_note(self, news: Sequence[Event]) -> None:
        for event in news:
            match event:
                case events.Passed(seat):
                    self.by_seat[seat]["passes"] += 1
                case events.Contested(seat):
                    self.by_seat[seat]["contests"] += 1
                case events.Revealed(seat, card, tale):
                    deed = "truths" if card == tale else "hogwash" if card == "hogwash" else "lies"
                    self.by_seat[seat][deed] += 1

    def habits(self) -> list[Habits]:
        """Each seat's, by Bayes' rule over the types of player."""
        deeds = np.array([[tally[deed] for deed in _DEEDS] for tally in self.by_seat])
        players, prior = len(deeds), np.log(_PRIOR)
        logs = deeds @ _log_chances(players) + prior
        logs -= np.logaddexp.reduce(logs, axis=1, keepdims=True)
        # For each seat as the odd one out: the odds that all the others are of each type.
        alike = logs.sum(0) - logs - (players - 2) * prior + np.log(_ALIKE / players)
        most = max(0.0, alike.max())
        alike, apart = np.exp(alike - most), (1 - _ALIKE) * np.exp(-most)
        alone, in_common = (
            (apart + alike.sum(1, keepdims=True)) * np.exp(logs),
            alike.sum(0) - alike,
        )
        total = (alone + in_common).sum(1, keepdims=True)
        types = (alone + in_common) / total
        columns = types @ _LYING, types @ _DOUBTING, types @ _GREED, in_common / total @ _UNSOUND
        return [
            Habits(Habit(*lying), Habit(*doubting), greed, common)
            for lying, doubting, greed, common in zip(*(c.tolist() for c in columns), strict=True)
        ]


def remember(match: Match, before: Sequence[Reputation]) -> list[Reputation]:
    """The reputations after a match. Earlier matches count for less, since people change."""
    tallies = Tallies([{deed: int(count * _KEPT) for deed, count in one.items()} for one in before])
    tallies.take_note(match.events(None))
    return [+tally for tally in tallies.by_seat]


@cache
def _log_chances(players: int) -> NDArray[np.float64]:
    """The log chance of each deed for each type of player. Sound play is our bots' self-play."""
    usual = 0.8 / (players - 1)  # the larger the table, the more each leaves to the others
    # Under the habit of never, under that of always, with greed, and in sound play.
    # Even the honest must lie with two hogwash.
    tales = np.array([[0.83, 0.02, 0.62, 0.68], [0.15, 0.28, 0.21, 0.27], [0.02, 0.7, 0.17, 0.05]])
    answers = np.array([[0.995, 0.02, 1 - usual], [0.005, 0.98, usual]])
    chances = [
        deeds @ np.vstack([habit, 1 - habit.sum(0)])
        for deeds, habit in ((tales, np.vstack([_LYING.T, _GREED])), (answers, _DOUBTING.T))
    ]
    return np.asarray(np.log(np.vstack(chances)))
