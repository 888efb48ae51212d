"""The bots of The Sunken Crown."""

from functools import partial
from typing import Final

from deckhands.bots.levels import HARD_SECONDS, RANDOM, GameBots, Level
from deckhands.bots.normal import NormalBot
from deckhands.bots.sunken_crown.coach import CrownCoach
from deckhands.bots.sunken_crown.easy import EasyBot
from deckhands.bots.sunken_crown.features import CrownFeatures
from deckhands.bots.sunken_crown.hard import HardBot
from deckhands.bots.sunken_crown.yardsticks import HABITS, HabitBot
from deckhands.text.message import message

_NORMAL: Final = partial(NormalBot, CrownFeatures, __name__, temperature=0.0)

BOTS: Final[GameBots] = GameBots(
    levels={
        "random": RANDOM,
        "easy": Level(EasyBot, message("crown-bot-easy")),
        "normal": Level(_NORMAL, message("crown-bot-normal")),
        "hard": Level(HardBot, message("crown-bot-hard"), HARD_SECONDS),
    },
    coach=CrownCoach,
    yardsticks={
        name: Level(partial(HabitBot, _NORMAL, habits), f"The normal bot, but it {words}.")
        for name, (words, habits) in HABITS.items()
    },
)
