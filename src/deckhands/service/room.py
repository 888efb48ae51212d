"""One table in memory. Each request is acted on, committed, acknowledged and then broadcast.

Everything that touches the table waits in one queue. `Room._process_batch` has all the steps.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Any, Final, Generic, Literal, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from deckhands.core.errors import DeckhandsError
from deckhands.logs import log_bug, log_event
from deckhands.protocol.commands import Abandon, Command, Hello, Play, Signal, Start
from deckhands.protocol.messages import Ack, Notice, TableMessage
from deckhands.protocol.refusals import RefusedError, refusal_for
from deckhands.service.clock import STALL, Clock
from deckhands.service.runner import Runner
from deckhands.service.store import ConflictError, StorageError, Store
from deckhands.table.persistence import Change
from deckhands.table.table import Table
from deckhands.table.updates import Subscriber
from deckhands.text.message import Message, message

T = TypeVar("T")
RequestKind: TypeAlias = Literal["stores", "stores alone", "stores nothing"]
"""Changes that have queued up share a commit, but a match's start and end each have their own."""

TAKEN: Final = message("server-table-taken")
_IS_BUSY: Final = attrgetter("is_busy")
_BETWEEN_TRIES: Final = 1.0
_REVOKED: Final = message("refusal-revoked")
_CANNOT_SAVE: Final = message("server-not-saving")
_SAVES_AGAIN: Final = Notice("saving", message("server-saving"))


class Listener(Protocol):
    """A client connected to a table, as the room sees it: where the room sends its messages."""

    is_busy: bool
    """While true, the table takes commands, but runs no clock or bot and sends no updates."""

    def connected(self, connection: "RoomConnection") -> None:
        """Is called before any message is sent."""

    def send(self, messages: Sequence[TableMessage]) -> None: ...

    def dismiss(self, error: RefusedError) -> None: ...


class RoomConnection:
    """The handle through which a `Listener` sends commands to its table."""

    def __init__(self, room: "Room", subscriber: Subscriber, listener: Listener) -> None:
        self.code = room.code
        self._room, self._subscriber, self._listener = room, subscriber, listener

    def send(self, command: Command) -> None:
        """The listener gets an `Ack` or a `Refusal`, and then the updates that follow from it."""
        kind: RequestKind = "stores nothing" if isinstance(command, Signal) else "stores"
        self._room.post(
            "stores alone" if isinstance(command, Start | Abandon) else kind,
            lambda table, now: table.handle(self._subscriber, command, now),
            partial(self._acknowledge, command),
        )

    def _acknowledge(self, command: Command, error: DeckhandsError | None) -> None:
        self._listener.send([Ack(command.id) if error is None else refusal_for(error, command.id)])
        if error is not None and isinstance(command, Play):
            self.repeat_updates()
        elif not isinstance(command, Play | Signal):
            self._subscriber.repeat_state()

    def repeat_updates(self) -> None:
        self._subscriber.repeat()

    def measure(self, round_trip: float) -> None:
        self._subscriber.measure(round_trip)

    def wake(self) -> None:
        """Call this when the listener is no longer busy."""
        self._room.wake()

    def close(self) -> None:
        self._room.disconnect(self._subscriber)


class _Request(Struct, Generic[T], frozen=True):
    kind: RequestKind
    act: Callable[[Table, float], T]
    answer: Callable[[T | DeckhandsError], None]
    arrived_at: float

    def attempt(self, table: Table) -> T | DeckhandsError:
        try:
            return self.act(table, self.arrived_at)
        except DeckhandsError as error:
            return error


@dataclass(frozen=True)
class RoomContext:
    """What all the rooms of a service share."""

    store: Store
    runner: Runner
    clock: Clock
    idle_seconds: float
    on_close: "Callable[[Room], None]"


