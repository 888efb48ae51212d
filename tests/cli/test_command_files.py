"""The files that commands write, and saved games that cannot be read."""

import os
import subprocess
import sys

import pytest

from deckhands.lab.experiment import Experiment
from deckhands.lab.workers import Workers
from deckhands.storage.database import open_database

LAB = ["lab", "lies", "--bots", "random", "--players", "3", "--games", "4", "--jobs", "1"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "work").mkdir()
    monkeypatch.chdir(folder)
    return folder


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_lab_keeps_another_file_and_leaves_no_copies_of_its_own_page(run, folder):
    (folder / "a.html").write_text("My own page")
    assert "earlier contents are now in a.old.html" in run(*LAB, "--out", "a.html").stdout
    assert "earlier contents" not in run(*LAB, "--out", "a.html").stdout
    assert names_in(folder) == ["a.html", "a.old.html"]
    assert (folder / "a.old.html").read_text() == "My own page"
    assert "a.old1.html" in run(*LAB, "--set", "goal=12", "--out", "a.html").stdout


def test_lab_refuses_a_read_only_page_before_it_plays(run, folder, monkeypatch):
    monkeypatch.setattr(Experiment, "play", lambda *_: pytest.fail("it played"))
    (folder / "sea-of-lies-lab.html").touch(0o444)
    result = run(*LAB)
    assert (result.exit_code, "it is read-only" in result.stderr) == (2, True)


@pytest.mark.parametrize("games_first", [0, 1])
def test_a_lab_that_is_cut_short_leaves_the_earlier_page(run, folder, monkeypatch, games_first):
    run(*LAB, "--out", "a.html")
    before = (folder / "a.html").read_bytes()

    def run_and_stop(self, work, count):
        if games_first and not self.stopped:
            yield work(range(games_first))
        self.stopped = True

    monkeypatch.setattr(Workers, "run", run_and_stop)
    result = run(*LAB, "--out", "a.html")
    assert (result.exit_code, "a.html was not written" in result.stdout) == (130, True)
    assert (names_in(folder), (folder / "a.html").read_bytes()) == (["a.html"], before)
    run(*LAB, "--out", "b.html")
    assert (folder / "b.html").exists() == bool(games_first)


def output_of(*arguments):
    command = [sys.executable, "-m", "deckhands", *arguments]
    return subprocess.run(command, capture_output=True, check=True).stdout


@pytest.mark.slow
def test_a_page_and_a_backup_can_be_piped(run, database, folder):
    page = output_of(*LAB, "--out", "/dev/stdout")
    assert (page[:9].lower(), page[-4:]) == (b"<!doctype", b"-->\n")
    open_database(database.where).dispose()
    (folder / "copy").write_bytes(output_of("backup", "/dev/stdout", "--database", database.where))
    assert (folder / "copy").stat().st_size % 512 == 0
    assert "Restored 0 tables" in run("restore", "copy", "--database", "new").stdout


@pytest.mark.parametrize("damage", [b"", b"\x00" * 99, b"\x89PNG\r\n", b'game = "sea-of-lies"\nm'])
def test_a_damaged_save_hides_no_good_one(run, home, damage):
    run("play", "sea-of-lies", "--seed", 2, typed="q\n")
    (good,) = (home / "saves").iterdir()
    os.utime(good, (0, 0))
    (bad := home / "saves" / "sea-of-lies-later.toml").write_bytes(damage)
    result = run("play", "--resume", typed="q\n")
    assert (result.exit_code, f"saved in {good}" in result.stdout) == (0, True)
    assert f"it is damaged, or from a newer Deckhands. It is left in {bad}" in result.stderr

    good.unlink()
    result = run("play", "--resume")
    assert (result.exit_code, "no other saved game" in result.stderr) == (1, True)
    assert bad.read_bytes() == damage
