"""The interfaces that a driver gives the service: stores, a clock, and a runner for slow work.

The server implements them with SQL and threads. The terminal's local game saves to files.
"""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Final, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from deckhands.core.errors import DeckhandsError
from deckhands.core.record import Record
from deckhands.protocol.refusals import RefusedError
from deckhands.service.balance import check_balance
from deckhands.service.limits import Limits
from deckhands.table.bot_runner import BotJob
from deckhands.table.persistence import Change, SavedTable

STALL: Final = 1.0
"""Seconds. A wait as long as this, for the process or its store, restarts the tables' clocks."""
Queue: TypeAlias = Literal["moves", "tables", "replays", "reports", "previews", "trials", "files"]
"""Work in one queue never waits for work in another. In "moves", someone is waiting to move."""
Write: TypeAlias = Callable[[bytes], Awaitable[None]]


class StorageError(DeckhandsError):
    """The database cannot be opened, read or written just now."""


class ConflictError(StorageError):
    """The stored table may not be the one in memory, and must be read again."""


class UnreadableError(DeckhandsError):
    """Stored data is damaged, or comes from a later version. It is left as it is."""


class StoredDraft(NamedTuple):
    owner_hash: str
    share_salt: str | None
    game: str
    data: str
    blocks: int
    revision: int
    changed_at: datetime
    used_at: datetime


T = TypeVar("T")


class Store(ABC):
    """Loads and saves tables. Any method may raise `StorageError`, and a read `UnreadableError`."""

    @abstractmethod
    async def take_table(self, code: str) -> tuple[SavedTable, int] | None:
        """Reads a table with its revision, and claims it from any other process that has it."""

    @abstractmethod
    async def write(self, code: str, follows: int, change: Change) -> None:
        """Returns once saved. Raises `ConflictError` unless `follows` is the stored revision."""

    async def ended_match(self, code: str, number: int) -> Record | None:
        return None

    async def revisions(self, codes: Sequence[str]) -> Mapping[str, int] | None:
        """The revision of each table that still exists. None if no other process can write."""
        return None

    async def note_last_seen(self, seconds_ago: Mapping[str, Mapping[int, float]]) -> None:
        """Saves when each table's devices were last seen, so that presence outlasts a restart."""
        return


class DraftStore(Protocol):
    """Keeps the editor's drafts, under the hashes of their links' secrets."""

    async def find(self, token_hash: str) -> StoredDraft | None: ...

    async def blocks_in_use(self) -> int: ...

    async def add(self, owner_hash: str, game: str, data: str, blocks: int) -> None: ...

    async def save(self, owner_hash: str, follows: int, data: str, blocks: int) -> bool:
        """Returns False, and writes nothing, unless `follows` is the stored revision."""

    async def mark_as_used(self, owner_hash: str) -> None: ...

    async def share(self, owner_hash: str, salt: str, share_hash: str) -> None:
        """A draft that is shared already keeps the link that it has."""

    async def revoke(self, owner_hash: str, new_owner_hash: str) -> bool:
        """Revokes the shared link, and the private one too if the new hash differs."""

    async def remove(self, owner_hash: str) -> None: ...


class Runner:
    """Runs slow work. This base class runs it inline, and a driver with threads overrides that."""

    async def run(self, queue: Queue, work: Callable[[], T]) -> T:
        return work()

    async def run_bots(self, job: BotJob, on_answers: Callable[[], None]) -> None:
        """The table waits for this. To return early, call `on_answers` when the job has some."""
        await self.run("moves", job.run)

    def count_overruns(self, moves: int) -> None:
        """Is told how many moves the normal bot has made for slower ones that were not ready."""

    async def check_balance(self, toml: bytes, limits: Limits, write: Write) -> None:
        """Writes the check's progress and result, as lines of JSON."""
        lines: list[bytes] = []
        check_balance(toml, limits.balance_games, limits.balance_seconds, lines.append)
        await write(b"".join(lines))


class Clock:
    """Tells the time, and counts stalls: spells when the process was frozen, swamped or asleep.

    Stalls go by the wall clock, because the monotonic one stops while a computer sleeps.
    """

    def __init__(
        self, now: Callable[[], float] = time.monotonic, wall: Callable[[], float] = time.time
    ) -> None:
        self.now = now
        self.wall = wall
        self._beat_at: float | None = None
        self._stalls = 0

    def stalls(self) -> int:
        """The number of stalls since `watch` began. The first call after a stall detects it."""
        if self._beat_at is not None:
            now = self.wall()
            self._stalls += now - self._beat_at > STALL
            self._beat_at = now
        return self._stalls

    async def watch(self, on_stall: Callable[[], None]) -> None:
        self._beat_at, told = self.wall(), self._stalls
        while True:
            await asyncio.sleep(STALL / 4)
            if told != (told := self.stalls()):
                on_stall()


@contextmanager
def refusing_failed_reads() -> Iterator[None]:
    try:
        yield
    except StorageError:
        raise RefusedError("unavailable", "the server cannot read its database") from None
    except UnreadableError as error:
        raise RefusedError("unreadable", str(error)) from None


@contextmanager
def refusing_failed_writes() -> Iterator[None]:
    try:
        yield
    except StorageError:
        raise RefusedError("not_saved", "the server cannot save just now") from None
