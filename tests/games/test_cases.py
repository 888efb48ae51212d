"""Every record in cases/ replays to its result, or is refused at its last move and no earlier."""

import json
import tomllib

import pytest
from support.scenes import CASES

LEGAL = sorted(path for path in CASES.glob("*/*.toml") if path.name != "pack.toml")
ILLEGAL = sorted(CASES.glob("*/illegal/*.toml"))


def name(path):
    return path.relative_to(CASES).as_posix()


def test_no_case_has_gone_missing():
    assert (len(LEGAL), len(ILLEGAL)) == (78, 32)


@pytest.mark.parametrize("path", LEGAL, ids=name)
def test_a_case_reaches_its_result(run, path):
    result = run("replay", path, "--json")
    report = json.loads(result.stdout)
    expected = tomllib.loads(path.read_text("utf-8"))["result"]
    assert result.exit_code == 0
    assert {key: report[key] for key in expected} == expected


@pytest.mark.parametrize("path", ILLEGAL, ids=name)
def test_a_wrong_move_is_named_by_its_number(run, path):
    result = run("replay", path, "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == 1
    assert report["move"] == len(tomllib.loads(path.read_text("utf-8"))["moves"])
    assert report["error"].startswith(f"move {report['move']}, ")


def test_every_case_can_be_told_as_a_story(run):
    result = run("replay", *LEGAL)
    assert result.exit_code == 0
    assert result.stdout.count("\n=== ") == len(LEGAL)
