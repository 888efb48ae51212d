"""The bots of The Sunken Crown."""

from functools import partial
from typing import Final

from deckhands.bots.levels import HARD_SECONDS, RANDOM, GameBots, Level
from deckhands.bots.normal import NormalBot
from deckhands.bots.sunken_crown.coach import CrownCoach
from deckhands.bots.sunken_crown.easy import EasyBot
from deckhands.bots.sunken_crown.features import CrownFeatures
from deckhands.bots.sunken_crown.hard import HardBot
from deckhands.text.message import message

BOTS: Final[GameBots] = GameBots(
    levels={
        "random": RANDOM,
        "easy": Level(EasyBot, message("crown-bot-easy")),
        "normal": Level(
            partial(NormalBot, CrownFeatures, __name__, temperature=0.0),
            message("crown-bot-normal"),
        ),
        "hard": Level(HardBot, message("crown-bot-hard"), HARD_SECONDS),
    },
    coach=CrownCoach,
)
