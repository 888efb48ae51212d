"""A table in memory. All that touches it goes through one queue: commit, acknowledge, broadcast."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final, Generic, Literal, Protocol, TypeAlias, TypeVar

from deckhands.core.errors import DeckhandsError
from deckhands.logs import log_bug, log_event
from deckhands.protocol.messages import Message, Notice
from deckhands.protocol.refusals import RefusedError
from deckhands.server.bot_runner import BotRunner
from deckhands.server.stalls import STALL, Stalls
from deckhands.storage.errors import ConflictError, StorageError
from deckhands.storage.store import Store
from deckhands.table.feed import Feed
from deckhands.table.saving import Change
from deckhands.table.table import Table

T = TypeVar("T")
Kind: TypeAlias = Literal["stores", "stores alone", "stores nothing"]

_TAKEN: Final = "the table was changed elsewhere, and is being read again"
_BETWEEN_TRIES: Final = 1.0
_REVOKED: Final = (
    "you are no longer at this table: you left, your seat was moved to another device,"
    " or the host removed you"
)
_CANNOT_SAVE: Final = Notice("not-saving", "The server cannot save just now, so the game waits.")
_SAVES_AGAIN: Final = Notice("saving", "The server can save again.")


class Listener(Protocol):
    def send(self, messages: Sequence[Message]) -> None: ...

    def dismiss(self, error: RefusedError) -> None: ...


@dataclass(frozen=True)
class Surroundings:
    store: Store
    bots: BotRunner
    stalls: Stalls
    clock: Callable[[], float]
    idle_seconds: float
    on_close: "Callable[[Room], None]"


@dataclass(frozen=True)
class Job(Generic[T]):
    """`act` gets the time when the job was posted, and `done` its result once that is safe.

    Changes that have queued up share a commit, but the start and the end of a match have their own.
    """

    kind: Kind
    act: Callable[[float], T]
    done: Callable[[T | DeckhandsError], None]


class Room:
    def __init__(self, code: str, table: Table, revision: int, around: Surroundings) -> None:
        self.code = code
        self.table = table
        self.listeners: dict[Feed, Listener] = {}
        self._label = table.company.ledger.label
        self._revision = revision
        self._around = around
        self._inbox: deque[tuple[float, Job[Any]]] = deque()
        self._working: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._used_at = around.clock()
        self._next_try: float | None = None  # while the database fails
        self._stalls_seen = around.stalls.count()
        self._closed: RefusedError | None = None
        self._set_timer()

    @property
    def is_idle(self) -> bool:
        return not self.listeners and self._working is None

    def post(self, job: Job[T]) -> None:
        if self._closed is not None:
            job.done(self._closed)
            return
        self._used_at = self._around.clock()
        self._inbox.append((self._used_at, job))
        self.wake()

    async def ask(self, act: Callable[[float], T], changes: bool = True) -> T:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        def done(result: T | DeckhandsError) -> None:
            if answer.cancelled():
                return
            if isinstance(result, DeckhandsError):
                answer.set_exception(result)
            else:
                answer.set_result(result)

        self.post(Job("stores" if changes else "stores nothing", act, done))
        return await answer

    def wake(self) -> None:
        if self._working is None and self._closed is None:
            self._working = asyncio.get_running_loop().create_task(self._work())

    async def finish(self) -> None:
        """Closes once the commit in hand is over."""
        while self._working is not None:
            await self._working
        self.close("the server is stopping")

    def close_if_behind(self, stored_revision: int | None) -> None:
        """While it works, its own commit may be ahead of it; a stranger's will stop that commit."""
        if self._working is None and (stored_revision is None or stored_revision > self._revision):
            self.close(_TAKEN)

    def close(self, why: str) -> None:
        """Leaves memory. Clients connect again, and get the table as it is stored."""
        if self._closed is not None:
            return
        self._closed = RefusedError("unavailable", why)
        if self._timer is not None:
            self._timer.cancel()
        self._around.on_close(self)
        log_event("table_unloaded", "A table left memory.", table=self._label, why=why)
        while self._inbox:
            self._inbox.popleft()[1].done(self._closed)
        for listener in self.listeners.values():
            listener.dismiss(self._closed)

    async def _work(self) -> None:
        try:
            await self._turn()
            while self._inbox:
                await self._turn()
        except ConflictError:
            self.close(_TAKEN)
        except Exception:
            log_bug("table_failed", "A table failed, and will be read again.", table=self._label)
            self.close("the table failed, and is being read again")
        self._working = None
        self._set_timer()

    async def _turn(self) -> None:
        """Jobs stay in the inbox until they are answered, so that a failure answers them too."""
        table, clock = self.table, self._around.clock
        self._recover_from_stalls()
        jobs = self._next_jobs()
        results = [_attempt(job, posted_at) for posted_at, job in jobs]
        # Whatever has arrived comes before a clock that has run out since.
        if len(jobs) == len(self._inbox) and clock() >= (self._next_try or 0):
            table.tick(clock())
        was_failing = self._next_try is not None
        self._around.bots.count_overruns(table.take_overruns())
        failure = await self._commit()
        for result in results:
            _, job = self._inbox.popleft()
            job.done(result if failure is None or job.kind == "stores nothing" else failure)
        is_failing = self._next_try is not None
        self._broadcast(
            [_CANNOT_SAVE if is_failing else _SAVES_AGAIN] * (is_failing != was_failing)
        )
        if (thought := table.next_thought(clock())) is not None:
            self._around.bots.start(thought, on_answers=self._set_timer)

    def _recover_from_stalls(self) -> None:
        if self._stalls_seen != (count := self._around.stalls.count()):
            self._stalls_seen = count
            self.table.restart_clocks(self._around.clock())

    def _next_jobs(self) -> list[tuple[float, Job[Any]]]:
        jobs: list[tuple[float, Job[Any]]] = []
        for posted in self._inbox:
            if posted[1].kind == "stores alone":
                return jobs or [posted]
            jobs.append(posted)
        return jobs

    async def _commit(self) -> RefusedError | None:
        if (change := self.table.unsaved()) is None:
            return None
        wall_clock = self._around.stalls.wall_clock
        began = wall_clock()
        try:
            await self._around.store.write(self.code, self._revision, change)
        except ConflictError:
            raise
        except StorageError:
            now = self._around.clock()
            self.table.roll_back(now)
            self._next_try = now + _BETWEEN_TRIES
            return RefusedError("not_saved", "the server could not save that, so it did not happen")
        self.table.mark_saved()
        if wall_clock() - began > STALL:  # and nobody has been shown the new position yet
            self.table.restart_clocks(self._around.clock())
        self._revision, self._next_try = self._revision + 1, None
        _log_matches(self._label, change)
        return None

    def _broadcast(self, notices: Sequence[Notice]) -> None:
        for feed, news in self.table.publish(self._around.clock()):
            listener = self.listeners.get(feed)
            if listener is not None and feed.revoked:
                listener.dismiss(RefusedError("bad_token", _REVOKED))
            elif listener is not None and (notices or news):
                listener.send([*notices, *news])

    def _set_timer(self) -> None:
        if self._working is not None or self._closed is not None:
            return
        if self._timer is not None:
            self._timer.cancel()
        times = [] if self.listeners else [self._used_at + self._around.idle_seconds]
        if (due := self.table.due) is not None:
            times.append(max(due, self._next_try or 0))
        if times:
            delay = min(times) - self._around.clock()
            self._timer = asyncio.get_running_loop().call_later(max(0.001, delay), self._ring)

    def _ring(self) -> None:
        if self.is_idle and self._around.clock() >= self._used_at + self._around.idle_seconds:
            self.close("the table was idle")
        else:
            self.wake()


def _log_matches(label: str, change: Change) -> None:
    if (beginning := change.beginning) is not None:
        facts = {"game": beginning.pack.game, "seats": len(beginning.seats)}
        log_event("match_began", "A match began.", table=label, match=change.match, **facts)
    if (ending := change.ending) is not None:
        facts = {"outcome": ending.outcome, "moves": change.first_move + len(change.moves)}
        log_event("match_ended", "A match ended.", table=label, match=change.match, **facts)


def _attempt(job: Job[T], now: float) -> T | DeckhandsError:
    try:
        return job.act(now)
    except DeckhandsError as error:
        return error
