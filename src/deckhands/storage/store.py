"""The service's `Store`, in SQL. Every query runs on a worker thread, off the event loop."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from datetime import datetime
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from deckhands.core.record import Record
from deckhands.logs import log_trouble
from deckhands.service.store import ConflictError, StorageError, Store
from deckhands.storage import reading, writing
from deckhands.storage.database import cause_of, for_writing
from deckhands.storage.writing import Claim, HealthCheck, LastSeen, Operation, Write
from deckhands.table.persistence import Change, SavedTable

T = TypeVar("T")


class SqlStore(Store):
    """Batches commits: writes that arrive during one commit all go into the next."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writes = for_writing(engine)
        self._writer = ThreadPoolExecutor(1, "deckhands-writer")
        self._readers = ThreadPoolExecutor(2, "deckhands-reader")
        self._waiting: list[tuple[Operation, asyncio.Future[None]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._reading, self._writing = _Health("read"), _Health("written")

    async def write(self, code: str, follows: int, change: Change) -> None:
        await self._enqueue(Write(code, follows, change))

    async def check(self) -> None:
        """Raises a `StorageError` unless a write goes through."""
        await self._enqueue(HealthCheck())

    async def note_last_seen(self, seconds_ago: Mapping[str, Mapping[int, float]]) -> None:
        await self._enqueue(LastSeen(seconds_ago))

    async def table(self, code: str) -> tuple[SavedTable, int] | None:
        return await self.read(lambda connection: reading.read_table(connection, code))

    async def take_table(self, code: str) -> tuple[SavedTable, int] | None:
        if (stored := await self.table(code)) is None:
            return None
        try:
            await self._enqueue(Claim(code))
        except StorageError:
            return stored  # it can still be shown, and each write checks its revision anyway
        saved, revision = stored
        if await self.revisions([code]) == {code: revision + 1}:
            return saved, revision + 1
        return await self.table(code)

    async def revisions(self, codes: Sequence[str]) -> dict[str, int]:
        return await self.read(lambda connection: reading.read_revisions(connection, codes))

    async def ended_match(self, code: str, number: int) -> Record | None:
        return await self.read(
            lambda connection: reading.read_ended_match(connection, code, number)
        )

    async def delete_tables(self, unused_since: datetime, in_use: Sequence[str] = ()) -> int:
        """Deletes old tables, their matches, and unused packs. Returns the number of tables."""

        def delete_some(connection: Connection) -> int:
            return writing.delete_some_tables(connection, unused_since)

        await _transact(self._writes, self._writer, partial(writing.mark_as_used, codes=in_use))
        deleted = 0
        while some := await _transact(self._writes, self._writer, delete_some):
            deleted += some
        await _transact(self._writes, self._writer, writing.delete_unused_packs)
        return deleted

    async def delete_drafts(self, unused_since: datetime) -> int:
        """Returns how many."""
        delete_some, deleted = partial(writing.delete_some_drafts, unused_since=unused_since), 0
        while some := await _transact(self._writes, self._writer, delete_some):
            deleted += some
        return deleted

    async def transact(self, change: Callable[[Connection], T]) -> T:
        """Commits a change that is not a table's, by itself. Returns once it is on the disk."""
        try:
            result = await _transact(self._writes, self._writer, change)
        except StorageError as error:
            self._writing.fails(str(error))
            raise
        self._writing.works()
        return result

    async def close(self) -> None:
        if self._committing is not None:
            await self._committing
        self._readers.shutdown()
        self._writer.shutdown()
        self._engine.dispose()

    async def read(self, read: Callable[[Connection], T]) -> T:
        try:
            found = await _transact(self._engine, self._readers, read)
        except StorageError as error:
            self._reading.fails(str(error))
            raise
        self._reading.works()
        return found

    def _enqueue(self, operation: Operation) -> asyncio.Future[None]:
        loop = asyncio.get_running_loop()
        self._waiting.append((operation, done := loop.create_future()))
        if self._committing is None:
            self._committing = loop.create_task(self._commit_all())
        return done

    async def _commit_all(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            operations = [operation for operation, _ in batch]
            failures = await loop.run_in_executor(self._writer, self._commit, operations)
            for (_, done), failure in zip(batch, failures, strict=True):
                if done.cancelled():
                    continue
                if failure is None:
                    done.set_result(None)
                else:
                    done.set_exception(failure)
        self._committing = None

    def _commit(self, operations: Sequence[Operation]) -> list[StorageError | None]:
        was_sent = False
        try:
            with self._writes.begin() as connection:
                writing.execute(connection, operations)
                was_sent = True
        except (ConflictError, IntegrityError):
            if len(operations) == 1:
                return [ConflictError("the table has been changed by another server")]
            return [failure for operation in operations for failure in self._commit([operation])]
        except Exception as error:  # whatever it is, every table that waits must hear of it
            self._writing.fails(cause := cause_of(error))
            # A commit whose answer was lost may have happened, so nobody can be told it did not.
            is_in_doubt = (
                was_sent and isinstance(error, DBAPIError) and error.connection_invalidated
            )
            return [(ConflictError if is_in_doubt else StorageError)(cause) for _ in operations]
        self._writing.works()
        return [None] * len(operations)


class _Health:
    """Logs once when the database starts to fail, and once when it works again."""

    def __init__(self, done_to_it: str) -> None:
        self._done_to_it = done_to_it
        self._is_failing = False

    def fails(self, cause: str) -> None:
        if not self._is_failing:
            text = f"The database cannot be {self._done_to_it}."
            log_trouble("database_failing", text, cause=cause)
        self._is_failing = True

    def works(self) -> None:
        if self._is_failing:
            log_trouble("database_working", f"The database can be {self._done_to_it} again.")
        self._is_failing = False


async def _transact(engine: Engine, threads: Executor, work: Callable[[Connection], T]) -> T:
    def in_a_transaction() -> T:
        try:
            with engine.begin() as connection:
                return work(connection)
        except SQLAlchemyError as error:
            raise StorageError(cause_of(error)) from None

    return await asyncio.get_running_loop().run_in_executor(threads, in_a_transaction)
