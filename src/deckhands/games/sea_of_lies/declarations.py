"""Which tales a seat may declare, and at whom. This depends on public facts alone."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from deckhands.games.sea_of_lies.cards import Character
from deckhands.games.sea_of_lies.effects import Effect, Option
from deckhands.games.sea_of_lies.kinds import KINDS, SECRET, TALES
from deckhands.games.sea_of_lies.moves import Aim, Choices, LiesMove, tell

Aims: TypeAlias = tuple[Aim, ...]


class Declarations:
    """For a seat: the ways to aim each tale (none if barred), and the moves with any two cards."""

    __slots__ = ("aims", "moves")

    def __init__(self, seat: int, aims: tuple[Aims, ...]) -> None:
        self.aims = aims
        cards = range(len(KINDS))
        with_card = [
            tuple([tell(seat, card, tale, aim) for tale in TALES for aim in aims[tale]])
            for card in cards
        ]

        def with_both(low: int, high: int) -> tuple[LiesMove, ...]:
            return with_card[low] if low == high else with_card[low] + with_card[high]

        self.moves = [[with_both(*sorted((held, drawn))) for drawn in cards] for held in cards]


def declarations(cast: tuple[Character, ...], seat: int, discards: Sequence[int]) -> Declarations:
    effects = cast[seat].effects
    secrets: tuple[Effect | None, ...] = ()
    if any(effect.copies for effect in effects):
        theirs = [rival.effects[SECRET] for rival in cast]
        secrets = tuple([secret if can_be_copied(secret, discards) else None for secret in theirs])
    open_ones = tuple([effect if effect.is_open(discards) else None for effect in effects])
    return _declarations(open_ones, seat, len(cast), secrets)


def can_be_copied(secret: Effect, discards: Sequence[int]) -> bool:
    return secret.is_open(discards) and not secret.copies


@lru_cache(maxsize=2048)
def _declarations(
    effects: tuple[Effect | None, ...], seat: int, players: int, secrets: tuple[Effect | None, ...]
) -> Declarations:
    """Shared between matches. A tale that is barred, or a secret that cannot be copied, is None."""
    rivals = [rival for rival in range(players) if rival != seat]

    def aims(effect: Effect | None) -> Iterator[Aim]:
        for choice, option in _options(effect):
            if option.copies:
                for copied in rivals:
                    for choices, targets in aims(secrets[copied]):
                        yield (*choice, *choices), (copied, *targets)
            else:
                yield from ((choice, targets) for targets in combinations(rivals, option.targets))

    return Declarations(seat, tuple(tuple(aims(effect)) for effect in effects))


def _options(effect: Effect | None) -> list[tuple[Choices, Option]]:
    if effect is None:
        return []
    numbered = enumerate(effect.options, 1)
    return [((number,) if effect.has_choice else (), option) for number, option in numbered]
