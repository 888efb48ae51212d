"""The tables that are in memory: opening new ones, loading stored ones, and unloading them."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Final

from deckhands.logs import log_event
from deckhands.protocol.bodies import OpenTable
from deckhands.protocol.refusals import RefusedError
from deckhands.service.clock import Clock
from deckhands.service.limits import Limits
from deckhands.service.room import Room, RoomContext
from deckhands.service.runner import Runner
from deckhands.service.store import (
    ConflictError,
    StorageError,
    Store,
    refusing_failed_reads,
    refusing_failed_writes,
)
from deckhands.table.codes import new_code, tidy_code
from deckhands.table.persistence import SavedTable, TableData
from deckhands.table.table import Table
from deckhands.text.message import message

_CODES_TRIED: Final = 20
_SECONDS_BETWEEN_LOOKS: Final = 1.0


class Rooms:
    def __init__(
        self,
        store: Store,
        runner: Runner,
        clock: Clock,
        limits: Limits,
        seed: int | None,
        unhurried: bool,
    ) -> None:
        self.loaded: dict[str, Room] = {}
        self._store, self._clock, self._limits = store, clock, limits
        self._seed, self._unhurried = seed, unhurried
        self._context = RoomContext(store, runner, clock, limits.idle, self._forget)
        self._loading: dict[str, asyncio.Task[Room]] = {}

    async def open_table(self, wish: OpenTable, token: str) -> str:
        """Returns the new table's code. It is not loaded yet, as another process may serve it."""
        self._make_room()
        data = TableData(label=secrets.token_hex(4))
        table = self._table(SavedTable(data))
        table.open(token, wish, self._clock.now())
        change = table.unsaved()
        assert change is not None
        for code in (new_code() for _ in range(_CODES_TRIED)):
            with refusing_failed_writes(), suppress(ConflictError):
                await self._store.write(code, 0, change)
                log_event("table_opened", "A table was opened.", table=data.label)
                return code
        raise RefusedError("full", message("server-no-codes"))

    async def find(self, typed: str) -> Room:
        """The room for a code as a person typed it. It is loaded if need be."""
        code = tidy_code(typed)
        if code is None:
            raise _no_such_table()
        if code in self.loaded:
            return self.loaded[code]
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def enter(self, typed: str, show_token: Callable[[Room], Awaitable[object]]) -> Room:
        """An unknown token gets a second try, since another process may just have given it out."""
        try:
            await show_token(room := await self.find(typed))
        except RefusedError as error:
            if error.reason != "bad_token":
                raise
            with refusing_failed_reads():
                await self._close_stale([room])
            await show_token(room := await self.find(typed))
        return room

    async def let_go_of_taken_tables(self) -> None:
        """Closes rooms that another process or tab has claimed, and tells their players."""
        if loaded := list(self.loaded.values()):
            with suppress(StorageError):
                await self._close_stale(loaded)

    async def watch_for_taken_tables(self) -> None:
        """Runs until it is cancelled."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            await self.let_go_of_taken_tables()

    async def _close_stale(self, rooms: Sequence[Room]) -> None:
        revisions = await self._store.revisions([room.code for room in rooms])
        if revisions is not None:
            for room in rooms:
                room.close_if_behind(revisions.get(room.code))

    def wake_all(self) -> None:
        for room in self.loaded.values():
            room.wake()

    async def store_last_seen(self) -> None:
        """Saves when devices were last seen, so that their people are dealt in after a restart."""
        if seen := {code: room.seconds_since_seen() for code, room in self.loaded.items()}:
            with suppress(StorageError):
                await self._store.note_last_seen(seen)

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await self.store_last_seen()
        await asyncio.gather(*(room.finish() for room in list(self.loaded.values())))

    async def _load(self, code: str) -> Room:
        try:
            self._idle_room_if_full()  # before the table is taken from a process that has room
            with refusing_failed_reads():
                stored = await self._store.take_table(code)
        finally:
            del self._loading[code]
        if stored is None:
            raise _no_such_table()
        self._make_room()
        saved, revision = stored
        self.loaded[code] = Room(code, self._table(saved), revision, self._context)
        log_event("table_loaded", "A table came into memory.", table=saved.data.label)
        return self.loaded[code]

    def _table(self, saved: SavedTable) -> Table:
        return Table(saved, self._clock.now(), self._limits, self._seed, self._unhurried)

    def _make_room(self) -> None:
        if (idle := self._idle_room_if_full()) is not None:
            idle.close(message("server-table-idle"))

    def _idle_room_if_full(self) -> Room | None:
        most = self._limits.open_tables
        if len(self.loaded) < most:
            return None
        if (idle := next((room for room in self.loaded.values() if room.is_idle), None)) is None:
            raise RefusedError("unavailable", message("server-full", most=most))
        return idle

    def _forget(self, room: Room) -> None:
        del self.loaded[room.code]


def _no_such_table() -> RefusedError:
    return RefusedError("no_such_table", message("refusal-no-such-table"))
