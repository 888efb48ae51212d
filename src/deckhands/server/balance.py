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
_CHUNK: Final = 2**16
# Neither this server nor a proxy may hold the news back to compress it.
_HEADERS: Final = [
    (b"content-type", b"application/x-ndjson"),
    (b"content-encoding", b"identity"),
    (b"x-accel-buffering", b"no"),
]


class Checks:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.running = 0


class CheckReply(Response):
    def __init__(self, checks: Checks, toml: bytes) -> None:
        super().__init__()
        self._checks, self._toml = checks, toml

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        checks = self._checks
        if checks.running >= checks.limits.balance_checks:
            busy = RefusedError("too_fast", "another pack is being checked: try again in a minute")
            await refusal_reply(busy)(scope, receive, send)
            return
        checks.running += 1
        tasks = [asyncio.create_task(self._relay(send)), asyncio.ensure_future(receive())]
        try:
            # The client may leave, or stop reading.
            patience = checks.limits.balance_seconds + 2 * _GRACE
            done, _ = await asyncio.wait(
                tasks, timeout=patience, return_when=asyncio.FIRST_COMPLETED
            )
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            checks.running -= 1
        for task in done:
            task.result()

    async def _relay(self, send: Send) -> None:
        async def write(content: bytes, more: bool = True) -> None:
            await send({"type": "http.response.body", "body": content, "more_body": more})

        limits = self._checks.limits
        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        arguments = str(limits.balance_games), str(limits.balance_seconds)
        command = sys.executable, "-P", "-m", "deckhands.server.balance_worker", *arguments
        process = await asyncio.create_subprocess_exec(
            *command, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert process.stdin
        assert process.stdout
        try:
            with suppress(TimeoutError, ConnectionError):
                async with asyncio.timeout(limits.balance_seconds + _GRACE):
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
