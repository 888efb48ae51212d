"""A database of either kind: its schema, its durability, and the commits that tables share."""

import asyncio
import sqlite3
import sys
import threading
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event
from support.databases import on_both, on_postgresql
from support.scenes import pack_data
from support.servers import Relay, eventually

from deckhands.core.match import Match
from deckhands.games import GAMES
from deckhands.packs.loading import pack_from
from deckhands.service.store import ConflictError, StorageError, UnreadableError
from deckhands.storage import reading, sqlite
from deckhands.storage.database import database_at, open_database
from deckhands.storage.schema import metadata
from deckhands.storage.store import SqlStore
from deckhands.table.persistence import Beginning, Change, digest

BLANK = Change(b"{}")


@pytest.fixture
def engine(database):
    yield (engine := open_database(database.where))
    engine.dispose()


def pack_named(name):
    return pack_from(pack_data("sea-of-lies") | {"name": name})


@on_both
def test_the_migrations_build_the_schema(engine):
    with engine.begin() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sqlite_is_durable(engine):
    with engine.begin() as connection:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        values = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas]
    assert values == ["wal", 2, 1]


@pytest.mark.parametrize("step", ["engine", "prepare_to_serve"])
def test_a_start_waits_for_another_that_holds_the_file(database, monkeypatch, step):
    """The other process takes the lock before the migration, or before the change to WAL."""
    ours, other, waits = database_at(database.where), ExitStack(), []
    take_step = getattr(ours, step)

    def lock_first(*arguments, **options):
        if not waits:
            connection = other.enter_context(closing(sqlite3.connect(database.path)))
            connection.execute("BEGIN IMMEDIATE")
        return take_step(*arguments, **options)

    monkeypatch.setattr(ours, step, lock_first)
    monkeypatch.setattr(sqlite, "_SECONDS_FOR_A_LOCK", 0.0)
    monkeypatch.setattr(sqlite, "sleep", lambda _: waits.append(other.close()))
    open_database(ours).dispose()
    assert len(waits) == 1
    assert (database.sql("PRAGMA journal_mode"), database.moves("BCDFH")) == ([("wal",)], [])


def test_a_start_gives_up_on_a_file_that_stays_locked(database, monkeypatch):
    monkeypatch.setattr(sqlite, "_SECONDS_FOR_A_LOCK", 0.0)
    monkeypatch.setattr(sqlite, "_SECONDS_FOR_A_LOCK_AT_START", 0.0)
    with database.locked(), pytest.raises(StorageError, match="database is locked"):
        open_database(database.where)


@on_postgresql
def test_postgresql_is_durable_even_if_it_is_set_not_to_be(database):
    engine = open_database(database.where + "?options=-csynchronous_commit=off")
    with engine.begin() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"
    engine.dispose()


@on_both
def test_another_programs_database_is_refused_and_left_as_it_is(database):
    database.sql("CREATE TABLE recipes (name TEXT)")
    with pytest.raises(StorageError, match="another program"):
        open_database(database.where)
    with pytest.raises(Exception, match="alembic_version"):
        database.sql("SELECT * FROM alembic_version")
    database.sql("CREATE TABLE alembic_version AS SELECT '002' AS version_num")
    with pytest.raises(StorageError, match="another program"):
        open_database(database.where)


@pytest.mark.parametrize(
    "where",
    [
        "host=127.0.0.1 password=hunter2",
        "postgresql:/ann:hunter2@127.0.0.1/cards",
        "postgresql://ann:a@hunter2/b@127.0.0.1/cards",
        "postgresql://ann:hunter2@127.0.0.1/cards?prepare_threshold=0",
        "~no-such-user/tables",
    ],
)
def test_a_mistyped_place_is_refused_without_its_password(where):
    with pytest.raises(StorageError) as caught:
        database_at(where)
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("complaint", ["later version", "not a database"])
def test_a_file_that_is_refused_keeps_every_byte(database, tmp_path, complaint):
    if complaint == "later version":
        database.sql("CREATE TABLE alembic_version AS SELECT '999' AS version_num")
    else:
        database.path.write_text("a shopping list " * 100)
    before = database.path.read_bytes()
    with pytest.raises(StorageError, match=complaint):
        open_database(database.where)
    assert (database.path.read_bytes(), list(tmp_path.iterdir())) == (before, [database.path])


def test_a_postgresql_that_cannot_be_used_says_why_without_its_password(cluster, monkeypatch):
    def complaint(url):
        with pytest.raises(StorageError) as caught:
            open_database(url)
        assert cluster.password not in str(caught.value)
        return str(caught.value)

    assert '"absent" does not exist' in complaint(cluster.url("absent"))
    assert "password" in complaint(cluster.url(f"postgres?password={cluster.password}x"))
    assert "LATIN1" in complaint(cluster.new_database("LATIN1"))
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "[postgresql]" in complaint(cluster.url("postgres"))


@on_both
async def test_tables_share_a_commit_off_the_loop_and_one_conflict_fails_no_other(engine):
    store, commits = SqlStore(engine), []
    event.listen(engine, "commit", lambda _: commits.append(threading.current_thread()))
    await asyncio.gather(*(store.write(code, 0, BLANK) for code in "ABC"))
    assert len(commits) == 1
    assert commits[0] is not threading.current_thread()

    writes = [store.write("A", 1, BLANK), store.write("B", 7, BLANK), store.write("C", 0, BLANK)]
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(result) for result in results] == [type(None), ConflictError, ConflictError]
    assert await store.revisions(["A", "B", "C", "D"]) == {"A": 2, "B": 1, "C": 1}
    await store.close()


