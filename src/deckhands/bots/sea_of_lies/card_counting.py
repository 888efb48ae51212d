"""Counts the cards: what each seat may hold, by the discards and by what has been seen."""

from collections.abc import Sequence
from operator import mul
from typing import Final, TypeAlias

import numpy as np

from deckhands.bots.network import Array
from deckhands.core.events import Event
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
    """A leaning for each seat, from what the whole table has seen."""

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
        """What one seat makes of its rivals' cards, if it has seen more than the table has."""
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
    """The seat played its old card and kept the one that it drew, or the other way round."""
    ways = [before[card] + before[kept] * (kept != card) for kept in _KINDS]
    return _scaled([way * _readiness(card, tale, kept) for kept, way in enumerate(ways)])


def _readiness(card: int, tale: int, kept: int) -> float:
    """Roughly how often our bots play so, among themselves, when they hold that other card."""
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
