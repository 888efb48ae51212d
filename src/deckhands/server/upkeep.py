"""What a server does by itself, for as long as it runs."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Final

from deckhands.logs import log_event, log_trouble
from deckhands.server.hall import Hall
from deckhands.storage.errors import StorageError

_SECONDS_BETWEEN_LOOKS: Final = 1.0
_SECONDS_BETWEEN_SIGHTINGS: Final = 30.0
_LONGEST_KEPT: Final = 36_500  # days; much longer would reach back past the calendar's start
_SECONDS_BETWEEN_SWEEPS: Final = 3600.0


def chores(hall: Hall, keep_days: int | None) -> list[Coroutine[None, None, None]]:
    """Each runs until it is cancelled."""

    def delete_tables(unused_since: datetime) -> Awaitable[int]:
        return hall.store.delete_tables(unused_since, in_use=list(hall.rooms))

    return [
        hall.stalls.watch(on_stall=hall.wake_rooms),
        _let_go_of_taken_tables(hall),
        _store_sightings(hall),
        _expire("drafts", hall.store.delete_drafts, hall.limits.draft_days),
        *([] if keep_days is None else [_expire("tables", delete_tables, keep_days)]),
    ]


async def _store_sightings(hall: Hall) -> None:
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_SIGHTINGS)
        await hall.store_sightings()


async def _let_go_of_taken_tables(hall: Hall) -> None:
    """Their players then connect again, and so join the others at the process that has them."""
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        if rooms := dict(hall.rooms):
            with suppress(StorageError):
                revisions = await hall.store.revisions(list(rooms))
                for code, room in rooms.items():
                    room.close_if_behind(revisions.get(code))


async def _expire(what: str, delete: Callable[[datetime], Awaitable[int]], days: int) -> None:
    while True:
        try:
            count = await delete(datetime.now(UTC) - timedelta(days=min(days, _LONGEST_KEPT)))
        except StorageError as error:
            log_trouble("expiry_failed", f"Old {what} could not be deleted.", cause=str(error))
        else:
            if count:
                log_event(f"{what}_expired", f"Old {what} were deleted.", count=count)
        await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)
