"""Packs from files, and the house pack of each game."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Final

from deckhands.core.errors import FileError, PackError
from deckhands.core.fields import Fields
from deckhands.core.game import AnyGame
from deckhands.core.pack import PACK_FORMAT, Face, Pack
from deckhands.core.text import printable
from deckhands.games import GAMES
from deckhands.packs.toml_files import read_bytes, read_toml

LARGEST_PACK: Final = 2**20


@cache
def house_pack(game: AnyGame) -> Pack:
    return pack_from(tomllib.loads(files(game.package).joinpath("house.toml").read_text("utf-8")))


def faces(pack: Pack) -> tuple[Face, ...]:
    game = GAMES[pack.game]
    return game.faces(pack, house=pack == house_pack(game))


def read_pack(path: Path, game: AnyGame | None = None) -> Pack:
    """The pack in a file, which must be for `game` if one is given."""
    place = printable(str(path))
    try:
        return pack_from(read_toml(path, LARGEST_PACK), game, f"{place}: ")
    except FileError as error:
        raise FileError(f"the pack {place} {error}") from None


def pack_file_content(path: Path) -> bytes:
    """The bytes of a file that has been checked to be a pack."""
    read_pack(path)
    return read_bytes(path, LARGEST_PACK)


def pack_from(data: Mapping[str, object], game: AnyGame | None = None, place: str = "") -> Pack:
    fields = Fields(data, "", [])
    if fields.version("format", PACK_FORMAT):
        game_id = game.id if game and "game" not in fields else fields.word("game", list(GAMES))
        if game and game_id and game_id != game.id:
            fields.complain("game", f"this is a pack for {GAMES[game_id].title}, not {game.title}")
    problems = tuple(fields.problems)
    if not problems:
        try:
            pack: Pack = GAMES[game_id].read_pack({**data, "format": PACK_FORMAT, "game": game_id})
        except PackError as error:
            problems = error.problems
        else:
            return pack
    raise PackError([place + problem for problem in problems])
