"""The phases of Sea of Lies, each of which says what the game is waiting for."""

from typing import Final

# Chance: what the next card from the draw pile is for.
SET_ASIDE: Final = 0
DEAL: Final = 1
DRAW: Final = 2
FLIP: Final = 3
EXCLUDE: Final = 4
# Seats.
TELL: Final = 5
CONTEST: Final = 6
AIM: Final = 7
BY_HAND: Final = 8
OVER: Final = 9

NAMES: Final = {
    SET_ASIDE: "set-aside",
    DEAL: "deal",
    DRAW: "draw",
    FLIP: "flip",
    EXCLUDE: "exclude",
    TELL: "tell",
    CONTEST: "contest",
    AIM: "aim",
    BY_HAND: "by-hand",
    OVER: "over",
}
BY_NAME: Final = {name: phase for phase, name in NAMES.items()}
