"""Backups. One is an SQLite database, whichever kind it was taken from or is restored to."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from sqlalchemy import Connection, MetaData, Table, delete, func, insert, select

from deckhands.storage.database import Database, failures_in_words, for_writing
from deckhands.storage.errors import StorageError
from deckhands.storage.schema import metadata, tables
from deckhands.storage.sqlite import Sqlite
from deckhands.storage.versions import migrate, version_of

_ROWS_AT_ONCE: Final = 500


def back_up(database: Database, file: Path) -> int:
    """As of one moment, while servers go on writing. Returns the number of tables."""
    with failures_in_words(f"{database.name} cannot be backed up to {file}"):
        if file.exists():
            raise StorageError("that exists already, so choose another name")
        with (
            _snapshot(database) as (source, version),
            _only_if_whole(file) as partial,
            _transaction(Sqlite(str(partial)), writes=True) as target,
        ):
            return _copy(source, version, target)


def restore(file: Path, database: Database) -> int:
    """Wholly or not at all, and only where there is no table to lose."""
    with (
        failures_in_words(f"{file} cannot be restored to {database.name}"),
        _snapshot(Sqlite(str(file))) as (source, version),
        _transaction(database, writes=True) as target,
    ):
        database.lock_schema(target)
        if version_of(target) is not None:
            if _count_tables(target):
                raise StorageError("that database has tables in it, so restore to a new one")
            schema = _schema_of(target)
            if {table.name for table in schema} - {*metadata.tables, "alembic_version"}:
                raise StorageError("that database holds other data too, so restore to a new one")
            for table in reversed(schema):
                table.drop(target)
        count = _copy(source, version, target)
        migrate(target)
        return count


def _copy(source: Connection, version: str, target: Connection) -> int:
    """In the source's own version, which may be that of an older server that is still running."""
    migrate(target, version)
    schema = _schema_of(target)
    for table in reversed(schema):
        target.execute(delete(table))
    for table in schema:
        query = select(Table(table.name, MetaData(), autoload_with=source))
        rows = source.execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in some])
    return _count_tables(target)


def _schema_of(connection: Connection) -> list[Table]:
    """Each comes after those that it refers to."""
    found = MetaData()
    found.reflect(connection)
    return found.sorted_tables


def _count_tables(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(tables)).scalar_one()


@contextmanager
def _snapshot(database: Database) -> Iterator[tuple[Connection, str]]:
    with _transaction(database, writes=False) as connection:
        if (version := version_of(connection)) is None:
            raise StorageError("it is empty")
        yield connection, version


@contextmanager
def _transaction(database: Database, writes: bool) -> Iterator[Connection]:
    engine = database.engine(may_create=writes)
    try:
        with (for_writing(engine) if writes else engine).begin() as connection:
            yield connection
    finally:
        engine.dispose()


@contextmanager
def _only_if_whole(file: Path) -> Iterator[Path]:
    """Only its owner can read the file, which shows the cards of matches in play."""
    file.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(".partial", f"{file.name}.", file.parent)
    os.close(descriptor)
    try:
        yield Path(name)
        Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)
