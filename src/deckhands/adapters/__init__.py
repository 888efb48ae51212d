"""Numeric encodings of the games, and environments for PettingZoo, Gymnasium and OpenSpiel.

Each library's adapter is the module of its name. Importing this package needs none of them.
"""

from functools import lru_cache
from operator import index
from os import PathLike
from typing import Final

from deckhands.adapters.encoding import Encoding
from deckhands.adapters.sea_of_lies import LiesEncoding
from deckhands.adapters.sunken_crown import CrownEncoding
from deckhands.api import pack_for
from deckhands.core.pack import Pack
from deckhands.games import find_game

__all__ = ["Encoding", "new_encoding"]

_KINDS: Final[dict[str, type[Encoding]]] = {
    "sea-of-lies": LiesEncoding,
    "sunken-crown": CrownEncoding,
}


def new_encoding(
    game: str, players: int | None = None, *, pack: Pack | str | PathLike[str] | None = None
) -> Encoding:
    """The numbers that every adapter uses for this game, table and pack."""
    cards = pack_for(rules := find_game(game), pack)
    return _encoding(cards, rules.usual_players_with(cards) if players is None else index(players))


@lru_cache(maxsize=16)
def _encoding(pack: Pack, players: int) -> Encoding:
    return _KINDS[pack.game](pack, players)
