"""Background tasks: detecting stalls, unloading stale tables, saving presence, and expiry."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from datetime import UTC, datetime, timedelta
from typing import Final

from deckhands.logs import log_event, log_trouble
from deckhands.service.rooms import Rooms
from deckhands.service.service import Service
from deckhands.service.store import StorageError
from deckhands.storage.store import SqlStore

_SECONDS_BETWEEN_LAST_SEEN: Final = 30.0
_LONGEST_KEPT: Final = 36_500  # days; much longer would reach back past the calendar's start
_SECONDS_BETWEEN_SWEEPS: Final = 3600.0


def background_tasks(
    service: Service, store: SqlStore, keep_days: int | None
) -> list[Coroutine[None, None, None]]:
    """Each runs until it is cancelled."""
    rooms = service.rooms

    def delete_tables(unused_since: datetime) -> Awaitable[int]:
        return store.delete_tables(unused_since, in_use=list(rooms.loaded))

    return [
        service.clock.watch(on_stall=rooms.wake_all),
        rooms.watch_for_taken_tables(),
        _store_last_seen(rooms),
        _expire("drafts", store.delete_drafts, service.limits.draft_days),
        *([] if keep_days is None else [_expire("tables", delete_tables, keep_days)]),
    ]


async def _store_last_seen(rooms: Rooms) -> None:
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_LAST_SEEN)
        await rooms.store_last_seen()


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
