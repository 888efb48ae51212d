"""The server's `Runner`, which keeps bots and other slow work off the event loop."""

import asyncio
from collections import Counter
from collections.abc import Callable
from math import inf
from types import ModuleType
from typing import Final, TypeVar, get_args

from deckhands.core.seats import MOST_SEATS
from deckhands.logs import log_trouble
from deckhands.server.balance import BalanceQueue
from deckhands.server.bot_pool import BotPool
from deckhands.server.work_queues import ProcessQueue, ThreadQueue, WorkQueue
from deckhands.service import coach, retries
from deckhands.service.limits import Limits
from deckhands.service.runner import QueueName, Runner, WriteLines
from deckhands.table.bot_runner import BotJob

T = TypeVar("T")

_MOST_WAITING: Final = 100  # in a queue; each of them holds its body in memory
_GRACE: Final = 20  # seconds past its limit, for the coach to give up in words
_LATE_AFTER: Final = 1.0  # seconds past the time allowed for a bot
_SECONDS_BETWEEN_REPORTS: Final = 60.0


class ServerRunner(Runner):
    """Bots, reports and retries run in processes, and the rest, which is brief, on threads."""

    def __init__(self, limits: Limits, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._queues: dict[QueueName, WorkQueue] = {}
        in_processes: tuple[tuple[QueueName, int, ModuleType], ...] = (
            ("reports", limits.coach_reports, coach),
            ("own reports", MOST_SEATS * limits.coach_reports, coach),  # a whole table asks at once
            ("retries", _MOST_WAITING, retries),
        )
        for name, places, module in in_processes:
            seconds = limits.coach_seconds + _GRACE
            self._queues[name] = ProcessQueue(places, name, module.__name__, seconds)
        for name in set(get_args(QueueName)) - set(self._queues):
            self._queues[name] = ThreadQueue(inf if name in ("moves", "tables") else _MOST_WAITING)
        self._balance_checks = BalanceQueue()
        self._bots = BotPool(limits.hard_workers)
        self._thinking: set[asyncio.Task[None]] = set()
        self._counts: Counter[str] = Counter()
        self._next_report: asyncio.TimerHandle | None = None
        self._closed = False

    async def run(self, queue: QueueName, work: Callable[[], T]) -> T:
        return await self._queues[queue].run(work)

    async def check_balance(
        self, request: bytes, language: str, limits: Limits, write: WriteLines
    ) -> None:
        await self._balance_checks.run(request, language, limits, write)

    async def run_bots(self, job: BotJob, on_answers: Callable[[], None]) -> None:
        def prepared() -> None:
            assert job.ready_at is not None
            self._count("late", self._clock() > job.ready_at + _LATE_AFTER)
            on_answers()

        if self._closed:
            return
        self._thinking.add(task := asyncio.create_task(self._bots.run(job, prepared)))
        task.add_done_callback(self._thinking.remove)
        if job.holds_the_table:
            await asyncio.wait([task])

    def count_overruns(self, moves: int) -> None:
        self._count("replaced", moves)

    async def close(self) -> None:
        self._closed = True
        for task in self._thinking:
            task.cancel()
        await asyncio.gather(self._bots.close(), *(one.close() for one in self._queues.values()))
        if self._next_report is not None:
            self._next_report.cancel()
        self._report()

    def _count(self, what: str, moves: int) -> None:
        if moves:
            self._counts[what] += moves
            if self._next_report is None:
                self._report()

    def _report(self) -> None:
        counts, self._counts, self._next_report = self._counts, Counter(), None
        if counts:
            text = "The server is too busy for its bots: some were late, or replaced by normal."
            log_trouble("bots_behind", text, replaced=counts["replaced"], late=counts["late"])
            if not self._closed:
                loop = asyncio.get_running_loop()
                self._next_report = loop.call_later(_SECONDS_BETWEEN_REPORTS, self._report)
