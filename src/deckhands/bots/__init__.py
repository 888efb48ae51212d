"""The bots of each game by level. A new game adds its module, and a line here."""

from collections.abc import Callable
from typing import Final

from deckhands.bots import sea_of_lies, sunken_crown
from deckhands.bots.bot import Bot, RandomBot
from deckhands.core.errors import SetupError
from deckhands.core.game import AnyGame
from deckhands.core.text import did_you_mean, listed, quoted

DEFAULT_LEVEL: Final = "easy"

_LEVELS: Final[dict[str, dict[str, Callable[[], Bot]]]] = {
    "sea-of-lies": {"random": RandomBot, "easy": sea_of_lies.EasyBot},
    "sunken-crown": {"random": RandomBot, "easy": sunken_crown.EasyBot},
}


def levels(game: AnyGame) -> list[str]:
    return list(_LEVELS[game.id])


def new_bot(game: AnyGame, level: str) -> Bot:
    known = _LEVELS[game.id]
    if level not in known:
        hint = did_you_mean(level, known) or f" (the bots are {listed(list(known))})"
        raise SetupError(f"there is no bot {quoted(level)}{hint}")
    return known[level]()
