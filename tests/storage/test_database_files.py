"""A database that cannot be written from the start, or whose files go while it is served."""

import asyncio
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from support.clients import Gathering, http
from support.databases import Sqlite, on_postgresql

from deckhands.service.store import StorageError
from deckhands.storage.backups import back_up
from deckhands.storage.database import database_at, open_database
from deckhands.storage.store import SqlStore

LOSSES = {
    "all deleted": lambda path, _: [one.unlink() for one in path.parent.glob(f"{path.name}*")],
    "folder deleted": lambda path, _: shutil.rmtree(path.parent),
    "file deleted": lambda path, _: path.unlink(),
    "log deleted": lambda path, _: Path(f"{path}-wal").unlink(),
    "index deleted": lambda path, _: Path(f"{path}-shm").unlink(),
    "emptied": lambda path, _: os.truncate(path, 0),
    "backup moved in": lambda path, backup: backup.replace(path),
    "backup copied over": lambda path, backup: shutil.copyfile(backup, path),
}


def beats(path):
    return Sqlite(path).sql("SELECT beats FROM pulse")[0][0]


@pytest.mark.parametrize("loss", LOSSES)
async def test_no_write_succeeds_once_the_files_are_lost(tmp_path, loss):
    path, backup = tmp_path / "data" / "tables", tmp_path / "backup"
    store = SqlStore(open_database(database := database_at(str(path))))
    back_up(database_at(str(path)), backup)
    await store.check()
    LOSSES[loss](path, backup)
    left = set(tmp_path.rglob("*"))
    for _ in range(2):
        with pytest.raises(StorageError, match="deleted, moved or replaced"):
            await store.check()
    await store.close()
    assert database.was_lost
    assert set(tmp_path.rglob("*")) <= left


async def test_a_moved_file_is_whole_and_writes_go_on_when_it_is_back(tmp_path):
    path, moved = tmp_path / "tables", tmp_path / "moved"
    store = SqlStore(open_database(database := database_at(str(path))))
    await store.check()
    path.rename(moved)
    with pytest.raises(StorageError):
        await store.check()
    assert beats(shutil.copy(moved, tmp_path / "copy")) == 1
    moved.rename(path)
    await store.check()
    await store.close()
    assert (database.was_lost, beats(path)) == (False, 2)


async def test_a_backup_moved_in_is_not_spoiled_by_the_old_log(tmp_path):
    path, backup = tmp_path / "tables", tmp_path / "backup"
    store = SqlStore(open_database(str(path)))
    back_up(database_at(str(path)), backup)
    await store.check()
    backup.replace(path)
    await store.close()
    assert beats(path) == 0


async def test_players_and_the_keeper_are_told_of_deleted_files(serve, database):
    server = serve()
    async with Gathering(server.url) as gathering:
        (ann,) = await gathering.table("Ann")
        LOSSES["all deleted"](database.path, None)
        assert (await ann.ask("start", match=0))["reason"] == "not_saved"
        assert (await asyncio.to_thread(http, f"{server.url}/healthz"))[0] == 503
    assert server.stop(signal.SIGTERM) == 1
    log = "".join(server.log)
    assert ("deckhands restore" in log, "Every table is saved" in log) == (True, False)


# Root may write anywhere, so it becomes a user who is bound by permissions.
OPEN_AS_A_USER = """
import os, sys
from deckhands.storage.database import open_database
if os.getuid() == 0:
    os.setgroups([])
    os.setgid(65534)
    os.setuid(65534)
open_database(sys.argv[1])
"""


def test_a_read_only_file_stops_the_start_even_for_root(database, tmp_path):
    open_database(database.where).dispose()
    database.path.chmod(0o444)
    with pytest.raises(StorageError, match=r"tables\.sqlite3 is read-only.*another --database"):
        open_database(database.where)
    assert list(tmp_path.iterdir()) == [database.path]


@pytest.mark.parametrize(
    ("folder_mode", "file_mode", "named"),
    [(0o555, 0o666, "its folder"), (0o777, 0o464, "the file tables")],
)
def test_a_database_that_this_user_cannot_write_stops_the_start(folder_mode, file_mode, named):
    with TemporaryDirectory() as folder:  # nobody else can enter tmp_path
        open_database(str(path := Path(folder, "tables"))).dispose()
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        ended = subprocess.run([sys.executable, "-c", OPEN_AS_A_USER, path], capture_output=True)
    assert f"{named} is read-only" in ended.stderr.decode().splitlines()[-1]


@on_postgresql
def test_a_read_only_postgresql_stops_the_start(database):
    open_database(database.where).dispose()
    ((name,),) = database.sql("SELECT current_database()")
    database.sql(f'ALTER DATABASE "{name}" SET default_transaction_read_only = on')
    with pytest.raises(StorageError, match=r"no move could be saved.*read-only"):
        open_database(database.where)


def test_a_failed_restore_leaves_no_file(run, database, tmp_path):
    open_database(database.where).dispose()
    database.sql("INSERT INTO moves VALUES ('B', 1, 1, 'of no match')")
    assert run("restore", database.where, "--database", tmp_path / "new" / "tables").exit_code == 1
    assert list((tmp_path / "new").iterdir()) == []
