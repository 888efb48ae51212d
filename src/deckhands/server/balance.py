"""Checks of a pack's balance. Each has its own process, which ends with its reply."""

import asyncio
import subprocess
import sys
from contextlib import suppress
from typing import Final

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from deckhands.protocol.bodies import BalanceNews
from deckhands.protocol.codec import encode
from deckhands.protocol.refusals import RefusedError
from deckhands.server.exchange import refusal_reply
from deckhands.server.limits import Limits

_GRACE: Final = 20  # seconds past its limit, for a process to finish a game and write the report
_FEWEST_SECONDS: Final = 15  # for a check, however many wait: less would tell too little
_SECONDS_BETWEEN_PLACES: Final = 10  # a proxy closes a connection that stays silent
_CHUNK: Final = 2**16
# Neither this server nor a proxy may hold the news back to compress it.
_HEADERS: Final = [
    (b"content-type", b"application/x-ndjson"),
    (b"content-encoding", b"identity"),
    (b"x-accel-buffering", b"no"),
]


class Checks:
    """Those at the head of the `line` run, and the rest wait their turn."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.line: list[CheckReply] = []
        self._moved = asyncio.Event()

    def place_of(self, check: "CheckReply") -> int:
        """Among those that wait, from 1. It is 0 for one that may run."""
        return max(0, self.line.index(check) + 1 - self.limits.balance_checks)

    def seconds_for_one(self) -> float:
        """While others wait, the time is shared out, so that the line moves."""
        whole, waiting = self.limits.balance_seconds, len(self.line) - self.limits.balance_checks
        return max(whole / (1 + max(0, waiting)), min(whole, _FEWEST_SECONDS))

    def leave(self, check: "CheckReply") -> None:
        self.line.remove(check)
        self._moved.set()
        self._moved = asyncio.Event()

    async def wait_for_a_move(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._moved.wait(), _SECONDS_BETWEEN_PLACES)


class CheckReply(Response):
    def __init__(self, checks: Checks, toml: bytes) -> None:
        super().__init__()
        self._checks, self._toml = checks, toml

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        checks, limits = self._checks, self._checks.limits
        if len(checks.line) >= limits.balance_checks + limits.balance_queue:
            text = "too many packs are waiting to be checked: try again in a few minutes"
            await refusal_reply(RefusedError("too_fast", text))(scope, receive, send)
            return
        checks.line.append(self)
        tasks = [asyncio.create_task(self._relay(send)), asyncio.ensure_future(receive())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            checks.leave(self)
        for task in done:
            with suppress(TimeoutError):  # the client has stopped reading
                task.result()

    async def _relay(self, send: Send) -> None:
        async def write(content: bytes, more: bool = True) -> None:
            async with asyncio.timeout(_GRACE):
                await send({"type": "http.response.body", "body": content, "more_body": more})

        checks = self._checks
        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        while place := checks.place_of(self):
            await write(encode(BalanceNews(place=place)) + b"\n")
            if place == checks.place_of(self):
                await checks.wait_for_a_move()
        seconds = checks.seconds_for_one()
        arguments = str(checks.limits.balance_games), str(seconds)
        command = sys.executable, "-P", "-m", "deckhands.server.balance_worker", *arguments
        process = await asyncio.create_subprocess_exec(
            *command, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert process.stdin
        assert process.stdout
        try:
            with suppress(TimeoutError, ConnectionError):
                async with asyncio.timeout(seconds + _GRACE):
                    process.stdin.write(self._toml)
                    process.stdin.close()
                    while chunk := await process.stdout.read(_CHUNK):
                        await write(chunk)
                    await process.wait()
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()
        if process.returncode:
            why = "the check failed, perhaps for want of time or memory: try deckhands lab"
            await write(b"\n" + encode(BalanceNews(error=why)) + b"\n")
        await write(b"", more=False)
