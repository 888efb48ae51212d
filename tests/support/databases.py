"""A database of either kind, as a test reaches it behind a server's back."""

import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest

KINDS = ["sqlite", "postgresql"]
on_both = pytest.mark.parametrize("database", KINDS, indirect=True)
on_postgresql = pytest.mark.parametrize("database", ["postgresql"], indirect=True)


class Database:
    def moves(self, code):
        query = "SELECT text FROM moves WHERE code = ? ORDER BY match, number"
        return [text for (text,) in self.sql(query, code)]

    def rows(self):
        """All that a table's players could miss."""
        names = "tables", "packs", "matches", "moves"
        return {name: sorted(self.sql(f"SELECT * FROM {name}"), key=repr) for name in names}


class Sqlite(Database):
    def __init__(self, path):
        self.path, self.where = path, str(path)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.path, timeout=60)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    @contextmanager
    def locked(self):
        with closing(sqlite3.connect(self.path, isolation_level=None)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            yield


class Postgresql(Database):
    def __init__(self, cluster):
        self.cluster, self.where = cluster, cluster.new_database()

    def sql(self, statement, *values):
        with psycopg.connect(self.where) as connection:
            cursor = connection.execute(statement.replace("?", "%s"), values)
            return cursor.fetchall() if cursor.description else []

    @contextmanager
    def locked(self):
        with psycopg.connect(self.where) as connection:
            connection.execute("LOCK tables, pulse IN EXCLUSIVE MODE")
            yield
