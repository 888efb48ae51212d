"""The bots of each game by name. A new game adds its folder, and a line here."""

from collections.abc import Mapping, Sequence
from typing import Final

from deckhands.bots import sea_of_lies, sunken_crown
from deckhands.bots.bot import Bot
from deckhands.bots.coach import Coach
from deckhands.bots.own import OwnBot
from deckhands.bots.seat import Reputation
from deckhands.bots.stable import Level, Stable
from deckhands.core.errors import SetupError
from deckhands.core.game import AnyGame
from deckhands.core.match import Match
from deckhands.core.text import did_you_mean, listed, quoted

DEFAULT_LEVEL: Final = "normal"

_STABLES: Final[Mapping[str, Stable]] = {
    "sea-of-lies": sea_of_lies.STABLE,
    "sunken-crown": sunken_crown.STABLE,
}


def levels(game: AnyGame) -> Mapping[str, Level]:
    """Those that are offered to players."""
    return _STABLES[game.id].levels


def find_level(game: AnyGame, name: str) -> Level:
    """A level, a yardstick, or the user's own bot."""
    if isinstance(name, OwnBot):
        name.load()
        return Level(name.make, "Your own bot.")
    stable = _STABLES[game.id]
    level = stable.levels.get(name) or stable.yardsticks.get(name)
    if level is None:
        known = [*stable.levels, *stable.yardsticks]
        hint = did_you_mean(name, known) or f" (the bots are {listed(known)})"
        if "." in name or ":" in name:
            hint = " (your own is named like mybot.py:MyBot, and only on the command line)"
        raise SetupError(f"there is no bot {quoted(name)}{hint}")
    return level


def new_bot(game: AnyGame, name: str) -> Bot:
    return find_level(game, name).make()


def new_coach(game: AnyGame) -> Coach:
    return _STABLES[game.id].coach()


def reputations_after(match: Match, before: Sequence[Reputation]) -> Sequence[Reputation]:
    remember = _STABLES[match.game.id].remember
    return remember(match, before) if remember else before
