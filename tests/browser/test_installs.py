"""Each way to install the last commit gives a whole product, far from the checkout."""

import json
import os
import pty
import random
import select
import subprocess
import sys
from contextlib import contextmanager

import pytest
from support.pages import play_to_the_end, tap
from support.paths import ROOT
from support.servers import PATIENCE

from deckhands.games import GAMES

pytestmark = pytest.mark.installs
PYTHONS = os.environ.get("PYTHONS", sys.executable).split()
# Python would otherwise use UTF-8 all the same.
PLAIN_ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def call(*command, typed=None, **options):
    result = subprocess.run(command, input=typed, capture_output=True, **options)
    assert result.returncode == 0, (result.stdout + result.stderr).decode()[-3000:]
    return result.stdout.decode()


def install(python, way, folder, env):
    """With the newest dependencies that the package allows, as a user gets them."""
    call(python, "-m", "venv", folder / "venv")
    pip, source = (folder / "venv" / "bin" / "python", "-m", "pip"), f"git+{ROOT.as_uri()}"
    if way != "git":
        call("git", "clone", ROOT, folder / "clone")
        call(sys.executable, "-m", "build", "--sdist", "--outdir", folder, folder / "clone")
        (source,) = folder.glob("*.tar.gz")
    if way == "wheel":
        call(*pip, "wheel", "--no-cache-dir", "--no-deps", source, cwd=folder, env=env)
        (source,) = folder.glob("*.whl")
    call(*pip, "install", "--no-cache-dir", source, cwd=folder, env=env)
    return folder / "venv" / "bin" / "deckhands"


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for_the_full_screen(command, words, **options):
    ours, theirs = pty.openpty()
    with running(*command, stdin=theirs, stdout=theirs, stderr=theirs, **options):
        shown = b""
        while words not in shown:
            assert select.select([ours], [], [], PATIENCE)[0], shown[-2000:]
            shown += os.read(ours, 65536)
    os.close(ours), os.close(theirs)


@pytest.mark.parametrize("compiler", ["a compiler", "no compiler"])
@pytest.mark.parametrize("way", ["wheel", "sdist", "git"])
@pytest.mark.parametrize("python", PYTHONS)
def test_an_install_plays_both_games_in_a_terminal_and_a_browser(
    python, way, compiler, tmp_path, new_page
):
    (folder := tmp_path / "far away").mkdir()
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    # Optimising changes nothing here but the wait.
    env |= {"MYPYC_OPT_LEVEL": "0"} if compiler == "a compiler" else {"CC": "no-such-program"}
    deckhands = install(python, way, folder, env)
    env |= PLAIN_ASCII | {"TERM": "xterm", "DECKHANDS_HOME": str(folder / "Zoë's home")}
    there = {"cwd": folder, "env": env}

    build = "compiled" if compiler == "a compiler" else "pure Python"
    assert f"({build})" in call(deckhands, "--version", **there)
    call(deckhands, "lab", "sea-of-lies", "--games", "400", "--jobs", "2", **there)
    for game in GAMES:
        call(deckhands, "packs", "export", game, f"{game}.xlsx", **there)
        play = (
            deckhands,
            "play",
            game,
            "--pack",
            f"{game}.xlsx",
            "--bots",
            "hard,normal",
            "--seed",
            "1",
        )
        assert "The record of this game is" in call(*play, typed=b"1\n" * 3000, **there)
        wait_for_the_full_screen(play, b"Hint", **there)

    serve = deckhands, "serve", "--port", "0", "--log-format", "json"
    with running(*serve, stderr=subprocess.PIPE, **there) as server:
        url = json.loads(server.stderr.readline())["url"]
        for game in GAMES.values():
            (page := new_page()).goto(url)
            tap(page.get_by_role("region", name=game.title), "Play the bots")
            tap(page, "Menu", "=summary:has-text('Settings')", "Instant")
            page.keyboard.press("Escape")
            assert play_to_the_end([page], random.Random(1)) > 0
            page.close()  # or it would complain when the server goes
