"""The bots of Sea of Lies."""

from functools import partial
from typing import Final

from deckhands.bots.levels import HARD_SECONDS, RANDOM, GameBots, Level
from deckhands.bots.normal import NormalBot
from deckhands.bots.sea_of_lies.coach import LiesCoach
from deckhands.bots.sea_of_lies.easy import EasyBot
from deckhands.bots.sea_of_lies.expectations import TEMPERATURE
from deckhands.bots.sea_of_lies.features import LiesFeatures
from deckhands.bots.sea_of_lies.hard import HardBot
from deckhands.bots.sea_of_lies.opponent_model import remember
from deckhands.bots.sea_of_lies.yardsticks import FixedListener, FixedTeller
from deckhands.text.message import message

BOTS: Final[GameBots] = GameBots(
    levels={
        "random": RANDOM,
        "easy": Level(EasyBot, message("lies-bot-easy")),
        "normal": Level(
            partial(NormalBot, LiesFeatures, __name__, TEMPERATURE),
            message("lies-bot-normal"),
        ),
        "hard": Level(HardBot, message("lies-bot-hard"), HARD_SECONDS),
    },
    coach=LiesCoach,
    yardsticks={
        name: Level(make, f"The hard bot, but it {habit}.", HARD_SECONDS)
        for name, make, habit in (
            ("honest", partial(FixedTeller, lies=False), "lies only when it must"),
            ("liar", partial(FixedTeller, lies=True), "lies whenever it can"),
            ("trusting", partial(FixedListener, contests=False), "never contests"),
            ("doubting", partial(FixedListener, contests=True), "always contests"),
            ("aloof", partial(HardBot, reads_people=False), "has no model of its rivals"),
        )
    },
    remember=remember,
)
