"""The database: its schema, its durability, and the commits that tables share."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event

from deckhands.storage.database import open_database
from deckhands.storage.errors import ConflictError, StorageError, UnreadableError
from deckhands.storage.schema import metadata
from deckhands.storage.store import Store
from deckhands.table.saving import Change


@pytest.fixture
def engine(tmp_path):
    yield (engine := open_database(str(tmp_path / "new" / "db")))
    engine.dispose()


def test_the_migrations_build_the_schema_on_a_durable_database(engine):
    with engine.begin() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        values = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas]
    assert values == ["wal", 2, 1]


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("CREATE TABLE recipes (name)", "another program"),
        (
            "CREATE TABLE alembic_version (version_num);INSERT INTO alembic_version VALUES ('999')",
            "later version",
        ),
        (None, "not a database"),
    ],
)
def test_someone_elses_database_is_refused_and_left_as_it_is(tmp_path, script, complaint):
    path = tmp_path / "db"
    if script is None:
        path.write_text("a shopping list " * 100)
    else:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=complaint):
        open_database(str(path))
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


async def test_tables_share_a_commit_off_the_loop_and_one_conflict_fails_no_other(engine):
    store, commits, change = Store(engine), [], Change(b"{}")
    event.listen(engine, "commit", lambda _: commits.append(threading.current_thread()))
    await asyncio.gather(*(store.write(code, 0, change) for code in "ABC"))
    assert len(commits) == 1
    assert commits[0] is not threading.current_thread()

    writes = [store.write("A", 1, change), store.write("B", 7, change), store.write("C", 0, change)]
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(result) for result in results] == [type(None), ConflictError, ConflictError]
    assert [(await store.table(code))[1] for code in "ABC"] == [2, 1, 1]
    await store.close()


async def test_a_table_from_a_later_version_is_refused(engine):
    store = Store(engine)
    await store.write("A", 0, Change(b'{"format": 2}'))
    with pytest.raises(UnreadableError, match="later version"):
        await store.table("A")
    await store.close()
