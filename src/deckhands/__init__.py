"""Deckhands: play, learn and study Sea of Lies and The Sunken Crown.

The names below are the library's public surface. They load on first use, so that the command line
starts without the engine.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deckhands.api import load_match, load_pack, new_match, save_match
    from deckhands.bots.api import ask, new_bot, play_out
    from deckhands.bots.bot import Bot, BotError
    from deckhands.bots.seat import Seat
    from deckhands.core.errors import (
        DeckhandsError,
        IllegalMoveError,
        MalformedMoveError,
        PackWarning,
    )
    from deckhands.core.events import Event
    from deckhands.core.faces import Face
    from deckhands.core.match import Match
    from deckhands.core.moves import NOTHING, Move
    from deckhands.core.pack import Pack
    from deckhands.core.view import View
    from deckhands.games.sea_of_lies.view import LiesView
    from deckhands.games.sunken_crown.view import CrownView

__all__ = [
    "NOTHING",
    "Bot",
    "BotError",
    "CrownView",
    "DeckhandsError",
    "Event",
    "Face",
    "IllegalMoveError",
    "LiesView",
    "MalformedMoveError",
    "Match",
    "Move",
    "Pack",
    "PackWarning",
    "Seat",
    "View",
    "ask",
    "load_match",
    "load_pack",
    "new_bot",
    "new_match",
    "play_out",
    "save_match",
]

_HOMES = {
    "api": "load_match load_pack new_match save_match",
    "bots.bot": "Bot BotError",
    "bots.seat": "Seat",
    "bots.api": "ask new_bot play_out",
    "core.errors": "DeckhandsError IllegalMoveError MalformedMoveError PackWarning",
    "core.events": "Event",
    "core.faces": "Face",
    "core.match": "Match",
    "core.moves": "NOTHING Move",
    "core.pack": "Pack",
    "core.view": "View",
    "games.sea_of_lies.view": "LiesView",
    "games.sunken_crown.view": "CrownView",
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names.split():
            globals()[name] = found = getattr(import_module(f"deckhands.{module}"), name)
            return found
    raise AttributeError(f"module 'deckhands' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
