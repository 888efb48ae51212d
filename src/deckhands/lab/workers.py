"""Spreads numbered pieces of work over processes or a Dask cluster, and gathers them in order."""

import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from functools import lru_cache
from multiprocessing import get_context, parent_process
from typing import Any, Final, Self, TypeVar

from deckhands.core.errors import DeckhandsError

T = TypeVar("T")

_SECONDS_TO_A_BATCH: Final = 0.2
_SECONDS_TO_START: Final = 1.0  # roughly, for new processes, so a shorter run does without them
_BATCHES_TO_A_WORKER: Final = 3  # handed out and not yet gathered, which keeps memory flat


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """Batches are sized by the clock, so a result must not depend on where they are cut."""

    def __init__(self, jobs: int = 1, scheduler: str | None = None) -> None:
        self.stopped = False  # set it, from a signal handler or a thread, to end each run early
        self.mishap = ""  # why they stopped, if nobody asked them to
        self._jobs = jobs
        self._exits = ExitStack()
        self._executor: Executor | None = None
        self._width: Callable[[], int] = lambda: jobs
        self._is_loss: Callable[[Exception], bool] = lambda error: False
        if scheduler is not None:
            from deckhands.lab.cluster import cluster_at

            self._executor, self._width, self._is_loss = self._exits.enter_context(
                cluster_at(scheduler)
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._exits.close()

    def run(self, work: Callable[[range], T], count: int) -> Iterator[T]:
        """The results for all the numbers below `count`, or for the first of them if stopped."""
        start, size = 0, 1
        while start < count and not self.stopped and self._executor is None:
            batch = range(start, min(count, start + size))
            result, seconds = _timed(work, batch)
            yield result
            start, size = batch.stop, _next_size(len(batch), seconds)
            is_long = (count - start) / len(batch) * seconds > _SECONDS_TO_START
            if self._jobs > 1 and is_long and start > 1:  # the first is slow, with nothing cached
                self._executor = self._start_processes()
        if self._executor is not None:
            yield from self._spread(self._executor, pickle.dumps(work), range(start, count), size)

    def _start_processes(self) -> Executor:
        pool = ProcessPoolExecutor(self._jobs, get_context("spawn"), _follow_parent)
        self._exits.callback(pool.shutdown, cancel_futures=True)
        return pool

    def _spread(self, executor: Executor, work: bytes, rest: range, size: int) -> Iterator[Any]:
        pending: deque[tuple[int, Future[tuple[Any, float]]]] = deque()
        try:
            while (rest or pending) and not self.stopped:
                room = _BATCHES_TO_A_WORKER * self._width()
                while rest and len(pending) < room:
                    batch, rest = rest[:size], rest[size:]
                    with _deaf_to_ctrl_c():
                        pending.append((len(batch), executor.submit(_do, work, batch)))
                if wait([pending[0][1]], _SECONDS_TO_A_BATCH).done:
                    done, future = pending.popleft()
                    result, seconds = future.result()
                    size = _next_size(done, seconds)
                    yield result
        except BrokenExecutor:
            self.stopped, self.mishap = True, "a worker was ended from outside: is memory short?"
        except Exception as error:
            if not self._is_loss(error):
                raise
            self.stopped, self.mishap = True, "the Dask cluster was lost, or all of its workers"
        finally:
            for _, future in pending:
                with suppress(Exception):  # a lost cluster has nothing to cancel
                    future.cancel()


def _next_size(done: int, seconds: float) -> int:
    return max(1, min(4 * done, int(done * _SECONDS_TO_A_BATCH / max(seconds, 1e-6))))


def _timed(work: Callable[[range], T], batch: range) -> tuple[T, float]:
    began = time.perf_counter()
    with redirect_stdout(sys.stderr):  # what a user's bot prints must not get into --json
        return work(batch), time.perf_counter() - began


def _do(work: bytes, batch: range) -> tuple[object, float]:
    try:
        return _timed(_unpickled(work), batch)
    except DeckhandsError as error:
        error.__cause__ = error.__context__ = None  # a class of the user's may not unpickle
        raise


_unpickled = lru_cache(maxsize=4)(pickle.loads)  # a large pack is slow to read


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process that starts meanwhile stays deaf, so that this one decides what Ctrl-C does."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    def end_with_it() -> None:
        if (parent := parent_process()) is not None:
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_it, daemon=True).start()
