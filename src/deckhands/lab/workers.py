"""Spreads numbered pieces of work over processes or a Dask cluster, and gathers them in order."""

import logging
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from functools import lru_cache
from importlib.metadata import version
from multiprocessing import get_context, parent_process
from traceback import extract_tb
from typing import Any, Final, NamedTuple, Self, TypeVar

from deckhands.core.errors import DeckhandsError, SetupError
from deckhands.text.user_text import printable, quoted

_SECONDS_TO_A_BATCH: Final = 0.2
_SECONDS_TO_START: Final = 1.0  # roughly, for new processes, so a shorter run does without them
_BATCHES_TO_A_WORKER: Final = 3  # handed out and not yet gathered, which keeps memory flat


_unpickled = lru_cache(maxsize=4)(pickle.loads)  # a large pack is slow to read

PATIENCE: Final = 10  # seconds
_PATIENCE_WITH_LOSSES: Final = 6  # times as long, since lost workers may be started again


T = TypeVar("T")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """Runs work in batches sized by time, so a result must not depend on where they are cut."""

    def __init__(self, jobs: int = 1, scheduler: str | None = None) -> None:
        self.stopped = False  # set it, from a signal handler or a thread, to end each run early
        self.mishap = ""  # why they stopped, if nobody asked them to
        self._jobs = jobs
        self._exits = ExitStack()
        self._executor: Executor | None = None
        self._width: Callable[[], int] = lambda: jobs
        self._is_loss: Callable[[Exception], bool] = lambda error: False
        if scheduler is not None:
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


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Blocks SIGINT. Processes started meanwhile inherit that, so only this one handles Ctrl-C."""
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


class Cluster(NamedTuple):
    executor: Executor
    width: Callable[[], int]  # how many batches it can play at once just now
    is_loss: Callable[[Exception], bool]  # whether either raised that because the cluster is gone


@contextmanager
def cluster_at(address: str) -> Iterator[Cluster]:
    try:
        import distributed
    except ImportError:
        raise SetupError('a scheduler needs Dask: pip install "deckhands[dask]"') from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        why = printable(str(error))
        raise SetupError(f"no Dask scheduler answers at {quoted(address)}: {why}") from None

    def width() -> int:
        if client.status != "running":
            raise ConnectionError
        client.wait_for_workers(1, PATIENCE * _PATIENCE_WITH_LOSSES)
        return max(1, sum(client.nthreads().values()))

    def is_loss(error: Exception) -> bool:
        """What a closed client raises depends on Dask's version."""
        losses = OSError, CancelledError, dask.KilledWorker
        # Dask's executor fails like this if a worker is lost just as its result arrives.
        is_race = any(one.name == "_cascade_future" for one in extract_tb(error.__traceback__)[-1:])
        return isinstance(error, losses) or is_race or client.status != "running"

    logging.getLogger("distributed.client").disabled = True  # it tells of a loss in tracebacks
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        _check_workers(client)
        yield Cluster(client.get_executor(pure=False), width, is_loss)
    finally:
        with suppress(OSError, CancelledError):
            client.close()


def _check_workers(client: Any) -> None:
    try:
        client.wait_for_workers(1, PATIENCE)
    except TimeoutError:
        raise SetupError("the Dask scheduler has no workers") from None
    own = version("deckhands")
    for worker, theirs in client.run(version, "deckhands", on_error="return").items():
        if theirs != own:
            has = f"version {printable(theirs)}" if isinstance(theirs, str) else "none"
            raise SetupError(f"the worker {quoted(worker)} needs Deckhands {own}, and has {has}")
