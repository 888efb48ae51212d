"""The library's public functions: start a match, and load or save packs and records."""

from collections.abc import Sequence
from operator import index
from os import PathLike
from pathlib import Path

from deckhands.core.errors import SetupError
from deckhands.core.game import Game
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.record import record_of
from deckhands.core.rng import Rng
from deckhands.games import GAMES, find_game
from deckhands.packs.loading import house_pack, read_pack, warn_of
from deckhands.packs.record_files import read_record, write_record


def new_match(
    game: str,
    players: int | None = None,
    *,
    seats: Sequence[str | None] | None = None,
    pack: Pack | str | PathLike[str] | None = None,
    seed: int | None = None,
) -> Match:
    """A match that is set up and waits on its first seat.

    `seats` gives the id of each seat's character or captain, with None for a random one. `pack` is
    the house pack unless given. The same `seed` and moves always give the same match.
    """
    rules = find_game(game)
    cards = pack_for(rules, pack)
    if seats is None:
        players = rules.usual_players_with(cards) if players is None else index(players)
        rules.check_players(players)
        seats = [None] * players
    elif players not in (None, len(seats)):
        raise SetupError(f"{len(seats)} seats were given for {players} players")
    rng = seeded(seed, "deal")
    return Match(rules, cards, rules.deal(cards, list(seats), rng), rng)


def load_pack(path: str | PathLike[str]) -> Pack:
    """The pack in a TOML, CSV, TSV or xlsx file. The error for a bad one lists every problem.

    What may not have been read as it was meant, such as a hidden row, gets a `PackWarning`.
    """
    return read_pack(Path(path))


def load_match(path: str | PathLike[str], *, seed: int | None = None) -> Match:
    """The match in a record, ready to be played on; `seed` decides its chance from here."""
    record = read_record(Path(path))
    warn_of(record.remarks, Path(path))
    match = record.replay()
    match.play_chance_with(seeded(seed, "deal"))
    return match


def save_match(match: Match, path: str | PathLike[str]) -> None:
    """Write a record that holds its own pack, and so replays anywhere."""
    write_record(record_of(match, match.notes), Path(path))


def pack_for(game: Game, pack: Pack | str | PathLike[str] | None) -> Pack:
    if pack is None:
        return house_pack(game)
    if not isinstance(pack, Pack):
        return read_pack(Path(pack), game)
    if pack.game != game.id:
        raise SetupError(f"this is a pack for {GAMES[pack.game].title}, not {game.title}")
    return pack


def seeded(seed: int | None, stream: str) -> Rng:
    return Rng(None if seed is None else index(seed), stream)  # numpy's integers become Python's
