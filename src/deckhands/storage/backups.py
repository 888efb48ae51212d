"""Backs up and restores a database. A backup is an SQLite file, even for PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Final, NamedTuple

from sqlalchemy import Connection, MetaData, Table, delete, func, insert, inspect, select

from deckhands.files import new_file
from deckhands.service.store import StorageError
from deckhands.storage.database import Database, failures_in_words, for_writing, migrate, version_of
from deckhands.storage.schema import drafts, metadata, tables
from deckhands.storage.sqlite import Sqlite

_ROWS_AT_ONCE: Final = 500


class Contents(NamedTuple):
    tables: int
    drafts: int


def back_up(database: Database, file: Path) -> Contents:
    """Copies a consistent snapshot, while servers go on writing.

    Only its owner can read the file, which shows the cards of matches in play.
    """
    with failures_in_words(f"{database.name} cannot be backed up to {file}"):
        file.parent.mkdir(parents=True, exist_ok=True)
        with (
            new_file(file) as temporary,
            _snapshot(database) as (source, version),
            _transaction(Sqlite(str(temporary)), writes=True) as target,
        ):
            return _copy(source, version, target)


def restore(file: Path, database: Database) -> Contents:
    """Restores in one transaction, and only into a database that has no table or draft to lose."""
    with (
        failures_in_words(f"{file} cannot be restored to {database.name}"),
        _snapshot(Sqlite(str(file))) as (source, version),
        database.kept_only_if_filled() if isinstance(database, Sqlite) else nullcontext(),
        _transaction(database, writes=True) as target,
    ):
        database.lock_schema(target)
        if version_of(target) is not None:
            if any(held := _contents(target)):
                what = "tables" if held.tables else "drafts"
                raise StorageError(f"that database has {what} in it, so restore to a new one")
            schema = _schema_of(target)
            if {table.name for table in schema} - {*metadata.tables, "alembic_version"}:
                raise StorageError("that database holds other data too, so restore to a new one")
            for table in reversed(schema):
                table.drop(target)
        contents = _copy(source, version, target)
        migrate(target)
        return contents


def _copy(source: Connection, version: str, target: Connection) -> Contents:
    """Copies at the source's schema version, which may be that of an older, running server."""
    migrate(target, version)
    schema = _schema_of(target)
    for table in reversed(schema):
        target.execute(delete(table))
    for table in schema:
        query = select(Table(table.name, MetaData(), autoload_with=source))
        rows = source.execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in some])
    return _contents(target)


def _schema_of(connection: Connection) -> list[Table]:
    """The SQL tables, each after those that it refers to."""
    found = MetaData()
    found.reflect(connection)
    return found.sorted_tables


def _contents(connection: Connection) -> Contents:
    def count(table: Table) -> int:
        if not inspect(connection).has_table(table.name):  # in an older version
            return 0
        return connection.execute(select(func.count()).select_from(table)).scalar_one()

    return Contents(count(tables), count(drafts))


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
