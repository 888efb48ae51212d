"""Packs from files, and the house pack of each game."""

import tomllib
import warnings
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path

from deckhands.core.errors import FileError, PackError, PackWarning
from deckhands.core.faces import Face
from deckhands.core.game import AnyGame
from deckhands.core.pack import Pack
from deckhands.core.problem import Problem
from deckhands.core.text import printable
from deckhands.games import GAMES
from deckhands.packs.files import read_bytes
from deckhands.packs.readings import LARGEST_WORKBOOK, Reading, pack_from, read_content


@cache
def house_pack(game: AnyGame) -> Pack:
    return pack_from(tomllib.loads(files(game.package).joinpath("house.toml").read_text("utf-8")))


def is_house(pack: Pack) -> bool:
    return pack == house_pack(GAMES[pack.game])


def faces(pack: Pack) -> tuple[Face, ...]:
    return GAMES[pack.game].faces(pack, is_house(pack))


def read_pack(path: Path, game: AnyGame | None = None) -> Pack:
    """The pack in a file, which must be for `game` if one is given. It warns of each remark."""
    pack, remarks = read_pack_with_remarks(path, game)
    warn_of(remarks, path, depth=2)
    return pack


def read_pack_with_remarks(
    path: Path, game: AnyGame | None = None
) -> tuple[Pack, Sequence[Problem]]:
    """For a caller that shows the remarks itself."""
    place = printable(str(path))
    try:
        reading = read_file(path, game)
    except FileError as error:
        raise FileError(f"the pack {place} {error}") from None
    if reading.pack is None:
        raise PackError(reading.problems, f"{place}: ")
    return reading.pack, reading.remarks


def warn_of(remarks: Iterable[Problem], path: Path, depth: int = 1) -> None:
    """The command line prints these. `depth` counts our calls between a user's code and this."""
    for remark in remarks:
        warnings.warn(f"{printable(str(path))}: {remark}", PackWarning, stacklevel=2 + depth)


def read_file(path: Path, game: AnyGame | None = None) -> Reading:
    """The errors leave out the path, which the caller knows how to name."""
    return read_content(read_bytes(path, LARGEST_WORKBOOK), path.name, game)
