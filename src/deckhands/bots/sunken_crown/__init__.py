"""The bots of The Sunken Crown."""

from functools import partial
from typing import Final

from deckhands.bots.learned import LearnedBot
from deckhands.bots.stable import HARD_SECONDS, RANDOM, Level, Stable
from deckhands.bots.sunken_crown.coach import CrownCoach
from deckhands.bots.sunken_crown.easy import EasyBot
from deckhands.bots.sunken_crown.hard import HardBot
from deckhands.bots.sunken_crown.senses import CrownSenses

STABLE: Final[Stable] = Stable(
    levels={
        "random": RANDOM,
        "easy": Level(EasyBot, "Plays sensibly, by rules of thumb."),
        "normal": Level(
            partial(LearnedBot, CrownSenses, __name__, temperature=0.0),
            "Knows the odds, and watches the sun.",
        ),
        "hard": Level(HardBot, "Tries its moves out before it makes one.", HARD_SECONDS),
    },
    coach=CrownCoach,
)
