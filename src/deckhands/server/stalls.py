"""Notices that the server has stood still: frozen, asleep under a laptop's lid, or swamped."""

import asyncio
from collections.abc import Callable
from typing import Final

STALL: Final = 1.0
"""Seconds. A wait as long as this, for the server or its database, restarts the tables' clocks."""

_BETWEEN_BEATS: Final = STALL / 4


class Stalls:
    """It goes by the wall clock, because the monotonic one stops while a computer sleeps."""

    def __init__(self, wall_clock: Callable[[], float]) -> None:
        self.wall_clock = wall_clock
        self._beat_at: float | None = None
        self._count = 0

    def count(self) -> int:
        """How many there have been. Whatever runs first after one finds it here."""
        if self._beat_at is not None:
            now = self.wall_clock()
            self._count += now - self._beat_at > STALL
            self._beat_at = now
        return self._count

    async def watch(self, on_stall: Callable[[], None]) -> None:
        self._beat_at, told = self.wall_clock(), self._count
        while True:
            await asyncio.sleep(_BETWEEN_BEATS)
            if told != (told := self.count()):
                on_stall()
