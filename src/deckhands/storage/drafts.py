"""The SQL for the editor's drafts. The caller owns the transaction."""

from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, or_, select, update

from deckhands.storage.schema import drafts, in_utc


class StoredDraft(NamedTuple):
    owner_hash: str
    share_salt: str | None
    game: str
    data: str
    blocks: int
    revision: int
    changed_at: datetime
    used_at: datetime


def find(connection: Connection, token_hash: str) -> StoredDraft | None:
    """By the secret of either of its links."""
    query = select(*(drafts.c[name] for name in StoredDraft._fields)).where(
        or_(drafts.c.owner_hash == token_hash, drafts.c.share_hash == token_hash)
    )
    if (row := connection.execute(query).one_or_none()) is None:
        return None
    found = StoredDraft(*row)
    return found._replace(changed_at=in_utc(found.changed_at), used_at=in_utc(found.used_at))


def blocks_in_use(connection: Connection) -> int:
    return connection.scalar(select(func.sum(drafts.c.blocks))) or 0


def add(connection: Connection, owner_hash: str, game: str, data: str, blocks: int) -> None:
    now = datetime.now(UTC)
    row = {"owner_hash": owner_hash, "game": game, "data": data, "blocks": blocks}
    connection.execute(insert(drafts).values(**row, revision=1, changed_at=now, used_at=now))


def save(connection: Connection, owner_hash: str, follows: int, data: str, blocks: int) -> bool:
    """False, with nothing written, unless the stored revision is the one that this follows."""
    now = datetime.now(UTC)
    statement = (
        update(drafts)
        .where(drafts.c.owner_hash == owner_hash, drafts.c.revision == follows)
        .values(data=data, blocks=blocks, revision=follows + 1, changed_at=now, used_at=now)
    )
    return connection.execute(statement).rowcount == 1


def mark_as_used(connection: Connection, owner_hash: str) -> None:
    mine = drafts.c.owner_hash == owner_hash
    connection.execute(update(drafts).where(mine).values(used_at=datetime.now(UTC)))


def share(connection: Connection, owner_hash: str, salt: str, share_hash: str) -> None:
    """A draft that is shared already keeps the link that it has."""
    unshared = drafts.c.owner_hash == owner_hash, drafts.c.share_hash.is_(None)
    connection.execute(
        update(drafts).where(*unshared).values(share_salt=salt, share_hash=share_hash)
    )


def revoke(connection: Connection, owner_hash: str, new_owner_hash: str) -> bool:
    """Ends the shared link, and the private one too if the new hash is another."""
    statement = (
        update(drafts)
        .where(drafts.c.owner_hash == owner_hash)
        .values(owner_hash=new_owner_hash, share_salt=None, share_hash=None)
    )
    return connection.execute(statement).rowcount == 1


def remove(connection: Connection, owner_hash: str) -> None:
    connection.execute(delete(drafts).where(drafts.c.owner_hash == owner_hash))
