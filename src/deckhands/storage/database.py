"""Opens a database, and brings its schema up to date."""

import sqlite3
from pathlib import Path
from typing import Final

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from deckhands.core.text import printable
from deckhands.storage.errors import StorageError, cause_of

_SECONDS_FOR_A_LOCK: Final = 2.0


def open_database(where: str) -> Engine:
    """`where` is a file, which is made if need be, or an SQLAlchemy URL."""
    path = _file_of(where)
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": _SECONDS_FOR_A_LOCK},
        hide_parameters=True,
    )
    event.listen(engine, "connect", _set_up_connection)
    event.listen(engine, "begin", _begin)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with engine.begin() as connection:
            _check_ours(connection)
        _use_wal(engine)
        with for_writing(engine).begin() as connection:
            command.upgrade(_alembic(connection), "head")
    except (OSError, sqlite3.Error, SQLAlchemyError, StorageError) as error:
        engine.dispose()
        cause = cause_of(error) if isinstance(error, SQLAlchemyError) else str(error)
        raise StorageError(printable(f"the database {path} cannot be used: {cause}")) from None
    return engine


def for_writing(engine: Engine) -> Engine:
    return engine.execution_options(writes=True)


def _file_of(where: str) -> Path:
    if "://" in where:
        try:
            url = make_url(where)
        except (ArgumentError, ValueError):
            raise StorageError("the database's URL cannot be understood") from None
        if url.get_backend_name() != "sqlite":
            raise StorageError(f"the database must be SQLite, not {url.get_backend_name()}")
        where = url.database or ""
    if where in ("", ":memory:"):
        raise StorageError("the database must be a file, so that no move is lost")
    return Path(where).expanduser().absolute()


def _set_up_connection(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver's own transactions leave out reads and DDL
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # a plain fsync is not enough on macOS
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: Connection) -> None:
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")


def _use_wal(engine: Engine) -> None:
    """It cannot be chosen inside a transaction, and stays with the file."""
    connection = engine.raw_connection()
    try:
        connection.cursor().execute("PRAGMA journal_mode = WAL")
    finally:
        connection.close()


def _check_ours(connection: Connection) -> None:
    version = MigrationContext.configure(connection).get_current_revision()
    scripts = ScriptDirectory.from_config(_alembic(connection))
    if version is None and inspect(connection).get_table_names():
        raise StorageError("it holds the data of another program")
    if version is not None and version not in [one.revision for one in scripts.walk_revisions()]:
        raise StorageError("it was written by a later version of Deckhands, or by another program")


def _alembic(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config
