"""A table refers to the pack that it last chose, so that packs which none uses can be deleted."""

import sqlalchemy as sa
from alembic import op

revision = "002"
down_revision = "001"


def upgrade() -> None:
    # Alembic would add the key in a second statement, which SQLite lacks.
    op.execute("ALTER TABLE tables ADD COLUMN pack VARCHAR(64) REFERENCES packs (digest)")
    op.execute(
        sa.text(
            "UPDATE tables SET pack ="
            " (SELECT min(digest) FROM packs WHERE tables.ledger LIKE '%' || digest || '%')"
        )
    )
