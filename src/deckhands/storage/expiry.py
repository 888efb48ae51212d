"""Deletes what is too old to keep. The caller owns the transaction."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Final

from sqlalchemy import Connection, bindparam, delete, exists, select, update

from deckhands.storage.schema import drafts, matches, moves, packs, table_packs, tables

_AT_ONCE: Final = 20  # moves wait meanwhile


def mark_as_used(connection: Connection, codes: Sequence[str]) -> None:
    """Their revisions stay, so no process loses its tables."""
    used = update(tables).where(tables.c.code == bindparam("table"))
    if codes:
        connection.execute(
            used.values(changed_at=datetime.now(UTC)), [{"table": code} for code in sorted(codes)]
        )


def delete_some_tables(connection: Connection, unused_since: datetime) -> int:
    """Returns how many. Their rows are locked first, so that none is played at as it goes."""
    old = select(tables.c.code).where(tables.c.changed_at < unused_since).limit(_AT_ONCE)
    codes = connection.scalars(old.with_for_update(skip_locked=True)).all()
    for table in (moves, matches, table_packs, tables):
        connection.execute(delete(table).where(table.c.code.in_(codes)))
    return len(codes)


def delete_unused_packs(connection: Connection) -> None:
    unused = (~exists().where(user.c.pack == packs.c.digest) for user in (matches, table_packs))
    connection.execute(delete(packs).where(*unused))


def delete_some_drafts(connection: Connection, unused_since: datetime) -> int:
    """Returns how many. Their rows are locked first, so that none is saved as it goes."""
    old = select(drafts.c.owner_hash).where(drafts.c.used_at < unused_since).limit(_AT_ONCE)
    hashes = connection.scalars(old.with_for_update(skip_locked=True)).all()
    connection.execute(delete(drafts).where(drafts.c.owner_hash.in_(hashes)))
    return len(hashes)