@on_both
async def test_of_processes_that_write_the_same_revision_one_wins(database):
    stores = [SqlStore(open_database(database.where)) for _ in range(3)]
    await stores[0].write("A", 0, BLANK)
    for revision in range(1, 20):
        writes = [store.write("A", revision, BLANK) for store in stores]
        results = await asyncio.gather(*writes, return_exceptions=True)
        assert sorted(type(one).__name__ for one in results) == ["ConflictError"] * 2 + ["NoneType"]
    for store in stores:
        await store.close()


@on_both
async def test_a_table_that_moves_on_as_it_is_taken_is_read_again(engine, database):
    store = SqlStore(engine)
    await store.write("A", 0, BLANK)
    move_on = "UPDATE tables SET revision = 2, ledger = '{\"bot_wins\": 1}' WHERE revision = 1"
    event.listen(engine, "commit", lambda _: database.sql(move_on), once=True)
    saved, revision = await store.take_table("A")
    assert (saved.data.bot_wins, revision) == (1, 3)
    with pytest.raises(ConflictError):
        await store.write("A", 2, BLANK)
    await store.close()


@on_both
def test_a_read_sees_one_moment(engine, database):
    with engine.begin() as connection:
        assert reading.read_revisions(connection, ["A"]) == {}
        database.sql("INSERT INTO tables VALUES ('A', 1, '{}', '2026-01-01', NULL, NULL)")
        assert reading.read_revisions(connection, ["A"]) == {}
    with engine.begin() as connection:
        assert reading.read_revisions(connection, ["A"]) == {"A": 1}


@on_postgresql
async def test_a_commit_whose_answer_is_lost_is_not_said_to_have_failed(database):
    async with Relay(database.cluster) as relay:
        where = database.where.replace(f"127.0.0.1:{relay.server.port}", relay.url[7:])
        store = SqlStore(engine := await asyncio.to_thread(open_database, where))
        await store.check()
        event.listen(
            engine, "commit", lambda _: setattr(relay, "swallows_replies", True), once=True
        )
        write = asyncio.create_task(store.write("A", 0, BLANK))
        await eventually(lambda: database.sql("SELECT * FROM tables"))
        relay.cut()
        with pytest.raises(ConflictError):
            await write
        assert await store.revisions(["A"]) == {"A": 1}
        await store.close()


@on_both
@pytest.mark.parametrize(("data", "pack"), [(2, 1), (1, 2)])
async def test_a_table_from_a_later_version_is_refused_and_left_as_it_is(
    engine, database, data, pack
):
    store = SqlStore(engine)
    database.sql("INSERT INTO packs VALUES ('d1gest', ?)", f'{{"format": {pack}}}')
    await store.write(
        "A", 0, Change(b'{"format": %d, "packs": {"x": {"digest": "d1gest"}}}' % data)
    )
    before = database.rows()
    with pytest.raises(UnreadableError, match="later version"):
        await store.take_table("A")
    assert database.rows() == before
    await store.close()


@on_both
async def test_old_tables_go_with_their_matches_and_only_their_packs(engine, database):
    store, seats = SqlStore(engine), ("ada", "ben", "cy")
    shared, chosen, alone = map(pack_named, ["shared", "chosen", "alone"])
    for code, pack in [("NEW", shared), ("OLD", alone), *((f"O{n}", shared) for n in range(30))]:
        beginning = Beginning(Match(GAMES[pack.game], pack, list(pack.roles)[:3]), seats)
        await store.write(code, 0, Change(b"{}", 1, 0, ["a move"], {}, beginning))
    await store.write("LOBBY", 0, Change(b"{}", packs={chosen.game: chosen}))
    database.sql("UPDATE tables SET changed_at = '2020-01-01' WHERE code <> 'NEW'")
    await store.take_table("LOBBY")

    assert await store.delete_tables(datetime.now(UTC) - timedelta(hours=1), ["O0"]) == 30
    assert {name: {row[0] for row in rows} for name, rows in database.rows().items()} == {
        "tables": {"NEW", "LOBBY", "O0"},
        "packs": {digest(shared), digest(chosen)},
        "matches": {"NEW", "O0"},
        "moves": {"NEW", "O0"},
    }
    await store.close()


@on_both
async def test_a_commit_too_large_for_one_statement_keeps_each_tables_own_data(engine):
    store, codes = SqlStore(engine), [f"T{number}" for number in range(230)]
    await asyncio.gather(*(store.write(code, 0, BLANK) for code in codes))
    outcomes = await asyncio.gather(
        *(store.write(code, 1, Change(f'"{code} 100% ?"'.encode())) for code in codes)
    )
    assert outcomes == [None] * len(codes)
    stale, fresh = await asyncio.gather(
        store.write("T0", 1, BLANK), store.write("T1", 2, BLANK), return_exceptions=True
    )
    assert (type(stale), fresh) == (ConflictError, None)
    rows = await store.read(
        lambda connection: connection.exec_driver_sql(
            "SELECT code, revision, ledger FROM tables"
        ).all()
    )
    await store.close()
    expected = {code: (2, f'"{code} 100% ?"') for code in codes} | {"T1": (3, "{}")}
    assert {code: (revision, ledger) for code, revision, ledger in rows} == expected
