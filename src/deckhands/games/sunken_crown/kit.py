"""The Sunken Crown on paper: every copy of every card."""

from typing import Final

from deckhands.core.faces import Kit, Printed
from deckhands.games.sunken_crown.cards import KINDS, CrownPack
from deckhands.games.sunken_crown.wording import face

_SYMBOLS: Final = ("pirate-hat", "bandana", "swap-bag", "sparkles", "fangs", "sunset")


def kit(pack: CrownPack, house: bool) -> Kit:
    cards = tuple(
        Printed(face(card, house), card.copies, KINDS[card.kind].title(), _SYMBOLS[card.kind])
        for card in pack.cards
    )
    return Kit(cards, (f"a die with {pack.numbers.die} sides", "a saucer for each player's boat"))
