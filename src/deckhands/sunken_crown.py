"""The types that a program meets in The Sunken Crown. docs/protocol.md lists their fields."""

from deckhands.games.sunken_crown import events
from deckhands.games.sunken_crown.piles import Pile
from deckhands.games.sunken_crown.view import (
    ChallengeView,
    CrownView,
    Island,
    Member,
    Platoon,
    Resolving,
    Side,
)

__all__ = [
    "ChallengeView",
    "CrownView",
    "Island",
    "Member",
    "Pile",
    "Platoon",
    "Resolving",
    "Side",
    "events",
]
