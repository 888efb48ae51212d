"""Queues of slow work other than the bots', each with a thread or a worker process of its own."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar

from deckhands.protocol.refusals import RefusedError
from deckhands.server.workers import Worker, WorkerLostError
from deckhands.text.message import message

T = TypeVar("T")

_NICENESS: Final = 7  # below the slow bots, for which a table is waiting


class WorkQueue(ABC):
    """Runs one job at a time. A waiting job whose caller is cancelled is dropped."""

    def __init__(self, most_at_once: float) -> None:
        self._free_places = most_at_once
        self._turn = asyncio.Lock()  # a thread's own queue would keep a cancelled job's body

    async def run(self, work: Callable[[], T]) -> T:
        if self._free_places < 1:
            raise RefusedError("too_fast", message("lab-server-busy"))
        self._free_places -= 1
        try:
            async with self._turn:
                job = asyncio.ensure_future(self._begin(work))
                try:
                    return await asyncio.shield(job)
                except asyncio.CancelledError:
                    # A job that has begun keeps its place until it ends.
                    await asyncio.shield(asyncio.gather(job, return_exceptions=True))
                    raise
        finally:
            self._free_places += 1

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    def _begin(self, work: Callable[[], T]) -> Awaitable[T]: ...


class ThreadQueue(WorkQueue):
    """Each one's thread competes with live tables for the GIL, so there should be few."""

    def __init__(self, most_at_once: float) -> None:
        super().__init__(most_at_once)
        self._thread = ThreadPoolExecutor(1, "deckhands-work")

    async def close(self) -> None:
        """A thread cannot be stopped, and its work is short."""

    def _begin(self, work: Callable[[], T]) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(self._thread, work)


class ProcessQueue(WorkQueue):
    """Its work must be fit to pickle. `module` has the functions that its worker process calls."""

    def __init__(self, most_at_once: float, name: str, module: str, seconds: float) -> None:
        super().__init__(most_at_once)
        self._name, self._module, self._seconds = name, module, seconds
        self._worker: Worker | None = None

    async def close(self) -> None:
        if self._worker is not None:
            await self._worker.close()

    async def _begin(self, work: Callable[[], T]) -> T:
        if self._worker is None or self._worker.is_lost:
            self._worker = Worker(self._name, self._module, _NICENESS)
        try:
            return await self._worker.call(work, self._seconds)
        except WorkerLostError:
            raise RefusedError("unavailable", message("server-coach-failed")) from None
