"""Which tales a seat may declare, and at whom. This depends on public facts alone."""

from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from deckhands.games.sea_of_lies.cards import Character
from deckhands.games.sea_of_lies.effects import Effect
from deckhands.games.sea_of_lies.kinds import KINDS, SECRET, TALES
from deckhands.games.sea_of_lies.moves import LiesMove, Targets, tell

Aims: TypeAlias = tuple[Targets, ...]

_BARRED = -1


class Declarations:
    """For a seat: the ways to aim each tale (none if barred), and the moves with any two cards."""

    __slots__ = ("aims", "moves")

    def __init__(self, seat: int, aims: tuple[Aims, ...]) -> None:
        self.aims = aims
        cards = range(len(KINDS))
        with_card = [
            tuple([tell(seat, card, tale, targets) for tale in TALES for targets in aims[tale]])
            for card in cards
        ]

        def with_both(low: int, high: int) -> tuple[LiesMove, ...]:
            return with_card[low] if low == high else with_card[low] + with_card[high]

        self.moves = [[with_both(*sorted((held, drawn))) for drawn in cards] for held in cards]


def declarations(cast: tuple[Character, ...], seat: int, hogwash_discarded: bool) -> Declarations:
    effects = cast[seat].effects
    secrets: tuple[int, ...] = ()
    for effect in effects:
        if effect.copies:
            secrets = tuple([_copy_targets(rival, hogwash_discarded) for rival in cast])
    return _declarations(effects, seat, len(cast), hogwash_discarded, secrets)


def can_be_copied(secret: Effect, hogwash_discarded: bool) -> bool:
    return secret.is_open(hogwash_discarded) and not secret.copies


def _copy_targets(character: Character, hogwash_discarded: bool) -> int:
    secret = character.effects[SECRET]
    return secret.targets if can_be_copied(secret, hogwash_discarded) else _BARRED


@lru_cache(maxsize=2048)
def _declarations(
    effects: tuple[Effect, ...],
    seat: int,
    players: int,
    hogwash_discarded: bool,
    secrets: tuple[int, ...],
) -> Declarations:
    """Shared between matches. `secrets` has the number of targets that copying each seat takes."""
    rivals = [rival for rival in range(players) if rival != seat]

    def aims(effect: Effect) -> Aims:
        if not effect.is_open(hogwash_discarded):
            return ()
        if not effect.copies:
            return tuple(combinations(rivals, effect.targets))
        return tuple(
            (copied, *targets)
            for copied in rivals
            if secrets[copied] != _BARRED
            for targets in combinations(rivals, secrets[copied])
        )

    return Declarations(seat, tuple(aims(effect) for effect in effects))
