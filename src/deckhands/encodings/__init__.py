"""The games' moves and views as numbers, which the adapters and saved policies share."""

from functools import lru_cache
from operator import index
from os import PathLike
from typing import Final

from deckhands.api import pack_for
from deckhands.core.pack import Pack
from deckhands.encodings.encoding import Encoding
from deckhands.encodings.padded import PaddedEncoding
from deckhands.encodings.sea_of_lies import LiesEncoding
from deckhands.encodings.sunken_crown import CrownEncoding
from deckhands.games import GAMES, find_game

_KINDS: Final[dict[str, type[Encoding]]] = {
    "sea-of-lies": LiesEncoding,
    "sunken-crown": CrownEncoding,
}


def new_encoding(
    game: str,
    players: int | None = None,
    *,
    pack: Pack | str | PathLike[str] | None = None,
    padded: bool = False,
) -> Encoding:
    """The numbers that every adapter uses for this game, table and pack.

    With `padded`, they are those of the largest table, whatever `players` is.
    """
    cards = pack_for(rules := find_game(game), pack)
    count = rules.usual_players_with(cards) if players is None else index(players)
    return _encoding(cards, count, bool(padded))


@lru_cache(maxsize=32)
def _encoding(pack: Pack, players: int, padded: bool) -> Encoding:
    if not padded:
        return _KINDS[pack.game](pack, players)
    most = GAMES[pack.game].player_counts[-1]
    return PaddedEncoding(_encoding(pack, players, False), _encoding(pack, most, False))
