"""The editor's drafts in SQL. Each change is a commit of its own."""

from datetime import UTC, datetime

from sqlalchemy import Executable, Update, delete, func, insert, or_, select, update

from deckhands.service.store import StoredDraft
from deckhands.storage.schema import drafts, in_utc
from deckhands.storage.store import SqlStore


class SqlDrafts:
    """The service's `DraftStore`."""

    def __init__(self, store: SqlStore) -> None:
        self._store = store

    async def find(self, token_hash: str) -> StoredDraft | None:
        query = select(*(drafts.c[name] for name in StoredDraft._fields)).where(
            or_(drafts.c.owner_hash == token_hash, drafts.c.share_hash == token_hash)
        )
        if (row := await self._store.read(lambda sql: sql.execute(query).one_or_none())) is None:
            return None
        found = StoredDraft(*row)
        return found._replace(changed_at=in_utc(found.changed_at), used_at=in_utc(found.used_at))

    async def blocks_in_use(self) -> int:
        return (
            await self._store.read(lambda sql: sql.scalar(select(func.sum(drafts.c.blocks)))) or 0
        )

    async def add(self, owner_hash: str, game: str, data: str, blocks: int) -> None:
        now = datetime.now(UTC)
        row = {"owner_hash": owner_hash, "game": game, "data": data, "blocks": blocks}
        await self._change(insert(drafts).values(**row, revision=1, changed_at=now, used_at=now))

    async def save(self, owner_hash: str, follows: int, data: str, blocks: int) -> bool:
        now = datetime.now(UTC)
        return await self._change(
            _update(owner_hash)
            .where(drafts.c.revision == follows)
            .values(data=data, blocks=blocks, revision=follows + 1, changed_at=now, used_at=now)
        )

    async def mark_as_used(self, owner_hash: str) -> None:
        await self._change(_update(owner_hash).values(used_at=datetime.now(UTC)))

    async def share(self, owner_hash: str, salt: str, share_hash: str) -> None:
        unshared = _update(owner_hash).where(drafts.c.share_hash.is_(None))
        await self._change(unshared.values(share_salt=salt, share_hash=share_hash))

    async def revoke(self, owner_hash: str, new_owner_hash: str) -> bool:
        return await self._change(
            _update(owner_hash).values(owner_hash=new_owner_hash, share_salt=None, share_hash=None)
        )

    async def remove(self, owner_hash: str) -> None:
        await self._change(delete(drafts).where(drafts.c.owner_hash == owner_hash))

    async def _change(self, statement: Executable) -> bool:
        """Whether it changed a row."""
        return await self._store.transact(lambda sql: sql.execute(statement).rowcount == 1)


def _update(owner_hash: str) -> Update:
    return update(drafts).where(drafts.c.owner_hash == owner_hash)
