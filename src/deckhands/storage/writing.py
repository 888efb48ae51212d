"""Turns a table's changes into rows, and deletes old ones. The caller owns the transaction."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from itertools import chain
from operator import attrgetter
from typing import Final, NamedTuple, TypeAlias, TypeVar

import msgspec
from sqlalchemy import Connection, bindparam, delete, exists, insert, select, text, update

from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.record import RULES_VERSION
from deckhands.service.store import ConflictError
from deckhands.storage.schema import drafts, matches, moves, packs, pulse, table_packs, tables
from deckhands.table.persistence import Change, Ending, digest, pack_json

T = TypeVar("T")

_ADD_PACK: Final = text(  # another process may be adding the same one
    "INSERT INTO packs (digest, data) VALUES (:digest, :data) ON CONFLICT DO NOTHING"
)

_MOST_ROWS: Final = 100  # in a statement; an old SQLite takes at most 999 values
_AT_ONCE: Final = 20  # deleted in one transaction, during which moves wait


class Write(NamedTuple):
    code: str
    follows: int  # the revision that the table had, or 0 for a new one
    change: Change


class Claim(NamedTuple):
    """Raises a table's revision, so that any other process with it in memory can write no more."""

    code: str


class LastSeen(NamedTuple):
    """By table and then by device, how many seconds ago it was last seen."""

    seconds_ago: Mapping[str, Mapping[int, float]]


class HealthCheck:
    """A dummy write, to see whether writing works."""


Operation: TypeAlias = Write | Claim | LastSeen | HealthCheck


def execute(connection: Connection, operations: Sequence[Operation]) -> None:
    now = datetime.now(UTC)
    # In one order, so that two processes that want the same rows seldom wait for each other.
    writes = sorted((one for one in operations if isinstance(one, Write)), key=attrgetter("code"))
    _write_changes(connection, writes, now)
    if codes := [one.code for one in operations if isinstance(one, Claim)]:
        claimed = update(tables).where(tables.c.code.in_(codes))
        connection.execute(claimed.values(revision=tables.c.revision + 1, changed_at=now))
    for last_seen in (one for one in operations if isinstance(one, LastSeen)):
        _write_last_seen(connection, last_seen, now.timestamp())
    if any(isinstance(one, HealthCheck) for one in operations):
        connection.execute(update(pulse).values(beats=pulse.c.beats + 1))


def _write_changes(connection: Connection, writes: Sequence[Write], now: datetime) -> None:
    """The revisions make sure that a table has one history, whoever else has the database open."""
    if new := [
        {"code": code, "revision": 1, "ledger": change.data.decode(), "changed_at": now}
        for code, follows, change in writes
        if not follows
    ]:
        connection.execute(insert(tables), new)
    changed = [write for write in writes if write.follows]
    if sum(_follow(connection, some, now) for some in _in_runs(changed)) != len(changed):
        raise ConflictError("the table has been changed by another server")
    for code, _, change in writes:
        for game, pack in change.packs.items():
            _choose_pack(connection, code, game, pack)
        if change.beginning is not None:
            _begin_match(connection, code, change.match, change.beginning.match, now)
        if change.ending is not None:
            _end_match(connection, code, change.match, change.ending)
    rows = [
        (code, change.match, number, move)
        for code, _, change in writes
        for number, move in enumerate(change.moves, change.first_move + 1)
    ]
    for some in _in_runs(rows):
        values = ", ".join(["(?, ?, ?, ?)"] * len(some))
        statement = f'INSERT INTO moves (code, "match", number, text) VALUES {values}'
        _execute(connection, statement, chain.from_iterable(some))


def _follow(connection: Connection, writes: Sequence[Write], now: datetime) -> int:
    """Stores the ledger of each table that has the expected revision. Returns how many had."""
    by_code, codes = "CASE code" + " WHEN ? THEN ?" * len(writes), ", ".join("?" * len(writes))
    statement = (
        f"UPDATE tables SET revision = revision + 1, changed_at = ?, ledger = {by_code} END"
        f" WHERE code IN ({codes}) AND revision = {by_code} END"
    )
    dialect = connection.dialect
    as_stored = tables.c.changed_at.type.dialect_impl(dialect).bind_processor(dialect)
    values = chain(
        [as_stored(now) if as_stored else now],
        *((code, change.data.decode()) for code, _, change in writes),
        (write.code for write in writes),
        *((code, follows) for code, follows, _ in writes),
    )
    return _execute(connection, statement, values)


