"""The bots of each game by level. A new game adds its module, and a line here."""

from collections.abc import Callable
from typing import Final, NamedTuple

from deckhands.bots import sea_of_lies, sunken_crown
from deckhands.bots.bot import Bot, RandomBot
from deckhands.core.errors import SetupError
from deckhands.core.game import AnyGame
from deckhands.core.text import did_you_mean, listed, quoted

DEFAULT_LEVEL: Final = "easy"


class Level(NamedTuple):
    make: Callable[[], Bot]
    description: str
    seconds: float = 0.1  # that a table allows for each thought, however fast its pace


_RANDOM: Final = Level(RandomBot, "Moves at random.")
_LEVELS: Final = {
    "sea-of-lies": {
        "random": _RANDOM,
        "easy": Level(sea_of_lies.EasyBot, "Counts cards a little, and bluffs sometimes."),
    },
    "sunken-crown": {
        "random": _RANDOM,
        "easy": Level(sunken_crown.EasyBot, "Plays sensibly, by rules of thumb."),
    },
}


def levels(game: AnyGame) -> dict[str, Level]:
    return _LEVELS[game.id]


def new_bot(game: AnyGame, level: str) -> Bot:
    known = _LEVELS[game.id]
    if level not in known:
        hint = did_you_mean(level, known) or f" (the bots are {listed(list(known))})"
        raise SetupError(f"there is no bot {quoted(level)}{hint}")
    return known[level].make()
