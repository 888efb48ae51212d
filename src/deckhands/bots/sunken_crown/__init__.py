"""The bots of The Sunken Crown."""

from functools import partial
from typing import Final

from deckhands.bots.levels import HARD_SECONDS, RANDOM, GameBots, Level
from deckhands.bots.normal import NormalBot
from deckhands.bots.sunken_crown.coach import CrownCoach
from deckhands.bots.sunken_crown.easy import EasyBot
from deckhands.bots.sunken_crown.features import CrownFeatures
from deckhands.bots.sunken_crown.hard import HardBot

BOTS: Final[GameBots] = GameBots(
    levels={
        "random": RANDOM,
        "easy": Level(EasyBot, "Plays sensibly, by rules of thumb."),
        "normal": Level(
            partial(NormalBot, CrownFeatures, __name__, temperature=0.0),
            "Knows the odds, and watches the sun.",
        ),
        "hard": Level(HardBot, "Tries its moves out before it makes one.", HARD_SECONDS),
    },
    coach=CrownCoach,
)
