"""The editor's drafts, each with a private link and perhaps a shared one."""

import sqlalchemy as sa
from alembic import op

revision = "004"
down_revision = "003"


def upgrade() -> None:
    op.create_table(
        "drafts",
        sa.Column("owner_hash", sa.String(64), primary_key=True),
        sa.Column("share_hash", sa.String(64)),
        sa.Column("share_salt", sa.String(32)),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("blocks", sa.Integer, nullable=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("used_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_index("drafts_by_share_hash", "drafts", ["share_hash"], unique=True)
    op.create_index("drafts_by_age", "drafts", ["used_at"])
    op.create_index("drafts_by_size", "drafts", ["blocks"])
