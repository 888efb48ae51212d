"""What is particular to a database in an SQLite file."""

import sqlite3
from pathlib import Path
from typing import Final

from sqlalchemy import URL, Connection, Engine, create_engine, event

from deckhands.core.text import quoted
from deckhands.storage.errors import StorageError

_SECONDS_FOR_A_LOCK: Final = 2.0


class Sqlite:
    def __init__(self, file: str) -> None:
        if file in ("", ":memory:"):
            raise StorageError("the database must be a file, so that no move is lost")
        try:
            self._path = Path(file).expanduser().absolute()
        except RuntimeError:
            raise StorageError(f"there is no home folder for {quoted(file)}") from None
        self.name = str(self._path)

    def engine(self, may_create: bool) -> Engine:
        if may_create:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if not self._path.exists():
                self._path.touch(0o600)  # it shows the cards in play, and the tables' codes
        elif not self._path.exists():
            raise StorageError("there is no such file")
        engine = create_engine(
            URL.create("sqlite", database=self.name),
            connect_args={"timeout": _SECONDS_FOR_A_LOCK},
            hide_parameters=True,
        )
        event.listen(engine, "connect", _set_up_connection)
        event.listen(engine, "begin", _begin)
        return engine

    def prepare_to_serve(self, engine: Engine) -> None:
        """WAL cannot be chosen inside a transaction, and stays with the file."""
        connection = engine.raw_connection()
        try:
            connection.cursor().execute("PRAGMA journal_mode = WAL")
        finally:
            connection.close()

    def lock_schema(self, connection: Connection) -> None:
        """A transaction that writes has the whole file to itself already."""


def _set_up_connection(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver's own transactions leave out reads and DDL
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # a plain fsync is not enough on macOS
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: Connection) -> None:
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
