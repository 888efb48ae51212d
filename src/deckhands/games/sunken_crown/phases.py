"""The phases of The Sunken Crown, each of which says what the game is waiting for."""

from typing import Final

# Chance
ROLL_OFF: Final = 0  # for the first turn
ROLL: Final = 1  # a die of a challenge
FLIP: Final = 2
LOOK: Final = 3  # an island's top card is fixed
ROB: Final = 4  # a robber picks from a hand
MAUL: Final = 5  # a yikes does
TAKE: Final = 6  # an effect does
# Seats
ACT: Final = 7
EXPLORE: Final = 8
OFFER: Final = 9
WINDOW: Final = 10
PAY: Final = 11
STOW: Final = 12
CHOOSE: Final = 13  # an option of an effect, or the aim of a step
BY_HAND: Final = 14
OVER: Final = 15

NAMES: Final = {
    ROLL_OFF: "roll-off",
    ROLL: "roll",
    FLIP: "flip",
    LOOK: "look",
    ROB: "rob",
    MAUL: "maul",
    TAKE: "take",
    ACT: "act",
    EXPLORE: "explore",
    OFFER: "offer",
    WINDOW: "window",
    PAY: "pay",
    STOW: "stow",
    CHOOSE: "choose",
    BY_HAND: "by-hand",
    OVER: "over",
}
BY_NAME: Final = {name: phase for phase, name in NAMES.items()}

# Those in which a seat decides, apart from the middle of an effect.
OF_SEATS: Final = (ACT, EXPLORE, OFFER, WINDOW, PAY, STOW)

# By phase. The inner loop asks at every move, and a list is quicker than `in`.
ALLOWS_BOONS: Final = [phase in (ACT, EXPLORE, OFFER, WINDOW) for phase in range(len(NAMES))]
