"""Alembic's scripts. A released one is never edited: a change to the schema adds another."""
