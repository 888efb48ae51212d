"""`deckhands backup` and `restore`."""

import asyncio
import stat
from contextlib import AsyncExitStack
from datetime import UTC, datetime

import pytest
from sqlalchemy import Engine, event
from support.clients import Autoplayer
from support.databases import KINDS, on_both
from support.evenings import finish, three_players
from support.marks import mostly_slow
from support.servers import FLAT_OUT, Relay, eventually

from deckhands.storage.database import database_at, for_writing, migrate, open_database


@pytest.fixture
def stocked(database):
    """A database of the first version, as a server that has not been upgraded keeps it."""
    engine = database_at(database.where).engine(may_create=True)
    with for_writing(engine).begin() as connection:
        migrate(connection, "001")
    engine.dispose()
    database.sql("INSERT INTO packs VALUES ('d1gest', '{}')")
    data = '{"pack": "d1gest", "people": "Zoë 船"}'
    database.sql("INSERT INTO tables VALUES ('A', 1, ?, '2026-01-01 00:00:00.000000')", data)
    return database


@on_both
@pytest.mark.parametrize("kind", mostly_slow(KINDS))
async def test_a_backup_taken_in_play_is_restored_and_the_match_goes_on(
    serve, run, database, new_database, tmp_path, kind
):
    server, file, other = serve(*FLAT_OUT), tmp_path / "copy", new_database(kind, "restored")
    async with Relay(server) as relay, AsyncExitStack() as stack:
        ticket, players = await three_players(stack, relay.url)
        await eventually(lambda: len(players[0].acknowledged) > 2)
        before = database.moves(ticket.code)
        result = await asyncio.to_thread(run, "backup", file, "--database", database.where)
        assert result.output == f"Backed up 1 table to {file}.\n"
        await stack.aclose()
        server.stop()

        assert "Restored 1 table" in run("restore", file, "--database", other.where).output
        restored = other.moves(ticket.code)
        assert len(restored) >= len(before)
        assert restored == database.moves(ticket.code)[: len(restored)]
        relay.server = serve(*FLAT_OUT, database=other)
        again = [await stack.enter_async_context(Autoplayer(player.ticket)) for player in players]
        await eventually(lambda: all(player.update for player in again))
        match = await finish(again, ticket, tmp_path)
    assert [move.text for move in match.moves[: len(restored)]] == restored
    assert abs(datetime.now(UTC) - match.notes["date"]).total_seconds() < 1800


@on_both
def test_an_older_database_is_backed_up_as_it_is_and_migrated_when_restored(
    stocked, run, new_database, tmp_path
):
    before = stocked.rows()
    (folder := tmp_path / "backups").mkdir()
    assert run("backup", folder, "--database", stocked.where).exit_code == 0
    (file,) = folder.iterdir()
    assert (stocked.rows(), stat.S_IMODE(file.stat().st_mode)) == (before, 0o600)
    for kind in KINDS:
        content, other = file.read_bytes(), new_database(kind, "restored")
        open_database(other.where).dispose()  # a server has been started on it, but has no tables
        assert run("restore", file, "--database", other.where).exit_code == 0
        assert other.sql("SELECT ledger FROM tables") == [(before["tables"][0][2],)]
        assert other.sql("SELECT code, pack FROM table_packs") == [("A", "d1gest")]
        assert (file.read_bytes(), list(folder.iterdir())) == (content, [file])


@on_both
def test_nothing_is_overwritten(stocked, run, tmp_path):
    file, before = tmp_path / "copy", stocked.rows()
    run("backup", file, "--database", stocked.where)
    content = file.read_bytes()
    assert "exists already" in run("backup", file, "--database", stocked.where).stderr
    assert "has tables in it" in run("restore", file, "--database", stocked.where).stderr
    assert (file.read_bytes(), stocked.rows()) == (content, before)


@on_both
def test_other_data_beside_an_empty_schema_is_not_dropped(database, new_database, run, tmp_path):
    for one in (database, source := new_database("sqlite", "source")):
        open_database(one.where).dispose()
    database.sql("CREATE TABLE notes AS SELECT 'mine' AS line")
    assert run("backup", f"{tmp_path}/new/", "--database", source.where).exit_code == 0
    (file,) = (tmp_path / "new").iterdir()
    assert "other data" in run("restore", file, "--database", database.where).stderr
    assert database.sql("SELECT line FROM notes") == [("mine",)]


@on_both
def test_a_commit_in_the_middle_of_a_backup_is_left_out_whole(database, run, tmp_path):
    open_database(database.where).dispose()

    def commit_once_the_packs_are_copied(connection, cursor, statement, *_):
        if "FROM tables" in statement and "tables.ledger" in statement:
            database.sql("INSERT INTO packs VALUES ('d1gest', '{}')")
            columns = "code, revision, ledger, changed_at"
            database.sql(f"INSERT INTO tables ({columns}) VALUES ('A', 1, '{{}}', '2026-01-01')")
            database.sql("INSERT INTO table_packs VALUES ('A', 'sea-of-lies', 'd1gest')")

    event.listen(Engine, "before_cursor_execute", commit_once_the_packs_are_copied)
    try:
        result = run("backup", tmp_path / "copy", "--database", database.where)
    finally:
        event.remove(Engine, "before_cursor_execute", commit_once_the_packs_are_copied)
    assert ("Backed up 0 tables" in result.output, len(database.rows()["tables"])) == (True, 1)


def test_a_mistyped_database_is_not_made_or_backed_up(run, tmp_path):
    result = run("backup", tmp_path / "copy", "--database", tmp_path / "typo")
    assert (result.exit_code, "no such file" in result.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []
    assert "too long" in run("backup", "x" * 300).stderr


@pytest.mark.parametrize("kind", KINDS)
def test_a_bad_backup_restores_nothing(stocked, run, new_database, tmp_path, kind):
    other, whole = new_database(kind, "restored"), stocked.path.read_bytes()
    open_database(other.where).dispose()
    stocked.sql("INSERT INTO moves VALUES ('B', 1, 1, 'of no match')")
    orphaned = stocked.path.read_bytes()
    stocked.sql("UPDATE alembic_version SET version_num = '999'")
    for content, complaint in [
        (b"", "it is empty"),
        (b"a shopping list " * 100, "not a database"),
        (whole[: len(whole) // 2], "malformed"),
        (orphaned, "foreign key"),
        (stocked.path.read_bytes(), "later version"),
    ]:
        (tmp_path / "copy").write_bytes(content)
        result = run("restore", tmp_path / "copy", "--database", other.where)
        assert (result.exit_code, complaint in result.stderr.lower()) == (1, True), result.stderr
        assert not any(other.rows().values())
