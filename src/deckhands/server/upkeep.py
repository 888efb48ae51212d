"""What a server does by itself, for as long as it runs."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Final

from deckhands.core.logbook import log_event, log_trouble
from deckhands.server.hall import Hall
from deckhands.storage.errors import StorageError

_SECONDS_BETWEEN_LOOKS: Final = 1.0
_SECONDS_BETWEEN_SWEEPS: Final = 3600.0


async def let_go_of_taken_tables(hall: Hall) -> None:
    """Their players then connect again, and so join the others at the process that has them."""
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        if rooms := dict(hall.rooms):
            with suppress(StorageError):
                revisions = await hall.store.revisions(list(rooms))
                for code, room in rooms.items():
                    room.close_if_behind(revisions.get(code))


async def delete_old_tables(hall: Hall, keep_days: int) -> None:
    while True:
        since = datetime.now(UTC) - timedelta(days=keep_days)
        try:
            count = await hall.store.delete_tables(since, in_use=list(hall.rooms))
        except StorageError as error:
            log_trouble("expiry_failed", "Old tables could not be deleted.", cause=str(error))
        else:
            if count:
                log_event("tables_expired", "Old tables were deleted.", count=count)
        await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)
