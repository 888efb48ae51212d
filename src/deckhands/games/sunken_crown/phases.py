"""What a game of The Sunken Crown can be waiting for."""

from typing import Final

# Chance: dice, then cards from the islands, then cards from a hand.
ROLL_OFF: Final = 0  # for the first turn
ROLL: Final = 1  # a die of a challenge
FLIP: Final = 2
LOOK: Final = 3  # an island's top card is fixed
ROB: Final = 4  # a robber picks from a hand
MAUL: Final = 5  # a yikes does
TAKE: Final = 6  # a boon does
# Seats. Boons can be played in the first four.
ACT: Final = 7
EXPLORE: Final = 8
OFFER: Final = 9
WINDOW: Final = 10
PAY: Final = 11
STOW: Final = 12
OVER: Final = 13

NAMES: Final = (
    *("roll-off", "roll", "flip", "look", "rob", "maul", "take"),
    *("act", "explore", "offer", "window", "pay", "stow", "over"),
)
