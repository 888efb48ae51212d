"""The one way in which files are written."""

import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from deckhands import files
from deckhands.core.errors import FileError
from deckhands.files import check_writable, create_file, new_file, replace_file, write_output


def through_a_draft(path, content):
    with new_file(path) as draft:
        draft.write_bytes(content)


REPLACERS = [write_output, replace_file]
WRITERS = [*REPLACERS, create_file, through_a_draft]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_what_a_file_held_is_kept_once(tmp_path):
    path = tmp_path / "mine.csv"
    assert write_output(path, b"one") == write_output(path, b"one") == ""
    assert (
        write_output(path, b"two")
        == f"That file's earlier contents are now in {tmp_path / 'mine.old.csv'}."
    )
    assert "mine.old1.csv" in write_output(path, b"one")
    assert "mine.old.csv" in write_output(path, b"two")
    assert contents(tmp_path) == {
        "mine.csv": b"two",
        "mine.old.csv": b"one",
        "mine.old1.csv": b"two",
    }


def test_a_page_replaces_only_an_untouched_page_about_the_same(tmp_path):
    path = tmp_path / "page.html"
    for content in (b"first", b"second"):
        assert write_output(path, content, page_about="my cards") == ""
    assert list(contents(tmp_path)) == ["page.html"]

    assert write_output(path, b"third", page_about="other cards")
    path.write_bytes(edited := path.read_bytes().replace(b"third", b"my own"))
    assert write_output(path, b"fourth", page_about="other cards")
    assert (tmp_path / "page.old.html").read_bytes().startswith(b"second")
    assert (tmp_path / "page.old1.html").read_bytes() == edited


@pytest.mark.parametrize("write", [create_file, through_a_draft])
def test_a_file_that_must_be_new_replaces_nothing(tmp_path, write):
    (tmp_path / "file").write_bytes(b"mine")
    with pytest.raises(FileError, match="exists already"):
        write(tmp_path / "file", b"new")
    assert contents(tmp_path) == {"file": b"mine"}


def test_a_file_that_appears_meanwhile_is_not_replaced(tmp_path):
    with pytest.raises(FileError, match="exists already"), new_file(tmp_path / "file"):
        (tmp_path / "file").write_bytes(b"mine")
    assert contents(tmp_path) == {"file": b"mine"}


@pytest.mark.parametrize("write", WRITERS)
def test_a_link_is_written_through(tmp_path, write):
    link, real = tmp_path / "link", tmp_path / "real"
    link.symlink_to("real")
    if write in REPLACERS:
        real.write_bytes(b"old")
    write(link, b"new")
    assert link.is_symlink()
    assert real.read_bytes() == b"new"


@pytest.mark.parametrize("write", [*REPLACERS, lambda path, _: check_writable(path)])
def test_a_read_only_file_is_refused_even_to_root(tmp_path, write):
    path = tmp_path / "file"
    path.write_bytes(b"mine")
    path.chmod(0o444)
    with pytest.raises(FileError, match="file cannot be written: it is read-only"):
        write(path, b"new")
    assert contents(tmp_path) == {"file": b"mine"}


@pytest.mark.parametrize("write", REPLACERS)
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_permissions_are_kept_and_a_copy_is_no_more_open(tmp_path, write, mode):
    path = tmp_path / "file"
    path.write_bytes(b"mine")
    path.chmod(mode)
    write(path, b"new")
    assert mode_of(path) == mode
    assert not any(mode_of(one) & ~mode for one in tmp_path.iterdir())


def test_a_new_file_is_as_open_as_any_other_unless_it_is_private(tmp_path):
    (tmp_path / "any").touch()
    replace_file(tmp_path / "usual", b"")
    replace_file(tmp_path / "private", b"", private=True)
    assert mode_of(tmp_path / "usual") == mode_of(tmp_path / "any")
    assert mode_of(tmp_path / "private") == 0o600


@pytest.mark.parametrize("write", [*REPLACERS, create_file])
@pytest.mark.parametrize("mishap", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_a_write_that_fails_changes_nothing(tmp_path, monkeypatch, write, mishap):
    def fail(_):
        raise mishap

    if write in REPLACERS:
        (tmp_path / "file").write_bytes(b"mine")
    before = contents(tmp_path)
    monkeypatch.setattr(files.os, "fsync", fail)
    with pytest.raises((KeyboardInterrupt, FileError)):
        write(tmp_path / "file", b"new")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("write", [*WRITERS, lambda path, _: check_writable(path)])
@pytest.mark.parametrize("name", ["folder", "loop", "missing/file", "x" * 300, "nul\0"])
def test_an_impossible_name_is_refused_in_words(tmp_path, write, name):
    (tmp_path / "folder").mkdir()
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(FileError, match="cannot be written: "):
        write(tmp_path / name, b"new")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["folder", "loop"]


def test_checking_leaves_nothing_and_the_longest_name_can_be_written(tmp_path):
    check_writable(path := tmp_path / ("x" * 255))
    assert contents(tmp_path) == {}
    write_output(path, b"new")
    assert contents(tmp_path) == {path.name: b"new"}


@pytest.mark.parametrize("write", [*REPLACERS, through_a_draft])
def test_a_pipe_stays_a_pipe(tmp_path, write):
    os.mkfifo(pipe := tmp_path / "pipe")
    check_writable(pipe)
    with ThreadPoolExecutor() as threads:
        read = threads.submit(pipe.read_bytes)
        write(pipe, b"new")
        assert read.result() == b"new"
    assert pipe.is_fifo()


def test_standard_output_is_appended_to(tmp_path):
    (log := tmp_path / "log").write_bytes(b"before, ")
    code = f"from {files.__name__} import *; write_output(Path('/dev/stdout'), b'new')"
    with log.open("ab") as output:
        subprocess.run([sys.executable, "-c", code], stdout=output, check=True)
    assert contents(tmp_path) == {"log": b"before, new"}
