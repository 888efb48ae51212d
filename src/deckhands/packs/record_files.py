"""Reads and writes match records as TOML files."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final

import tomli_w
from msgspec import structs

from deckhands.core.errors import FileError, RecordError
from deckhands.core.game import Game
from deckhands.core.pack import Pack
from deckhands.core.problems import Problem
from deckhands.core.record import RECORD_FORMAT, RULES_VERSION, Record
from deckhands.files import THE_FILE, check_size, read_bytes, replace_file
from deckhands.games import GAMES
from deckhands.games.pack_fields import Fields
from deckhands.packs.decoding import decode, parse_toml_text
from deckhands.packs.loading import pack_from, read_pack_with_remarks
from deckhands.packs.notes import without_notes
from deckhands.packs.remarks import remarks_on
from deckhands.text.grammar import comma_list
from deckhands.text.message import Text, message
from deckhands.text.user_text import quoted

# A pack of 1 MB can take three times that in a record. The rest holds over 100,000 usual moves.
LARGEST_RECORD: Final = 8 * 2**20

_KEYS: Final = ("format", "game", "rules_version", "pack", "seats", "moves", "start", "result")
_A_RECORD: Final = message("file-wanted-record")


def read_record(path: Path) -> Record:
    return record_in(read_bytes(path, LARGEST_RECORD), path.parent)


def record_in(content: bytes, folder: Path | None = None) -> Record:
    """The record that a file holds. `folder` is as for `record_from`."""
    decoded = decode(content, _A_RECORD)
    check_size(content, LARGEST_RECORD)
    if not decoded.text.strip():
        raise FileError(message("file-empty-so-is-not", file=THE_FILE, wanted=_A_RECORD))
    if not re.search(r"""\b(game|moves|seats)["']?\s*=""", decoded.text):
        raise FileError(message("file-is-not", file=THE_FILE, wanted=_A_RECORD))
    data = parse_toml_text(decoded.text)
    record = record_from(data, folder)
    guess = decoded.remarks(record.pack.roles.values() if isinstance(data["pack"], dict) else ())
    return replace(record, remarks=(*guess, *record.remarks))


def record_from(data: Mapping[str, object], folder: Path | None) -> Record:
    """`folder` is where a pack's path starts from. Without one, no other file is read."""
    fields = Fields(data, "", [])
    fields.version("format", RECORD_FORMAT)
    if "cards" in fields and "moves" not in fields:
        fields.complain("", message("record-is-a-pack"))
    _raise_problems(fields)
    game_id, seats, moves = fields.word("game", list(GAMES)), *map(fields.texts, ("seats", "moves"))
    start, result = _table(data, fields, "start"), _table(data, fields, "result")
    if not isinstance(data.get("pack"), str | dict):
        fields.complain("pack", message("record-pack-neither"))
    if game_id:
        fields.version("rules_version", RULES_VERSION)
    _raise_problems(fields)
    game = GAMES[game_id]
    notes = {key: value for key, value in data.items() if key not in _KEYS}
    pack, remarks = _pack(data["pack"], game, folder)
    return Record(game, pack, tuple(seats), tuple(moves), start, result or {}, notes, remarks)


def write_record(record: Record, path: Path) -> None:
    replace_file(path, record_bytes(record))


def record_bytes(record: Record) -> bytes:
    return tomli_w.dumps(record_data(record)).encode()


def record_data(record: Record) -> dict[str, object]:
    """A record as TOML data. Records get shared, so the owner's notes on cards are left out."""
    data = {
        "format": RECORD_FORMAT,
        "game": record.game.id,
        "rules_version": RULES_VERSION,
        **record.notes,
        "seats": record.seats,
        "moves": record.moves,
        "start": record.start,
        "result": record.result or None,
        "pack": without_notes(record.pack.data),
    }
    return {key: value for key, value in data.items() if value is not None}


def _raise_problems(fields: Fields) -> None:
    if fields.problems:
        raise RecordError(fields.summary())


def _table(data: Mapping[str, object], fields: Fields, key: str) -> Mapping[str, object] | None:
    """An optional table. Other keys are allowed, but a misspelt one would go unchecked."""
    fields.table(key)
    table = data.get(key)
    if table is None:
        for name, value in data.items():
            if isinstance(value, dict) and sorted(name.lower()) in (sorted(key), sorted(key + "s")):
                fields.complain("", message("record-unknown-table", name=quoted(name), meant=key))
    return table if isinstance(table, dict) else None


def _pack(given: object, game: Game, folder: Path | None) -> tuple[Pack, tuple[Problem, ...]]:
    """A record's pack and its remarks, each of which is labelled as being about the pack."""
    source: Text
    remarks: Sequence[Problem]
    if isinstance(given, dict):
        pack = pack_from(given, game, "[pack] ")
        source, remarks = "[pack]", remarks_on(pack)
    elif folder is None:
        raise RecordError(message("record-pack-elsewhere", path=quoted(given)))
    else:
        source = message("file-the-pack-at", path=quoted(given))
        pack, remarks = read_pack_with_remarks(folder / str(given), game)
    return pack, tuple(
        structs.replace(one, place=comma_list([source, one.place]) if one.place else source)
        for one in remarks
    )
