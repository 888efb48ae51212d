"""The queue of balance checks. Each runs in a subprocess, which is killed when its reply ends."""

import asyncio
import subprocess
import sys
from contextlib import suppress
from typing import Final

from deckhands.protocol.bodies import BalanceNews
from deckhands.protocol.refusals import RefusedError
from deckhands.service.limits import Limits
from deckhands.service.runner import WriteLines
from deckhands.text.message import message
from deckhands.text.wording import encode

_GRACE: Final = 20  # seconds past its limit, for a process to finish a game and write the report
_FEWEST_SECONDS: Final = 15  # for a check, however many wait: less would tell too little
_SECONDS_BETWEEN_PLACES: Final = 10  # a proxy closes a connection that stays silent
_CHUNK: Final = 2**16


class BalanceQueue:
    def __init__(self) -> None:
        self._checks: list[object] = []  # those at the head run, and the rest wait
        self._moved = asyncio.Event()

    async def run(self, request: bytes, language: str, limits: Limits, write: WriteLines) -> None:
        if len(self._checks) >= limits.balance_checks + limits.balance_queue:
            raise RefusedError("too_fast", message("lab-queue-full"))
        self._checks.append(check := object())
        try:
            await write(b"")  # so that the client knows that it is in the queue
            await self._wait_for_turn(check, limits, write)
            seconds = seconds_for_one(limits, len(self._checks))
            await _run_worker(request, language, limits.balance_games, seconds, write)
        finally:
            self._checks.remove(check)
            self._moved.set()
            self._moved = asyncio.Event()

    async def _wait_for_turn(self, check: object, limits: Limits, write: WriteLines) -> None:
        while (place := self._checks.index(check) + 1 - limits.balance_checks) > 0:
            moved = self._moved
            await write(encode(BalanceNews(place=place)) + b"\n")
            with suppress(TimeoutError):
                await asyncio.wait_for(moved.wait(), _SECONDS_BETWEEN_PLACES)


def seconds_for_one(limits: Limits, checks: int) -> float:
    """The time limit for one check. It shrinks while others wait, so that the queue moves."""
    whole, waiting = limits.balance_seconds, checks - limits.balance_checks
    return max(whole / (1 + max(0, waiting)), min(whole, _FEWEST_SECONDS))


async def _run_worker(
    request: bytes, language: str, games: int, seconds: float, write: WriteLines
) -> None:
    module = "deckhands.server.balance_worker"
    command = sys.executable, "-P", "-m", module, language, str(games), str(seconds)
    process = await asyncio.create_subprocess_exec(
        *command, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    assert process.stdin
    assert process.stdout
    try:
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(seconds + _GRACE):
                process.stdin.write(request)
                process.stdin.close()
                unfinished = b""  # a line that a death cuts short is never sent
                while chunk := await process.stdout.read(_CHUNK):
                    lines, end, unfinished = (unfinished + chunk).rpartition(b"\n")
                    await write(lines + end)
                await process.wait()
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()
    if process.returncode:
        news = BalanceNews(error=message("lab-check-failed"))
        await write(encode(news, language) + b"\n")
