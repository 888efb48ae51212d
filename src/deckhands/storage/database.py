"""Opens an SQLite or PostgreSQL database from its path or URL, and migrates its schema."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, TypeAlias

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, false, inspect, make_url, update
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from deckhands.service.store import StorageError
from deckhands.storage.postgresql import Postgresql
from deckhands.storage.schema import pulse
from deckhands.storage.sqlite import Sqlite, retry_while_locked
from deckhands.text.user_text import printable

Database: TypeAlias = Sqlite | Postgresql

_MEANT_FOR_POSTGRESQL: Final = re.compile(
    r"^postgres(ql)?[:+]|(^|\s)(host|dbname|user|password) *="
)

_IN_EVERY_VERSION: Final = {"tables", "matches", "moves"}  # others number their versions as we do


def database_at(where: str) -> Database:
    """`where` is a file or a URL. Show only the `name`, since a URL may hold a password."""
    if "://" not in where:
        if _MEANT_FOR_POSTGRESQL.search(where):
            raise StorageError("name a PostgreSQL database as postgresql://USER:PASSWORD@HOST/NAME")
        return Sqlite(where)
    try:
        url = make_url(where)
    except (ArgumentError, ValueError):
        raise StorageError("the database's URL cannot be understood") from None
    kind = url.get_backend_name()
    if kind == "sqlite":
        return Sqlite(url.database or "")
    if kind in ("postgresql", "postgres"):
        if where.count("@") > 1:  # part of the password would be taken for the host, and shown
            raise StorageError("in the database's URL, write the @ of a password as %40")
        return Postgresql(url)
    raise StorageError(f"the database must be SQLite or PostgreSQL, not {kind}")


def open_database(where: str | Database) -> Engine:
    """Opens and migrates a database for a server. An SQLite file is created if need be."""
    database = database_at(where) if isinstance(where, str) else where
    with failures_in_words(f"the database {database.name} cannot be used"):
        engine = database.engine(may_create=True)
        try:
            retry_while_locked(lambda: _make_ready(database, engine))
        except BaseException:
            engine.dispose()
            raise
    return engine


def _make_ready(database: Database, engine: Engine) -> None:
    with for_writing(engine).begin() as connection:
        database.lock_schema(connection)
        version_of(connection)
        migrate(connection)
        _try_a_write(connection)
    database.prepare_to_serve(engine)


def _try_a_write(connection: Connection) -> None:
    """Runs an update of no rows, which fails on a standby server or for a read-only user."""
    try:
        connection.execute(update(pulse).where(false()).values(beats=0))
    except DBAPIError as error:
        raise StorageError(
            f"no move could be saved ({cause_of(error)}). "
            "Let this user write to it, or choose another --database"
        ) from None


def for_writing(engine: Engine) -> Engine:
    return engine.execution_options(writes=True)


@contextmanager
def failures_in_words(what_failed: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, SQLAlchemyError, StorageError) as error:
        raise StorageError(printable(f"{what_failed}: {cause_of(error)}")) from None


def version_of(connection: Connection) -> str | None:
    """The schema version, or None if empty. Raises for a later version's or another program's."""
    versions = MigrationContext.configure(connection).get_current_heads()
    scripts = ScriptDirectory.from_config(_alembic(connection))
    names = set(inspect(connection).get_table_names())
    if not versions and names:
        raise StorageError("it holds the data of another program")
    is_known = set(versions) <= {one.revision for one in scripts.walk_revisions()}
    if versions and not (is_known and names >= _IN_EVERY_VERSION):
        raise StorageError("it was written by a later version of Deckhands, or by another program")
    return versions[0] if versions else None


def migrate(connection: Connection, version: str = "head") -> None:
    command.upgrade(_alembic(connection), version)


def _alembic(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


def cause_of(error: Exception) -> str:
    """The first line of the driver's words. The rest, like the statement, may quote a row."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror.lower()
    words = str(error.orig if isinstance(error, DBAPIError) else error)
    return words.partition("\n")[0] or type(error).__name__
