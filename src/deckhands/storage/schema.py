"""The SQL tables as they are now. A change here needs a migration, and a test compares the two."""

from datetime import UTC, datetime
from typing import Final

from sqlalchemy import (
    BigInteger,
    Column,
    DateTime,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata: Final = MetaData()


def in_utc(moment: datetime) -> datetime:
    """Puts a time from the database in UTC, since SQLite keeps no time zone."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


tables: Final = Table(
    "tables",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("revision", BigInteger, nullable=False),  # a write must name the one that it follows
    Column("ledger", Text, nullable=False),  # its `TableData`, as JSON
    Column("changed_at", DateTime(timezone=True), nullable=False),
    Column("pack", String(64), ForeignKey("packs.digest")),  # null: SQLite 3.34 cannot drop it
    Column("last_seen", Text),  # JSON: a Unix time for each device. It needs no revision.
    Index("tables_by_age", "changed_at"),
)

packs: Final = Table(
    "packs",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("data", Text, nullable=False),
)

table_packs: Final = Table(
    "table_packs",  # those that a table has chosen, so that expiry keeps them
    metadata,
    Column("code", String(16), ForeignKey("tables.code"), primary_key=True),
    Column("game", String(64), primary_key=True),
    Column("pack", String(64), ForeignKey("packs.digest"), nullable=False),
    Index("table_packs_by_pack", "pack"),
)

matches: Final = Table(
    "matches",
    metadata,
    Column("code", String(16), ForeignKey("tables.code"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("game", String(64), nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("pack", String(64), ForeignKey("packs.digest"), nullable=False),
    Column("seats", Text, nullable=False),
    Column("began_at", DateTime(timezone=True), nullable=False),
    # Null while the match lasts.
    Column("outcome", String(16)),
    Column("names", Text),
    Column("played_by", Text),
    Index("matches_by_pack", "pack"),
)

moves: Final = Table(
    "moves",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("match", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("text", Text, nullable=False),
    ForeignKeyConstraint(["code", "match"], ["matches.code", "matches.number"]),
    sqlite_with_rowid=False,
)

drafts: Final = Table(
    "drafts",
    metadata,
    Column("owner_hash", String(64), primary_key=True),  # of the private link's secret
    # Null while it is not shared. The secret is made from the private one and the salt.
    Column("share_hash", String(64)),
    Column("share_salt", String(32)),
    Column("game", String(64), nullable=False),
    Column("blocks", Integer, nullable=False),  # its size, as the limits count it
    Column("revision", BigInteger, nullable=False),
    Column("changed_at", DateTime(timezone=True), nullable=False),
    Column("used_at", DateTime(timezone=True), nullable=False),
    Column("data", Text, nullable=False),
    Index("drafts_by_share_hash", "share_hash", unique=True),
    Index("drafts_by_age", "used_at"),
    Index("drafts_by_size", "blocks"),  # so that adding up their sizes reads no draft
)

pulse: Final = Table(
    "pulse",  # one row, written to see whether writing works
    metadata,
    Column("id", Integer, primary_key=True),
    Column("beats", BigInteger, nullable=False),
)
