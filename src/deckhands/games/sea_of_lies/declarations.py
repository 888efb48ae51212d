"""Which tales a seat may declare, and at whom. This depends on public facts alone."""

from functools import cache, lru_cache
from itertools import combinations
from typing import TypeAlias

from deckhands.games.sea_of_lies.cards import Character
from deckhands.games.sea_of_lies.effects import Effect
from deckhands.games.sea_of_lies.kinds import KINDS, SECRET, TALES
from deckhands.games.sea_of_lies.moves import LiesMove, Targets, tell

Aims: TypeAlias = tuple[Targets, ...]


class Declarations:
    """For one seat: the ways to aim each tale (none if barred), and the moves with each card."""

    __slots__ = ("aims", "moves")

    def __init__(self, seat: int, aims: tuple[Aims, ...]) -> None:
        self.aims = aims
        self.moves: tuple[tuple[LiesMove, ...], ...] = tuple(
            tuple(tell(seat, card, tale, targets) for tale in TALES for targets in aims[tale])
            for card in range(len(KINDS))
        )


def declarations(cast: tuple[Character, ...], seat: int, hogwash_discarded: bool) -> Declarations:
    aims = tuple(_aims(cast, seat, effect, hogwash_discarded) for effect in cast[seat].effects)
    return _shared(seat, aims)


def can_be_copied(secret: Effect, hogwash_discarded: bool) -> bool:
    return secret.is_open(hogwash_discarded) and not secret.copies


def _aims(cast: tuple[Character, ...], seat: int, effect: Effect, hogwash_discarded: bool) -> Aims:
    if not effect.is_open(hogwash_discarded):
        return ()
    if not effect.copies:
        return _rivals(len(cast), seat, effect.targets)
    return tuple(
        (copied, *targets)
        for copied, character in enumerate(cast)
        if copied != seat and can_be_copied(character.effects[SECRET], hogwash_discarded)
        for targets in _rivals(len(cast), seat, character.effects[SECRET].targets)
    )


@cache
def _rivals(players: int, seat: int, how_many: int) -> Aims:
    return tuple(combinations([other for other in range(players) if other != seat], how_many))


@lru_cache(maxsize=4096)
def _shared(seat: int, aims: tuple[Aims, ...]) -> Declarations:
    """Most characters aim alike, so matches share their lists of moves."""
    return Declarations(seat, aims)
