"""Runs the bots' thinking beside the event loop, and logs it when the machine cannot keep up."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from deckhands.logs import log_trouble
from deckhands.table.thinking import Thought

_LATE_AFTER: Final = 1.0  # seconds past a thought's time
_SECONDS_BETWEEN_REPORTS: Final = 60.0


class BotRunner:
    """Quick bots, and the stand-ins for slow ones, never wait in the slow bots' queue."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._quick = ThreadPoolExecutor(2, "deckhands-quick-bots")
        # One, since each takes the interpreter's time from the quick ones and from the loop.
        self._slow = ThreadPoolExecutor(1, "deckhands-slow-bots")
        self._counts: Counter[str] = Counter()
        self._next_report: asyncio.TimerHandle | None = None
        self._closed = False

    def start(self, thought: Thought, on_answers: Callable[[], None]) -> None:
        def prepared(_: object) -> None:
            if self._closed or thought.dropped:
                return
            if not thought.finished:
                self._slow.submit(thought.search)
            assert thought.ready_at is not None
            self._count("late", self._clock() > thought.ready_at + _LATE_AFTER)
            on_answers()

        loop = asyncio.get_running_loop()
        loop.run_in_executor(self._quick, thought.prepare).add_done_callback(prepared)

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
