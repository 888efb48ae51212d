"""A table keeps a pack for each game, and when its devices were last seen. Expiry has an index."""

import json

import sqlalchemy as sa
from alembic import op

revision = "003"
down_revision = "002"


def upgrade() -> None:
    table_packs = op.create_table(
        "table_packs",
        sa.Column("code", sa.String(16), sa.ForeignKey("tables.code"), primary_key=True),
        sa.Column("game", sa.String(64), primary_key=True),
        sa.Column("pack", sa.String(64), sa.ForeignKey("packs.digest"), nullable=False),
    )
    connection = op.get_bind()
    rewrite = sa.text("UPDATE tables SET ledger = :ledger WHERE code = :code")
    with_packs = sa.text("SELECT code, ledger, pack FROM tables WHERE pack IS NOT NULL")
    for code, text, pack in connection.execute(with_packs).all():
        try:
            ledger = json.loads(text)
            game, digest = ledger["settings"]["game"], ledger.pop("pack")
        except (ValueError, LookupError, TypeError):
            game = ""  # the ledger is damaged: it stays as it is, and so does its pack
        else:
            if digest is None:
                continue
            ledger["packs"] = {game: {"digest": digest}}
            connection.execute(rewrite, {"code": code, "ledger": json.dumps(ledger)})
        connection.execute(table_packs.insert().values(code=code, game=game, pack=pack))
    op.execute("UPDATE tables SET pack = NULL")
    op.add_column("tables", sa.Column("last_seen", sa.Text))
    op.create_index("tables_by_age", "tables", ["changed_at"])
    op.create_index("matches_by_pack", "matches", ["pack"])
    op.create_index("table_packs_by_pack", "table_packs", ["pack"])
