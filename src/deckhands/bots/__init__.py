"""The registry of each game's bots and coach. A new game adds its folder, and a line here."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Final

from deckhands.bots import sea_of_lies, sunken_crown
from deckhands.bots.bot import Bot
from deckhands.bots.coach import Coach
from deckhands.bots.levels import GameBots, Level
from deckhands.bots.seat import Reputation
from deckhands.bots.user_bots import UserBotName
from deckhands.core.errors import SetupError
from deckhands.core.game import Game
from deckhands.core.match import Match
from deckhands.text.english import listed
from deckhands.text.user_text import did_you_mean, quoted

DEFAULT_LEVEL: Final = "normal"

_BOTS: Final[Mapping[str, GameBots]] = {
    "sea-of-lies": sea_of_lies.BOTS,
    "sunken-crown": sunken_crown.BOTS,
}


def levels(game: Game) -> Mapping[str, Level]:
    """The bot levels that are offered to players."""
    return _BOTS[game.id].levels


def find_level(game: Game, name: str) -> Level:
    """A level, a yardstick, or the user's own bot."""
    if isinstance(name, UserBotName):
        name.load()
        if name.game not in (None, game.id):
            raise SetupError(f"the policy {quoted(name)} plays {name.game}, and not {game.id}")
        return Level(name.make, "Your own bot.")
    own = _BOTS[game.id]
    level = own.levels.get(name) or own.yardsticks.get(name)
    if level is None:
        known = [*own.levels, *own.yardsticks]
        yours = "your own is named like mybot.py:MyBot, and only on the command line"
        hint = did_you_mean(name, known) or f" (the bots are {listed(known)}; {yours})"
        if "." in name or ":" in name:
            hint = f" ({yours})"
        raise SetupError(f"there is no bot {quoted(name)}{hint}")
    return level


def new_bot(game: Game, name: str) -> Bot:
    return find_level(game, name).make()


def new_coach(game: Game) -> Coach:
    return _BOTS[game.id].coach()


@cache
def sound_habits(game: Game, players: int) -> Mapping[str, float]:
    """The share of its occasions on which sound play shows each of the presenter's habits."""
    table = tomllib.loads(files(__name__).joinpath("sound_habits.toml").read_text("utf-8"))
    return dict(table[game.id][str(players)])


def reputations_after(match: Match, before: Sequence[Reputation]) -> Sequence[Reputation]:
    remember = _BOTS[match.game.id].remember
    return remember(match, before) if remember else before
