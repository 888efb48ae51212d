"""Which tales a seat may declare, and at whom. This depends on public facts alone."""

from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from mypy_extensions import mypyc_attr

from deckhands.core.seats import rivals_by_seat
from deckhands.games.sea_of_lies.cards import Character
from deckhands.games.sea_of_lies.effects import COPIES, Effect
from deckhands.games.sea_of_lies.kinds import KINDS, SECRET, TALES
from deckhands.games.sea_of_lies.moves import Aim, Choices, LiesMove, tell

Aims: TypeAlias = tuple[Aim, ...]


@mypyc_attr(serializable=True)
class Declarations:
    """One seat's ways to aim each tale (none if barred), and its moves for each two-card hand."""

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


def declarations(cast: list[Character], seat: int, discards: list[int]) -> Declarations:
    effects = cast[seat].effects
    secrets = []
    if any(effect.copies for effect in effects):
        for rival in cast:
            secret = rival.effects[SECRET]
            secrets.append(secret.shape if can_be_copied(secret, discards) else "")
    tales = [effect.shape if effect.is_open(discards) else "" for effect in effects]
    return _declarations(tuple(tales), seat, len(cast), tuple(secrets))


def can_be_copied(secret: Effect, discards: list[int]) -> bool:
    return secret.is_open(discards) and not secret.copies


@lru_cache(maxsize=2048)
def _declarations(
    tales: tuple[str, ...], seat: int, players: int, secrets: tuple[str, ...]
) -> Declarations:
    """Cached by the effects' shapes, so matches share it. A barred tale has an empty shape."""
    rivals = rivals_by_seat(players)[seat]
    return Declarations(seat, tuple([_aims(shape, rivals, secrets) for shape in tales]))


def _aims(shape: str, rivals: tuple[int, ...], secrets: tuple[str, ...]) -> Aims:
    aims: list[Aim] = []
    for number, option in enumerate(shape, 1):
        choice: Choices = (number,) if len(shape) > 1 else ()
        if option == COPIES:
            for copied in rivals:
                for choices, targets in _aims(secrets[copied], rivals, secrets):
                    aims.append((choice + choices, (copied, *targets)))
        else:
            aims += [(choice, targets) for targets in combinations(rivals, int(option))]
    return tuple(aims)
