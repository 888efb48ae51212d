"""A worker process as the server sees it: calls go in, and their results or its death come out."""

import asyncio
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final, NamedTuple, TypeVar

from deckhands.logs import log_is_json, log_trouble
from deckhands.protocol.refusals import RefusedError
from deckhands.server.worker_main import HEADER

T = TypeVar("T")

_PROGRAM: Final = "deckhands.server.worker_main"
_SECONDS_TO_START: Final = 60.0
_SECONDS_BETWEEN_STARTS: Final = 2.0  # while they fail


class WorkerLostError(Exception):
    def __init__(self, had_begun: bool) -> None:
        self.had_begun = had_begun  # if not, this call is not what killed it


class _Call(NamedTuple):
    result: asyncio.Future[Any]
    seconds: float


class Worker:
    """One process, from its start to its death. It makes one call at a time, in order.

    Calls do not wait for each other's results, so a busy loop never leaves the process idle.
    `module` is imported before the process lowers its priority by `niceness`.
    """

    def __init__(self, name: str, module: str, niceness: int) -> None:
        self.is_lost = False
        self._name = name
        self._calls: deque[_Call] = deque()
        self._is_ready = False
        self._requests: asyncio.StreamWriter | None = None
        self._unsent = b""  # until the process has started
        self._patience = asyncio.timeout(_SECONDS_TO_START)
        self._life = asyncio.create_task(self._live(module, niceness))

    async def call(self, work: Callable[[], T], seconds: float) -> T:
        """`work` is pickled. If it takes longer than `seconds`, the process is killed."""
        if self.is_lost:
            raise WorkerLostError(had_begun=False)
        request = pickle.dumps((work, seconds))
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._calls.append(_Call(result, seconds))
        if self._requests is None:
            self._unsent += request
        elif not self._requests.is_closing():
            self._requests.write(request)
        if self._is_ready and len(self._calls) == 1 and not self._patience.expired():
            self._time_the_next_call()
        return await result

    async def close(self) -> None:
        if not self.is_lost:
            self._life.cancel()
        await asyncio.wait([self._life])
        self.is_lost = True  # in case it was cancelled before it began
        self._fail_the_calls()

    async def _live(self, module: str, niceness: int) -> None:
        arguments = module, str(niceness), "json" if log_is_json() else "text"
        process = None
        try:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", _PROGRAM, *arguments),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
            )
            async with self._patience:
                await self._take_replies(process)
        except (OSError, EOFError, RuntimeError) as error:  # uvloop's, for a closed pipe
            cause = "hung" if isinstance(error, TimeoutError) else "ended"
            cause = cause if self._is_ready else "did not start"
            text = "A worker process was lost, and will be replaced."
            log_trouble("worker_lost", text, worker=self._name, cause=cause)
            self._requests = None
            if not self._is_ready:
                await asyncio.sleep(_SECONDS_BETWEEN_STARTS)
        finally:
            self.is_lost = True
            if process is not None:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.communicate()
            self._fail_the_calls()

    async def _take_replies(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin
        assert process.stdout
        self._requests, replies = process.stdin, process.stdout
        self._requests.write(self._unsent)
        self._unsent = b""
        await replies.readexactly(HEADER.size)
        self._is_ready = True
        while True:
            self._time_the_next_call()
            (size,) = HEADER.unpack(await replies.readexactly(HEADER.size))
            outcome = pickle.loads(await replies.readexactly(size))
            if (result := self._calls.popleft().result).cancelled():
                continue
            if isinstance(outcome, RefusedError):
                result.set_exception(outcome)
            else:
                result.set_result(outcome)

    def _time_the_next_call(self) -> None:
        now = asyncio.get_running_loop().time()
        self._patience.reschedule(now + self._calls[0].seconds if self._calls else None)

    def _fail_the_calls(self) -> None:
        for place, call in enumerate(self._calls):
            if not call.result.done():
                call.result.set_exception(WorkerLostError(self._is_ready and place == 0))
        self._calls.clear()