def _in_runs(rows: Sequence[T]) -> list[Sequence[T]]:
    """Many rows go in one statement. Each statement gives up the GIL, as does each row of an
    `executemany`, and to get it back from a busy loop takes far longer than the SQL does.
    """
    return [rows[at : at + _MOST_ROWS] for at in range(0, len(rows), _MOST_ROWS)]


def _execute(connection: Connection, statement: str, values: Iterable[object]) -> int:
    """As plain SQL, since SQLAlchemy would compile a statement for each number of rows."""
    if connection.dialect.paramstyle != "qmark":
        statement = statement.replace("?", "%s")
    return connection.exec_driver_sql(statement, tuple(values)).rowcount


def _write_last_seen(connection: Connection, last_seen: LastSeen, now: float) -> None:
    rows = [
        {"table": code, "last_seen": _json({one: now - ago for one, ago in devices.items()})}
        for code, devices in sorted(last_seen.seconds_ago.items())
    ]
    connection.execute(update(tables).where(tables.c.code == bindparam("table")), rows)


def _choose_pack(connection: Connection, code: str, game: str, pack: Pack | None) -> None:
    connection.execute(delete(table_packs).filter_by(code=code, game=game))
    if pack is not None:
        row = {"code": code, "game": game, "pack": _keep_pack(connection, pack)}
        connection.execute(insert(table_packs), row)


def _keep_pack(connection: Connection, pack: Pack) -> str:
    key = digest(pack)
    if connection.scalar(select(packs.c.digest).where(packs.c.digest == key)) is None:
        connection.execute(_ADD_PACK, {"digest": key, "data": pack_json(pack).decode()})
    return key


def _begin_match(
    connection: Connection, code: str, number: int, match: Match, now: datetime
) -> None:
    row = {
        "code": code,
        "number": number,
        "game": match.game.id,
        "rules_version": RULES_VERSION,
        "pack": _keep_pack(connection, match.pack),
        "seats": _json(match.seats),
        "began_at": now,
    }
    connection.execute(insert(matches), row)


def _end_match(connection: Connection, code: str, number: int, ending: Ending) -> None:
    the_match = update(matches).where(matches.c.code == code, matches.c.number == number)
    names, played_by = _json(ending.names), _json(ending.played_by)
    connection.execute(the_match.values(outcome=ending.outcome, names=names, played_by=played_by))


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def mark_as_used(connection: Connection, codes: Sequence[str]) -> None:
    """Keeps tables from expiring. Their revisions stay, so no process loses its claim."""
    used = update(tables).where(tables.c.code == bindparam("table"))
    if codes:
        connection.execute(
            used.values(changed_at=datetime.now(UTC)), [{"table": code} for code in sorted(codes)]
        )


def delete_some_tables(connection: Connection, unused_since: datetime) -> int:
    """Returns how many. Rows are locked first, so that no move is saved during the deletion."""
    old = select(tables.c.code).where(tables.c.changed_at < unused_since).limit(_AT_ONCE)
    codes = connection.scalars(old.with_for_update(skip_locked=True)).all()
    for table in (moves, matches, table_packs, tables):
        connection.execute(delete(table).where(table.c.code.in_(codes)))
    return len(codes)


def delete_unused_packs(connection: Connection) -> None:
    unused = (~exists().where(user.c.pack == packs.c.digest) for user in (matches, table_packs))
    connection.execute(delete(packs).where(*unused))


def delete_some_drafts(connection: Connection, unused_since: datetime) -> int:
    """Returns how many. Rows are locked first, so that no draft is saved during the deletion."""
    old = select(drafts.c.owner_hash).where(drafts.c.used_at < unused_since).limit(_AT_ONCE)
    hashes = connection.scalars(old.with_for_update(skip_locked=True)).all()
    connection.execute(delete(drafts).where(drafts.c.owner_hash.in_(hashes)))
    return len(hashes)