class Room:
    def __init__(self, code: str, table: Table, revision: int, context: RoomContext) -> None:
        self.code = code
        self.table = table
        self._label = table.data.label
        self._revision = revision
        self._store, self._runner, self._clock = context.store, context.runner, context.clock
        self._idle_seconds, self._on_close = context.idle_seconds, context.on_close
        self._listeners: dict[Subscriber, Listener] = {}
        self._queue: deque[_Request[Any]] = deque()
        self._working: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._used_at = self._clock.now()
        self._next_try: float | None = None  # while the store fails
        self._saving_notice = _SAVES_AGAIN
        self._stalls_seen = self._clock.stalls()
        self._owes_news = False  # to a listener that was busy, who hears it before time moves on
        self._closed: RefusedError | None = None
        self._set_timer()

    # The path of a move

    def post(
        self,
        kind: RequestKind,
        act: Callable[[Table, float], T],
        answer: Callable[[T | DeckhandsError], None],
    ) -> None:
        """Queues `act`, which gets the time of posting. `answer` gets its result once saved."""
        if self._closed is not None:
            answer(self._closed)
            return
        self._used_at = self._clock.now()
        self._queue.append(_Request(kind, act, answer, self._used_at))
        self.wake()

    async def _process_batch(self) -> None:
        table, clock, was_failing = self.table, self._clock, self._next_try is not None
        if self._stalls_seen != (stalls := clock.stalls()):
            self._stalls_seen = stalls
            table.restart_clocks(clock.now())

        # 1. Act. Whatever has arrived comes before a clock that has run out since.
        batch = self._next_batch()
        results = [request.attempt(table) for request in batch]
        may_tick = len(batch) == len(self._queue) and clock.now() >= (self._next_try or 0)
        if may_tick and not (self._is_held or self._owes_news):
            table.tick(clock.now())
        self._runner.count_overruns(table.take_overruns())

        # 2. Commit. If that fails, the table is put back as it was last stored.
        failure = await self._commit()

        # 3. Acknowledge. A request stays queued until now, so that closing the room answers it.
        for result in results:
            request = self._queue.popleft()
            request.answer(
                result if failure is None or request.kind == "stores nothing" else failure
            )
        self._owes_news = self._is_held
        if self._owes_news:
            return

        # 4. Set the bots thinking about the new position.
        if (job := table.next_bot_job(clock.now())) is not None:
            await self._runner.run_bots(job, on_answers=self._set_timer)

        # 5. Broadcast.
        is_failing = self._next_try is not None
        notices = [self._saving_notice] * (is_failing != was_failing)
        for subscriber, news in table.publish(clock.now()):
            listener = self._listeners.get(subscriber)
            if listener is not None and subscriber.revoked:
                listener.dismiss(RefusedError("bad_token", _REVOKED))
            elif listener is not None and (notices or news):
                listener.send([*notices, *news])

    def _next_batch(self) -> list[_Request[Any]]:
        batch: list[_Request[Any]] = []
        for request in self._queue:
            if request.kind == "stores alone":
                return batch or [request]
            batch.append(request)
        return batch

    async def _commit(self) -> RefusedError | None:
        if (change := self.table.unsaved()) is None:
            return None
        began = self._clock.wall()
        try:
            await self._store.write(self.code, self._revision, change)
        except ConflictError:
            raise
        except StorageError as error:
            now = self._clock.now()
            self.table.roll_back(now)
            self._next_try = now + _BETWEEN_TRIES
            self._saving_notice = Notice("not-saving", error.advice or _CANNOT_SAVE)
            return RefusedError("not_saved", error.advice or message("server-not-saved"))
        self.table.mark_saved(change)
        if self._clock.wall() - began > STALL:  # and nobody has been shown the new position yet
            self.table.restart_clocks(self._clock.now())
        self._revision, self._next_try = self._revision + 1, None
        self._saving_notice = _SAVES_AGAIN
        _log_matches(self._label, change)
        return None

    # Other requests

    async def ask(self, act: Callable[[Table, float], T], kind: RequestKind = "stores") -> T:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        def answer(result: T | DeckhandsError) -> None:
            if future.cancelled():
                return
            if isinstance(result, DeckhandsError):
                future.set_exception(result)
            else:
                future.set_result(result)

        self.post(kind, act, answer)
        return await future

    async def read(self, look: Callable[[Table], T]) -> T:
        return await self.ask(lambda table, _: look(table), "stores nothing")

    async def connect(self, hello: Hello, listener: Listener) -> None:
        def connect(table: Table, now: float) -> None:
            subscriber = table.connect(hello, now)
            self._listeners[subscriber] = listener
            listener.connected(RoomConnection(self, subscriber, listener))

        await self.ask(connect, "stores nothing")

    def disconnect(self, subscriber: Subscriber) -> None:
        del self._listeners[subscriber]
        self.post(
            "stores nothing", lambda table, now: table.disconnect(subscriber, now), lambda _: None
        )

    def seconds_since_seen(self) -> dict[int, float]:
        return self.table.seconds_since_seen(self._clock.now())

    # Waking

    @property
    def is_idle(self) -> bool:
        return not self._listeners and self._working is None

    @property
    def _is_held(self) -> bool:
        return any(map(_IS_BUSY, self._listeners.values()))

    def wake(self) -> None:
        if self._working is None and self._closed is None:
            self._working = asyncio.get_running_loop().create_task(self._work())

    async def _work(self) -> None:
        try:
            await self._process_batch()
            while self._queue:
                await self._process_batch()
        except ConflictError:
            self.close(TAKEN)
        except Exception as bug:
            log_bug("table_failed", "A table failed, and will be read again.", table=self._label)
            self.close(message("server-table-failed"), bug)
        self._working = None
        self._set_timer()

    def _set_timer(self) -> None:
        if self._working is not None or self._closed is not None:
            return
        if self._timer is not None:
            self._timer.cancel()
        times = [] if self._listeners else [self._used_at + self._idle_seconds]
        if (due := self.table.due) is not None and not self._is_held:
            times.append(max(due, self._next_try or 0))
        if times:
            delay = min(times) - self._clock.now()
            self._timer = asyncio.get_running_loop().call_later(max(0.001, delay), self._on_timer)

    def _on_timer(self) -> None:
        if self.is_idle and self._clock.now() >= self._used_at + self._idle_seconds:
            self.close(message("server-table-idle"))
        else:
            self.wake()

    # Closing

    async def finish(self) -> None:
        """Closes once the commit in hand is over."""
        while self._working is not None:
            await self._working
        self.close(message("server-stopping"))

    def close_if_behind(self, stored_revision: int | None) -> None:
        """Skips a working room: the newer revision may be its own, and if not, its commit fails."""
        if self._working is None and (stored_revision is None or stored_revision > self._revision):
            self.close(TAKEN)

    def close(self, why: Message, bug: Exception | None = None) -> None:
        """Unloads the table. Clients connect again, and get the table as it is stored."""
        if self._closed is not None:
            return
        self._closed = RefusedError("unavailable", why)
        self._closed.__cause__ = bug
        if self._timer is not None:
            self._timer.cancel()
        self._on_close(self)
        log_event("table_unloaded", "A table left memory.", table=self._label, why=str(why))
        while self._queue:
            self._queue.popleft().answer(self._closed)
        for listener in self._listeners.values():
            listener.dismiss(self._closed)


def _log_matches(label: str, change: Change) -> None:
    if change.beginning is not None:
        match = change.beginning.match
        facts = {"game": match.game.id, "seats": len(match.seats)}
        log_event("match_began", "A match began.", table=label, match=change.match, **facts)
    if (ending := change.ending) is not None:
        facts = {"outcome": ending.outcome, "moves": change.first_move + len(change.moves)}
        log_event("match_ended", "A match ended.", table=label, match=change.match, **facts)
