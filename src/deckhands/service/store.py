"""What the service needs of a store: whether that is SQL, files or a browser's IndexedDB."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple, Protocol

from deckhands.core.errors import DeckhandsError
from deckhands.core.record import Record
from deckhands.protocol.refusals import RefusedError
from deckhands.table.persistence import Change, SavedTable
from deckhands.text.message import Text, message


class StorageError(DeckhandsError):
    """The database cannot be opened, read or written just now."""

    def __init__(self, cause: str, advice: Text = "") -> None:
        """`advice` is for players who can mend it themselves. The cause is only for the log."""
        super().__init__(cause)
        self.advice = advice


class ConflictError(StorageError):
    """The stored table may not be the one in memory, and must be read again."""


class UnreadableError(DeckhandsError):
    """Stored data is damaged, or comes from a later version. It is left as it is."""


class StoredDraft(NamedTuple):
    owner_hash: str
    share_salt: str | None
    game: str
    data: str
    blocks: int
    revision: int
    changed_at: datetime
    used_at: datetime


class Store(ABC):
    """Loads and saves tables. Any method may raise `StorageError`, and a read `UnreadableError`."""

    @abstractmethod
    async def take_table(self, code: str) -> tuple[SavedTable, int] | None:
        """Reads a table with its revision, and claims it from any other process that has it."""

    @abstractmethod
    async def write(self, code: str, follows: int, change: Change) -> None:
        """Returns once saved. Raises `ConflictError` unless `follows` is the stored revision."""

    async def ended_match(self, code: str, number: int) -> Record | None:
        return None

    async def revisions(self, codes: Sequence[str]) -> Mapping[str, int] | None:
        """The revision of each table that still exists. None if no other process can write."""
        return None

    async def note_last_seen(self, seconds_ago: Mapping[str, Mapping[int, float]]) -> None:
        """Saves when each table's devices were last seen, so that presence outlasts a restart."""
        return


class DraftStore(Protocol):
    """Keeps the editor's drafts, under the hashes of their links' secrets."""

    async def find(self, token_hash: str) -> StoredDraft | None: ...

    async def blocks_in_use(self) -> int: ...

    async def add(self, owner_hash: str, game: str, data: str, blocks: int) -> None: ...

    async def save(self, owner_hash: str, follows: int, data: str, blocks: int) -> bool:
        """Returns False, and writes nothing, unless `follows` is the stored revision."""

    async def mark_as_used(self, owner_hash: str) -> None: ...

    async def share(self, owner_hash: str, salt: str, share_hash: str) -> None:
        """A draft that is shared already keeps the link that it has."""

    async def revoke(self, owner_hash: str, new_owner_hash: str) -> bool:
        """Revokes the shared link, and the private one too if the new hash differs."""

    async def remove(self, owner_hash: str) -> None: ...


@contextmanager
def refusing_failed_reads() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise RefusedError("unavailable", error.advice or message("server-cannot-read")) from None
    except UnreadableError as error:
        raise RefusedError("unreadable", error.text) from None


@contextmanager
def refusing_failed_writes() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise RefusedError("not_saved", error.advice or message("server-cannot-save")) from None
