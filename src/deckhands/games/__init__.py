"""The games. A new one adds its folder, and a line here."""

from typing import Final

from deckhands.core.errors import SetupError
from deckhands.core.game import AnyGame
from deckhands.core.text import did_you_mean, listed, quoted
from deckhands.games.sea_of_lies.game import SeaOfLies
from deckhands.games.sunken_crown.game import SunkenCrown

GAMES: Final[dict[str, AnyGame]] = {game.id: game for game in (SeaOfLies(), SunkenCrown())}


def find_game(name: str) -> AnyGame:
    """A game by its id, its title, or one word of either: "crown"."""
    if name in GAMES:
        return GAMES[name]
    wanted = "-".join(name.lower().replace("_", " ").split()).removeprefix("the-")
    for game in GAMES.values():
        if wanted == game.id or (len(wanted) > 2 and wanted in game.id.split("-")):
            return game
    hint = did_you_mean(wanted, GAMES) or f" (the games are {listed(list(GAMES))})"
    raise SetupError(f"there is no game {quoted(name)}{hint}")
