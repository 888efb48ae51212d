"""No rule, word or bot depends on the order of the games' constants."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from support.fingerprint import fingerprint, stories
from support.paths import ROOT

from deckhands.games import GAMES

MODULES = "effects", "moves", "phases", "trail"
CONSTANT = re.compile(r"^(?!MOST_|LONGEST_)([A-Z_]+: Final = )(\d+)\b", re.MULTILINE)


def renumbered(source):
    """Each run of constants that counts from 0 now counts down to it."""
    runs = []
    for _, number in CONSTANT.findall(source):
        runs += [[]] * (number == "0")
        runs[-1] = [int(number), *runs[-1]]
    numbers = (number for run in runs for number in run)
    return CONSTANT.sub(lambda found: f"{found[1]}{next(numbers)}", source)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_same_games_are_played_and_told_with_the_constants_renumbered(game, tmp_path):
    shutil.copytree(ROOT / "src" / "deckhands", tmp_path / "deckhands")
    folder = tmp_path / "deckhands" / "games" / game.replace("-", "_")
    for path in (one for one in folder.glob("*.py") if one.stem in MODULES):
        source = path.read_text("utf-8")
        assert renumbered(source) != source
        path.write_text(renumbered(source), "utf-8")
    code = (
        "import deckhands; from support.fingerprint import *\n"
        f"print(deckhands.__file__, fingerprint({game!r}), stories({game!r}), sep='\\n')"
    )
    paths = os.pathsep.join(map(str, [tmp_path, ROOT / "tests", ROOT / "scripts"]))
    environment = os.environ | {"PYTHONPATH": paths}
    done = subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True
    )
    used = str(tmp_path / "deckhands" / "__init__.py")
    assert done.stdout.splitlines() == [used, fingerprint(game), stories(game)], done.stderr
