"""All the tables of a server: opens new ones, and brings stored ones into memory."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Final, TypeVar

from deckhands.core.record import Record
from deckhands.logs import log_event
from deckhands.protocol.bodies import OpenTable
from deckhands.protocol.refusals import RefusedError
from deckhands.server.bot_runner import BotRunner
from deckhands.server.limits import Limits
from deckhands.server.room import Room, Surroundings
from deckhands.server.stalls import Stalls
from deckhands.storage.errors import ConflictError, StorageError, UnreadableError
from deckhands.storage.store import Store
from deckhands.table.codes import new_code, tidy_code
from deckhands.table.ledger import Ledger
from deckhands.table.saving import Saved
from deckhands.table.table import Table

T = TypeVar("T")

_CODES_TRIED: Final = 20


class Hall:
    """`seed` and the clocks are for tests. Live tables use the system's randomness."""

    def __init__(
        self,
        store: Store,
        limits: Limits,
        seed: int | None = None,
        clock: Callable[[], float] = time.monotonic,
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        self.store = store
        self.limits = limits
        self.clock = clock
        self.rooms: dict[str, Room] = {}
        self._seed = seed
        self.stalls = Stalls(wall_clock)
        self._bots = BotRunner(clock)
        self._around = Surroundings(
            store, self._bots, self.stalls, clock, limits.idle, self._forget
        )
        self._loading: dict[str, asyncio.Task[Room]] = {}

    async def open_table(self, wish: OpenTable, token: str) -> str:
        """Returns its code. It is not loaded yet, since that code may lead to another process."""
        self._make_room()
        ledger = Ledger(label=secrets.token_hex(4))
        table = Table(Saved(ledger), self.clock(), self.limits, self._seed)
        table.open(token, wish, self.clock())
        change = table.unsaved()
        assert change is not None
        for code in (new_code() for _ in range(_CODES_TRIED)):
            try:
                await self.store.write(code, 0, change)
            except ConflictError:
                continue
            except StorageError:
                raise RefusedError("not_saved", "the server cannot save just now") from None
            log_event("table_opened", "A table was opened.", table=ledger.label)
            return code
        raise RefusedError("full", "this server has run out of table codes")

    async def room(self, typed: str) -> Room:
        code = tidy_code(typed)
        if code is None:
            raise _no_such_table()
        if code in self.rooms:
            return self.rooms[code]
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def admit(self, typed: str, check: Callable[[Room, float], object]) -> Room:
        """`check` looks for a token, which another process may have given out a moment ago."""
        room = await self.room(typed)
        try:
            await room.ask(partial(check, room), changes=False)
        except RefusedError as error:
            if error.reason != "bad_token":
                raise
            room.close_if_behind((await _read(self.store.revisions([room.code]))).get(room.code))
            await (room := await self.room(typed)).ask(partial(check, room), changes=False)
        return room

    async def ended_match(self, code: str, number: int) -> Record | None:
        return await _read(self.store.ended_match(code, number))

    def wake_rooms(self) -> None:
        for room in self.rooms.values():
            room.wake()

    async def store_sightings(self) -> None:
        """So that those who were here a moment ago are dealt in after a restart too."""
        seen = {
            code: room.table.seconds_since_seen(self.clock()) for code, room in self.rooms.items()
        }
        if seen:
            with suppress(StorageError):
                await self.store.note_sightings(seen)

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await self.store_sightings()
        await asyncio.gather(*(room.finish() for room in list(self.rooms.values())))
        self._bots.close()
        await self.store.close()

    async def _load(self, code: str) -> Room:
        try:
            self._idle_room_if_full()  # before the table is taken from a process that has room
            stored = await _read(self.store.take_table(code))
        finally:
            del self._loading[code]
        if stored is None:
            raise _no_such_table()
        self._make_room()
        saved, revision = stored
        table = Table(saved, self.clock(), self.limits, self._seed)
        self.rooms[code] = Room(code, table, revision, self._around)
        log_event("table_loaded", "A table came into memory.", table=saved.ledger.label)
        return self.rooms[code]

    def _make_room(self) -> None:
        if (idle := self._idle_room_if_full()) is not None:
            idle.close("the table was idle")

    def _idle_room_if_full(self) -> Room | None:
        most = self.limits.open_tables
        if len(self.rooms) < most:
            return None
        if (idle := next((room for room in self.rooms.values() if room.is_idle), None)) is None:
            raise RefusedError("unavailable", f"this server is full, with {most} tables open")
        return idle

    def _forget(self, room: Room) -> None:
        del self.rooms[room.code]


async def _read(reading: Awaitable[T]) -> T:
    try:
        return await reading
    except StorageError:
        raise RefusedError("unavailable", "the server cannot read its database") from None
    except UnreadableError as error:
        raise RefusedError("unreadable", str(error)) from None


def _no_such_table() -> RefusedError:
    return RefusedError("no_such_table", "no table has that code")
