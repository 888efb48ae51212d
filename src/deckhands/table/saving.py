"""What a table hands over to be stored, and what it is rebuilt from."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, Literal, TypeAlias

import msgspec

from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.table.ledger import Ledger

Outcome: TypeAlias = Literal["finished", "abandoned"]

PERSON: Final = "person"
"""In a record's `played_by`, where a bot has its level."""


@dataclass(frozen=True)
class Saved:
    """`trouble` says why the latest match could not be read, if so."""

    ledger: Ledger
    packs: Mapping[str, Pack] = field(default_factory=dict)  # the table's own, by game
    match: Match | None = None
    trouble: str = ""
    seconds_since_seen: Mapping[int, float] = field(default_factory=dict)  # by device


@dataclass(frozen=True)
class Beginning:
    pack: Pack
    seats: tuple[str, ...]


@dataclass(frozen=True)
class Ending:
    outcome: Outcome
    names: Sequence[str]
    played_by: Sequence[str]


@dataclass(frozen=True)
class Change:
    """To be stored wholly or not at all. `moves` follow the `first_move` that are stored."""

    ledger: bytes
    match: int = 0
    first_move: int = 0
    moves: Sequence[str] = ()
    packs: Mapping[str, Pack | None] = field(default_factory=dict)  # newly chosen, by game
    beginning: Beginning | None = None
    ending: Ending | None = None


def pack_json(pack: Pack) -> bytes:
    return msgspec.json.encode(pack.data)


def digest(pack: Pack) -> str:
    """A pack is stored under the hash of its content, so a stored one can never change."""
    return hashlib.sha256(pack_json(pack)).hexdigest()
