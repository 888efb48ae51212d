"""Stores the server's tables, matches and drafts in SQLite or PostgreSQL."""
