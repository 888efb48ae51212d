"""The static site's `Store`: tables as entries of text in the browser's IndexedDB.

docs/static-site.md lists the keys. Each tab has a service of its own, so a write names the
revision that it follows, as it does among several servers.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Protocol

import msgspec
from msgspec.structs import replace

from deckhands.core.record import RULES_VERSION, Record
from deckhands.service.saved_tables import StoredMatch, ended_match, saved_table
from deckhands.service.store import ConflictError, StorageError, Store
from deckhands.table.persistence import Change, Ending, SavedTable, digest, pack_json
from deckhands.text.message import message


class Database(Protocol):
    """web/standalone/database.js, with entries as a JSON object. Keys leave their `prefix` out."""

    async def read(self, prefix: str) -> str: ...

    async def write(self, prefix: str, follows: int, entries: str) -> bool:
        """Raises the entry `revision` by one. Writes nothing unless that was `follows`."""


class BrowserStore(Store):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def take_table(self, code: str) -> tuple[SavedTable, int] | None:
        while "data" in (entries := await self._read(f"tables/{code}/")):
            saved = saved_table(entries["data"], _Parts(entries))
            revision = int(entries["revision"])
            try:
                if await self._write(code, revision, {}):
                    return saved, revision + 1
            except StorageError:  # with no room to claim it, its records can still be saved
                return saved, revision
        return None

    async def write(self, code: str, follows: int, change: Change) -> None:
        if not await self._write(code, follows, dict(_entries_of(change))):
            raise ConflictError("the table has been changed in another tab")

    async def ended_match(self, code: str, number: int) -> Record | None:
        return ended_match(number, _Parts(await self._read(f"tables/{code}/")))

    async def revisions(self, codes: Sequence[str]) -> dict[str, int]:
        found = {code: await self._read(f"tables/{code}/revision") for code in codes}
        return {code: int(entries[""]) for code, entries in found.items() if entries}

    async def _read(self, prefix: str) -> dict[str, str]:
        with _explaining_failures():
            text = await self._database.read(prefix)
        return msgspec.json.decode(text, type=dict[str, str])

    async def _write(self, code: str, follows: int, entries: Mapping[str, str]) -> bool:
        with _explaining_failures():
            return await self._database.write(f"tables/{code}/", follows, _json(entries))


@contextmanager
def _explaining_failures() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Pyodide's, round the browser's own
        is_full = getattr(error, "name", "") == "QuotaExceededError"
        advice = message("web-device-full" if is_full else "web-device-refused")
        raise StorageError(str(error), advice) from None


def _entries_of(change: Change) -> Iterator[tuple[str, str]]:
    key, packs = f"matches/{change.match}", [*filter(None, change.packs.values())]
    yield "data", change.data.decode()
    if change.beginning is not None:
        match, now = change.beginning.match, datetime.now(UTC)
        packs.append(match.pack)
        stored = StoredMatch(match.game.id, RULES_VERSION, digest(match.pack), match.seats, now)
        yield key, _json(stored)
    if change.moves:
        yield f"{key}/moves/{change.first_move:07}", _json(change.moves)
    if change.ending is not None:
        yield f"{key}/ending", _json(change.ending)
    for pack in packs:
        yield f"packs/{digest(pack)}", pack_json(pack).decode()


@dataclass(frozen=True)
class _Parts:
    """A table's `StoredParts`."""

    entries: Mapping[str, str]

    def match(self, number: int) -> StoredMatch | None:
        if (key := f"matches/{number}") not in self.entries:
            return None
        runs = sorted(one for one in self.entries if one.startswith(f"{key}/moves/"))
        moves = (msgspec.json.decode(self.entries[run], type=list[str]) for run in runs)
        stored = msgspec.json.decode(self.entries[key], type=StoredMatch)
        stored = replace(stored, moves=tuple(move for run in moves for move in run))
        if (text := self.entries.get(f"{key}/ending")) is None:
            return stored
        end = msgspec.json.decode(text, type=Ending)
        return replace(stored, outcome=end.outcome, names=end.names, played_by=end.played_by)

    def pack(self, digest: str) -> str | None:
        return self.entries.get(f"packs/{digest}")


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
