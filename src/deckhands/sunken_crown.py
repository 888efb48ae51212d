"""The types that a program meets in The Sunken Crown. docs/protocol.md lists their fields."""

from deckhands.games.sunken_crown import events
from deckhands.games.sunken_crown.view import (
    ChallengeView,
    CrownView,
    Island,
    Member,
    Platoon,
    Side,
)

__all__ = ["ChallengeView", "CrownView", "Island", "Member", "Platoon", "Side", "events"]
