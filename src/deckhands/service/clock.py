"""The service's clock, which also notices when the process has stalled."""

import asyncio
import time
from collections.abc import Callable
from typing import Final

STALL: Final = 1.0
"""Seconds. A wait as long as this, for the process or its store, restarts the tables' clocks."""


class Clock:
    """Tells the time, and counts stalls: spells when the process was frozen, swamped or asleep.

    Stalls go by the wall clock, because the monotonic one stops while a computer sleeps.
    """

    def __init__(
        self, now: Callable[[], float] = time.monotonic, wall: Callable[[], float] = time.time
    ) -> None:
        self.now = now
        self.wall = wall
        self._beat_at: float | None = None
        self._stalls = 0

    def stalls(self) -> int:
        """The number of stalls since `watch` began. The first call after a stall detects it."""
        if self._beat_at is not None:
            now = self.wall()
            self._stalls += now - self._beat_at > STALL
            self._beat_at = now
        return self._stalls

    async def watch(self, on_stall: Callable[[], None]) -> None:
        self._beat_at, told = self.wall(), self._stalls
        while True:
            await asyncio.sleep(STALL / 4)
            if told != (told := self.stalls()):
                on_stall()
