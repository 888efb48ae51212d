"""The server's `Runner`, which runs bots and other slow work on threads, off the event loop."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from math import inf
from typing import Final, TypeVar, get_args

from deckhands.core.seats import MOST_SEATS
from deckhands.logs import log_trouble
from deckhands.protocol.refusals import RefusedError
from deckhands.server.balance import BalanceQueue
from deckhands.service.limits import Limits
from deckhands.service.runner import QueueName, Runner, WriteLines
from deckhands.table.bot_runner import BotJob
from deckhands.text.message import message

T = TypeVar("T")

_MOST_WAITING: Final = 100  # in a queue; each of them holds its body in memory
_LATE_AFTER: Final = 1.0  # seconds past the time allowed for a bot
_SECONDS_BETWEEN_REPORTS: Final = 60.0


class WorkQueue:
    """A thread that runs one job at a time. A waiting job whose caller is cancelled is dropped.

    Each such thread competes with live tables for the GIL, so there should be few.
    """

    def __init__(self, most_at_once: float) -> None:
        self._free_places = most_at_once
        self._turn = asyncio.Lock()  # the thread's own queue would keep a cancelled job's body
        self._thread = ThreadPoolExecutor(1, "deckhands-work")

    async def run(self, work: Callable[[], T]) -> T:
        if self._free_places < 1:
            raise RefusedError("too_fast", message("lab-server-busy"))
        self._free_places -= 1
        try:
            async with self._turn:
                job = asyncio.get_running_loop().run_in_executor(self._thread, work)
                try:
                    return await asyncio.shield(job)
                except asyncio.CancelledError:
                    await asyncio.wait([job])  # a job that has begun keeps its place until it ends
                    raise
        finally:
            self._free_places += 1


class ThreadRunner(Runner):
    """Slow bots get their own thread, so that quick bots and fallback moves never wait on them."""

    def __init__(self, limits: Limits, clock: Callable[[], float]) -> None:
        self._clock = clock
        sizes = {"moves": inf, "tables": inf, "reports": limits.coach_reports}
        sizes["own reports"] = MOST_SEATS * limits.coach_reports  # a whole table asks at once
        self._queues = {
            name: WorkQueue(sizes.get(name, _MOST_WAITING)) for name in get_args(QueueName)
        }
        self._balance_checks = BalanceQueue()
        self._quick = ThreadPoolExecutor(2, "deckhands-quick-bots")
        # One, since each takes the interpreter's time from the quick ones and from the loop.
        self._slow = ThreadPoolExecutor(1, "deckhands-slow-bots")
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
        def prepared(_: object) -> None:
            if self._closed or job.dropped:
                return
            if not job.finished:
                self._slow.submit(job.search)
            assert job.ready_at is not None
            self._count("late", self._clock() > job.ready_at + _LATE_AFTER)
            on_answers()

        def start() -> None:
            if not self._closed:
                loop.run_in_executor(self._quick, job.prepare).add_done_callback(prepared)

        loop = asyncio.get_running_loop()
        loop.call_soon(start)  # after the table's broadcast, which the thread would slow

    def count_overruns(self, moves: int) -> None:
        self._count("replaced", moves)

    def close(self) -> None:
        self._closed = True
        self._quick.shutdown(cancel_futures=True)
        self._slow.shutdown(cancel_futures=True)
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
