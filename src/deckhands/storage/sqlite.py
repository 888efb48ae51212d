"""The SQLite backend: connection settings, and noticing when the database's files are lost."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from time import monotonic, sleep
from typing import Final

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import OperationalError

from deckhands.files import is_read_only
from deckhands.service.store import StorageError
from deckhands.text.user_text import quoted

_SECONDS_FOR_A_LOCK: Final = 2.0
_SECONDS_FOR_A_LOCK_AT_START: Final = 30.0
_FIXED_HEADER: Final = 20  # bytes, which end in the journal mode: WAL, unlike a backup's
_GONE: Final = (
    "its files were deleted, moved or replaced while the server ran. Stop the server. Then put "
    "them back, or use deckhands restore, and start it again"
)


class Sqlite:
    def __init__(self, file: str) -> None:
        if file in ("", ":memory:"):
            raise StorageError("the database must be a file, so that no move is lost")
        try:
            self._path = Path(file).expanduser().absolute()
        except RuntimeError:
            raise StorageError(f"there is no home folder for {quoted(file)}") from None
        self.name = str(self._path)
        self._watch: _Watch | None = None

    @property
    def was_lost(self) -> bool:
        """Whether a server's files were no longer in place when it stopped."""
        return self._watch is not None and self._watch.was_lost

    def engine(self, may_create: bool) -> Engine:
        if may_create:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            _check_writable(self._path)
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
        self._watch = watch = _Watch(self._path)
        event.listen(engine, "do_connect", lambda *_: watch.check())  # or it would make a new file
        event.listen(engine, "begin", watch.check_a_write, insert=True)
        event.listen(engine, "engine_disposed", lambda _: watch.close(), once=True)

    @contextmanager
    def kept_only_if_filled(self) -> Iterator[None]:
        """Removes the file if it was created inside this block and a failure left it empty."""
        is_new = not self._path.exists()
        try:
            yield
        finally:
            with suppress(OSError):
                if is_new and not self._path.stat().st_size:
                    self._path.resolve().unlink()

    def lock_schema(self, connection: Connection) -> None:
        """A transaction that writes has the whole file to itself already."""


def retry_while_locked(step: Callable[[], None]) -> None:
    """Of several processes that start at once, one migrates and the rest wait.

    A longer time-out would not do, since SQLite does not wait for a writer when it changes to WAL.
    """
    deadline = monotonic() + _SECONDS_FOR_A_LOCK_AT_START
    while True:
        try:
            return step()
        except (OperationalError, sqlite3.OperationalError) as error:
            name = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
            if not name.startswith("SQLITE_BUSY") or monotonic() >= deadline:
                raise
        sleep(0.05)


class _Watch:
    """Notices when the files are deleted, moved or replaced. SQLite would silently write on."""

    def __init__(self, path: Path) -> None:
        self.was_lost = False
        self._has_emptied_log = False
        self._lock = Lock()
        # While a connection is open, SQLite itself removes none of the files.
        self._keeper = sqlite3.connect(path, _SECONDS_FOR_A_LOCK, check_same_thread=False)
        self._keeper.execute("PRAGMA schema_version").fetchall()
        self._files = _files_of(path)
        self._identities = [_identity(file) for file in self._files]
        # Opened once, since closing a file drops all of this process's locks on it.
        self._descriptor = os.open(path, os.O_RDONLY)
        self._header = self._read_header()

    def check(self) -> None:
        if self._is_lost():
            raise StorageError(_GONE)

    def check_a_write(self, connection: Connection) -> None:
        if connection.get_execution_options().get("writes"):
            self.check()

    def close(self) -> None:
        self.was_lost = self._is_lost()
        self._keeper.close()
        os.close(self._descriptor)

    def _is_lost(self) -> bool:
        with self._lock:
            if self._read_header() != self._header:  # it was emptied, or a backup copied over it
                return True
            has_database, has_log, has_index = (
                _identity(file) == identity
                for file, identity in zip(self._files, self._identities, strict=True)
            )
            if has_log and not has_database and not self._has_emptied_log:
                # A moved file needs the log's commits, and they would ruin one put in its place.
                self._has_emptied_log = True
                with suppress(sqlite3.Error):
                    self._keeper.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            return not (has_database and has_log and has_index)

    def _read_header(self) -> bytes:
        os.lseek(self._descriptor, 0, os.SEEK_SET)
        return os.read(self._descriptor, _FIXED_HEADER)


def _files_of(path: Path) -> list[Path]:
    """The database, its write-ahead log, and the log's index."""
    return [Path(os.path.realpath(path) + ending) for ending in ("", "-wal", "-shm")]


def _identity(file: Path) -> tuple[int, int] | None:
    try:
        found = file.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino


def _check_writable(path: Path) -> None:
    """SQLite would silently open a read-only file. Its log needs a writable folder too."""
    files = _files_of(path)
    for place in (*files, files[0].parent):
        if place.exists() and is_read_only(place):
            raise StorageError(
                f"{'its folder' if place.is_dir() else f'the file {place.name}'} is read-only, so "
                "no move could be saved. Let this user write to it, or choose another --database"
            )


def _set_up_connection(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver's own transactions leave out reads and DDL
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # a plain fsync is not enough on macOS
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: Connection) -> None:
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
