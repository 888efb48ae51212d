"""The database as an event loop uses it. All SQL runs on other threads."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from deckhands.core.record import Record
from deckhands.storage import reading, writing
from deckhands.storage.database import for_writing
from deckhands.storage.errors import ConflictError, StorageError, cause_of
from deckhands.storage.writing import Write
from deckhands.table.saving import Change, Saved

T = TypeVar("T")

_log: Final = logging.getLogger(__name__)


class Store:
    """Writes that arrive during one commit share the next, and so its wait for the disk."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writes = for_writing(engine)
        self._writer = ThreadPoolExecutor(1, "deckhands-writer")
        self._readers = ThreadPoolExecutor(2, "deckhands-reader")
        self._waiting: list[tuple[Write | None, asyncio.Future[None]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._failing = False

    async def write(self, code: str, follows: int, change: Change) -> None:
        """Returns once the change is on the disk, or raises a `StorageError`."""
        await self._enqueue(Write(code, follows, change))

    async def check(self) -> None:
        """Raises a `StorageError` unless a write goes through."""
        await self._enqueue(None)

    async def table(self, code: str) -> tuple[Saved, int] | None:
        return await self._read(lambda connection: reading.read_table(connection, code))

    async def ended_match(self, code: str, number: int) -> Record | None:
        return await self._read(
            lambda connection: reading.read_ended_match(connection, code, number)
        )

    async def close(self) -> None:
        if self._committing is not None:
            await self._committing
        self._readers.shutdown()
        self._writer.shutdown()
        self._engine.dispose()

    async def _read(self, read: Callable[[Connection], T]) -> T:
        def in_a_transaction() -> T:
            try:
                with self._engine.begin() as connection:
                    return read(connection)
            except SQLAlchemyError as error:
                _log.warning("The database cannot be read: %s", cause_of(error))
                raise StorageError(cause_of(error)) from None

        return await asyncio.get_running_loop().run_in_executor(self._readers, in_a_transaction)

    def _enqueue(self, write: Write | None) -> asyncio.Future[None]:
        loop = asyncio.get_running_loop()
        self._waiting.append((write, done := loop.create_future()))
        if self._committing is None:
            self._committing = loop.create_task(self._commit_all())
        return done

    async def _commit_all(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            writes = [write for write, _ in batch]
            failures = await loop.run_in_executor(self._writer, self._commit, writes)
            for (_, done), failure in zip(batch, failures, strict=True):
                if done.cancelled():
                    continue
                if failure is None:
                    done.set_result(None)
                else:
                    done.set_exception(failure)
        self._committing = None

    def _commit(self, writes: Sequence[Write | None]) -> list[StorageError | None]:
        try:
            with self._writes.begin() as connection:
                writing.write_changes(connection, [write for write in writes if write])
                if None in writes:
                    writing.take_pulse(connection)
        except (ConflictError, IntegrityError):
            if len(writes) == 1:
                return [ConflictError("the table has been changed by another server")]
            return [failure for write in writes for failure in self._commit([write])]
        except Exception as error:  # whatever it is, every table that waits must hear of it
            cause = cause_of(error) if isinstance(error, SQLAlchemyError) else repr(error)
            if not self._failing:
                _log.error("The database cannot be written, so play waits: %s", cause)
            self._failing = True
            return [StorageError(cause) for _ in writes]
        if self._failing:
            _log.warning("The database can be written again.")
        self._failing = False
        return [None] * len(writes)
