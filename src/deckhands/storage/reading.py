"""The queries that read tables and matches."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Final

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, Row, select

from deckhands.core.record import Record
from deckhands.service.saved_tables import StoredMatch, ended_match, saved_table
from deckhands.storage.schema import in_utc, matches, moves, packs, tables
from deckhands.table.persistence import SavedTable, TableData

_CODES_AT_ONCE: Final = 500


def read_table(connection: Connection, code: str) -> tuple[SavedTable, int] | None:
    """The table with its revision."""
    row = connection.execute(select(tables).where(tables.c.code == code)).first()
    if row is None:
        return None
    saved = saved_table(row.ledger, _Rows(connection, code))
    return replace(saved, seconds_since_seen=_seconds_since_seen(row, saved.data)), row.revision


def _seconds_since_seen(row: Row[Any], data: TableData) -> dict[int, float]:
    """A device with no stored last-seen time counts from the table's last change."""
    seen: dict[int, float] = {}
    with suppress(msgspec.DecodeError):
        seen = msgspec.json.decode(row.last_seen or "{}", type=dict[int, float])
    changed_at = in_utc(row.changed_at).timestamp()
    now = datetime.now(UTC).timestamp()
    return {one.id: max(0.0, now - seen.get(one.id, changed_at)) for one in data.devices}


def read_revisions(connection: Connection, codes: Sequence[str]) -> dict[str, int]:
    revisions: dict[str, int] = {}
    for first in range(0, len(codes), _CODES_AT_ONCE):
        is_wanted = tables.c.code.in_(codes[first : first + _CODES_AT_ONCE])
        query = select(tables.c.code, tables.c.revision).where(is_wanted)
        revisions.update((row.code, row.revision) for row in connection.execute(query))
    return revisions


def read_ended_match(connection: Connection, code: str, number: int) -> Record | None:
    return ended_match(number, _Rows(connection, code))


@dataclass(frozen=True)
class _Rows:
    """A table's `StoredParts`."""

    connection: Connection
    code: str

    def match(self, number: int) -> StoredMatch | None:
        query = select(matches).where(matches.c.code == self.code, matches.c.number == number)
        if (row := self.connection.execute(query).first()) is None:
            return None
        texts = select(moves.c.text).where(moves.c.code == self.code, moves.c.match == number)
        return StoredMatch(
            row.game,
            row.rules_version,
            row.pack,
            _texts(row.seats),
            in_utc(row.began_at),
            tuple(map(str, self.connection.scalars(texts.order_by(moves.c.number)))),
            row.outcome,
            _texts(row.names or "[]"),
            _texts(row.played_by or "[]"),
        )

    def pack(self, digest: str) -> str | None:
        data: str | None = self.connection.scalar(select(packs.c.data).filter_by(digest=digest))
        return data


def _texts(text: str) -> tuple[str, ...]:
    return msgspec.json.decode(text, type=tuple[str, ...])
