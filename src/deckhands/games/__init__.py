"""The registry of games. To add a game, add its folder and a line here."""

from typing import Final

from deckhands.core.errors import SetupError
from deckhands.core.game import Game
from deckhands.games.pack_form import PackTools
from deckhands.games.presenter import Presenter
from deckhands.games.sea_of_lies import game as lies
from deckhands.games.sunken_crown import game as crown
from deckhands.text.grammar import and_list
from deckhands.text.message import message
from deckhands.text.user_text import closest, quoted, with_hint

_MODULES: Final = lies, crown

GAMES: Final[dict[str, Game]] = {one.GAME.id: one.GAME for one in _MODULES}
PRESENTERS: Final[dict[str, Presenter]] = {one.GAME.id: one.PRESENTER for one in _MODULES}
PACK_TOOLS: Final[dict[str, PackTools]] = {one.GAME.id: one.PACK_TOOLS for one in _MODULES}


def find_game(name: str) -> Game:
    """A game by its id, its title, or one word of either: "crown"."""
    if name in GAMES:
        return GAMES[name]
    wanted = "-".join(name.lower().replace("_", " ").split()).removeprefix("the-")
    for game in GAMES.values():
        if wanted == game.id or (len(wanted) > 2 and wanted in game.id.split("-")):
            return game
    if meant := closest(wanted, GAMES):
        raise SetupError(with_hint(message("setup-no-game", name=quoted(name)), meant))
    raise SetupError(message("setup-no-game-of", name=quoted(name), games=and_list(list(GAMES))))
