"""A simulation that saves the record of each game."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from deckhands.core.errors import FileError
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.record import record_of
from deckhands.files import check_writable, create_file, writing_to
from deckhands.lab.simulate import Tally, simulate
from deckhands.lab.workers import Workers
from deckhands.packs.record_files import record_bytes
from deckhands.text.user_text import printable


def recorded(
    pack: Pack, levels: Sequence[str], seed: int, games: int, workers: Workers, folder: Path
) -> Iterator[Tally]:
    """This process writes the files, since the workers may be on other machines."""
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise FileError(f"{printable(str(folder))} is not empty: name a new folder")
    check_writable(folder / "1.toml")
    written = 0
    for tally, records in workers.run(partial(_play, pack, levels, seed), games):
        for record in records:
            written += 1
            create_file(folder / f"{written:0{len(str(games))}}.toml", record, sync=False)
        yield tally


def _play(
    pack: Pack, levels: Sequence[str], seed: int, numbers: range
) -> tuple[Tally, list[bytes]]:
    matches: list[Match] = []
    tally, records = simulate(pack, levels, seed, numbers, matches.append), []
    for number, match in zip(numbers, matches, strict=True):
        played_by = [str(levels[(seat - number) % len(levels)]) for seat in range(len(levels))]
        records.append(record_bytes(record_of(match, {"played_by": played_by})))
    return tally, records
