"""A run plays the user's code as it was when the run began, wherever the games are played."""

import json
import os
import py_compile
import sys
from pathlib import Path

import pytest
from support.clusters import local_cluster

from deckhands.lab import workers

# Each says which code it is by failing.
FAILS = "class Bot:\n    def choose(self, seat, moves):\n        {}\n"
LAYOUTS = {
    "its file": ("bot.py:Bot", {"bot.py": FAILS.format("raise KeyError(VERSION)")}),
    "an import": (
        "bot.py:Bot",
        {
            "bot.py": "import helper\n" + FAILS.format("raise KeyError(helper.N)"),
            "helper.py": "N = VERSION",
        },
    ),
    "a late import": (
        "bot.py:Bot",
        {"bot.py": FAILS.format("import late; raise KeyError(late.N)"), "late.py": "N = VERSION"},
    ),
    "a package": (
        "crew.bot:Bot",
        {
            "crew/bot.py": "from . import helper\n" + FAILS.format("raise KeyError(helper.N)"),
            "crew/helper/__init__.py": "N = VERSION",
        },
    ),
    "its data": (
        "bot.py:Bot",
        {
            "bot.py": "from pathlib import Path\n"
            "N = int(Path(__file__).with_name('weights').read_text())\n"
            + FAILS.format("raise KeyError(N)"),
            "weights": "VERSION",
        },
    ),
}


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with local_cluster(tmp_path_factory.mktemp("dask")) as started:
        yield started.scheduler_address


def write(files, version=0):
    """The files' sizes and times do not change, so a .pyc file would seem to be up to date."""
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text.replace("VERSION", str(version)))
        os.utime(name, (10**9, 10**9))


@pytest.mark.slow
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_cluster_plays_the_edited_code(run, dask, layout):
    name, files = LAYOUTS[layout]
    for version in (1, 2):
        write(files, version)
        said = run("simulate", "lies", "--bots", name, "--games", 8, "--scheduler", dask).stderr
        assert f"KeyError: {version}" in said


def test_an_edit_is_played_whatever_was_compiled_before(run):
    name, files = LAYOUTS["an import"]
    for version in (1, 2):
        write(files, version)
        assert f"KeyError: {version}" in run("simulate", "lies", "--bots", name).stderr
        py_compile.compile("helper.py")


SPOILS_ITSELF = """
import pathlib, helper
for file in (__file__, helper.__file__):
    pathlib.Path(file).write_text("half an edit")

class Bot:
    def choose(self, seat, moves):
        return seat.rng.choice(moves)
"""


@pytest.mark.slow
@pytest.mark.parametrize("where", ["--jobs", "--scheduler"])
def test_an_edit_in_mid_run_does_not_reach_the_workers(run, dask, monkeypatch, where):
    monkeypatch.setattr(workers, "_SECONDS_TO_START", 0)
    write({"bot.py": SPOILS_ITSELF, "helper.py": ""})
    options = "--games", 30, "--json", where, 2 if where == "--jobs" else dask
    assert (
        json.loads(run("simulate", "lies", "--bots", "bot.py:Bot", *options).stdout)["games"] == 30
    )


TWIN = """
import helper

class Bot:
    def choose(self, seat, moves):
        import helper as again, late
        assert (helper.N, late.N, again) == (VERSION, VERSION, helper)
        return seat.rng.choice(moves)
"""


def test_two_versions_of_a_bot_each_have_their_own_helpers(run):
    for version in (1, 2):
        files = {"bot.py": TWIN, "helper.py": "N = VERSION", "late.py": "N = VERSION"}
        write({f"v{version}/{name}": text for name, text in files.items()}, version)
    result = run("simulate", "lies", "--bots", "v1/bot.py:Bot,v2/bot.py:Bot,easy", "--games", 2)
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.slow
def test_a_bots_own_kind_of_error_comes_back_from_a_cluster(run, dask):
    text = "class Oops(Exception): pass\n" + FAILS.format("raise Oops(7)")
    write({"bot.py": text, "other.py": FAILS.format("return seat.rng.choice(moves)")})
    bots = "bot.py:Bot,other.py:Bot,easy"
    assert "Oops: 7" in run("simulate", "lies", "--bots", bots, "--scheduler", dask).stderr


def test_an_installed_library_is_imported_once(run, tmp_path):
    write({"site/once.py": "print('imported')", "site/once-1.dist-info/METADATA": ""})
    sys.path.append(str(tmp_path / "site"))
    for name in ("a", "b"):
        write({f"{name}.py": "import once\n" + FAILS.format("return seat.rng.choice(moves)")})
    result = run("simulate", "lies", "--bots", "a.py:Bot,b.py:Bot,easy", "--games", 1)
    del sys.modules["once"]
    assert (result.exit_code, result.stderr) == (0, "imported\n")
