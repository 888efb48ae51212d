"""The types in which each game declares its bot levels and its coach."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, NamedTuple

from deckhands.bots.bot import Bot
from deckhands.bots.coach import Coach
from deckhands.bots.playout import RandomBot
from deckhands.bots.seat import Reputation
from deckhands.core.match import Match
from deckhands.text.message import Text, message


class Level(NamedTuple):
    make: Callable[[], Bot]
    description: Text
    seconds: float = 0.1  # that a table allows for each decision, however fast its pace


class GameBots(NamedTuple):
    levels: Mapping[str, Level]
    coach: Callable[[], Coach]
    yardsticks: Mapping[str, Level] = {}
    # What the bots remember of each seat after a match, given what they did before it.
    remember: Callable[[Match, Sequence[Reputation]], Sequence[Reputation]] | None = None


RANDOM: Final = Level(RandomBot, message("coach-bot-random"))
HARD_SECONDS: Final = 0.5
