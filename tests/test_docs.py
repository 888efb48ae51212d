"""The docs point at things that exist, and their examples work."""

import re
import shlex
import shutil
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from support.paths import ROOT

import deckhands
from deckhands import adapters, online
from deckhands.games.sea_of_lies.effect_menus import STEPS
from deckhands.games.sea_of_lies.effect_parser import parse_effect
from deckhands.storage.database import open_database

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    (page.name, *block)
    for page in PAGES
    for block in re.findall(r"```(\w*)\n(.*?)```", page.read_text("utf-8"), re.S)
]
PYTHON = [one for one in EXAMPLES if one[1] == "python" and one[0] != "protocol.md"]
# The other lines install the package, or run these tests.
COMMANDS = re.findall("^deckhands .*", "".join(one[2] for one in EXAMPLES if one[1] == "sh"), re.M)
ADDRESS = "http://192.168.1.20:8000"


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)[
        1
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_to_the_functions_that_they_name(page):
    for label, target in re.findall(r"\[([^]]+)\]\((?!https:)([^)#]+)", page.read_text("utf-8")):
        path = page.parent / target
        assert path.exists(), target
        if path.suffix == ".py" and not label.endswith(".py`"):
            assert re.search(rf"(def|class) {label.strip('`')}\b", path.read_text("utf-8")), label


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_headings_that_exist(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#([^)]+)\)", page.read_text("utf-8")):
        text = (page.parent / target if target else page).read_text("utf-8")
        headings = re.findall("^#+ (.*)", text.lower(), re.M)
        assert anchor in [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings]


def test_every_example_is_of_a_kind_that_is_run():
    elsewhere = {
        ("protocol.md", "python"): 2,  # by test_protocol_page
        **dict.fromkeys([("packs.md", "toml"), ("packs.md", "csv"), ("records.md", "toml")], 1),
        ("library.md", "text"): 1,
        ("translating.md", "fluent"): 1,
        ("architecture.md", "text"): 1,  # the diagram
    }
    found = Counter((page, language) for page, language, _ in EXAMPLES)
    for page, _, _ in PYTHON:
        found[page, "python"] -= 1
    assert {key: count for key, count in found.items() if count and key[1] != "sh"} == elsewhere


@pytest.mark.parametrize(("page", "_", "source"), PYTHON, ids=[one[0] for one in PYTHON])
def test_the_python_examples_run(page, _, source, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(source, {})
    if page == "library.md":
        assert capsys.readouterr().out == example(page, "text")


@pytest.mark.parametrize("line", COMMANDS)
def test_the_commands_run(line, run, serve, home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mybot.py").write_text(example("writing-bots.md", "python"))
    if ADDRESS in line:
        url = serve().url
        link = online.open_table(url, "Host").link
        line = line.replace(f"{ADDRESS}/t/BKTRM", link).replace(ADDRESS, url)
    _, *words = shlex.split(line, comments=True)
    words += ["--games", "8"] * (words[0] == "ladder")
    if words[0] in ("backup", "restore"):
        source = home / "tables.sqlite3" if words[0] == "backup" else words[1]
        open_database(str(source)).dispose()
    if words[0] == "serve":
        assert serve(*words[1:], "--host", "127.0.0.1").greeting
    elif words[0] == "join" and "--bot" in words:
        command = [sys.executable, "-um", "deckhands", *words]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
            greeting = bot.stdout.readline()
            bot.send_signal(signal.SIGINT)
            assert ("At table" in greeting, bot.wait()) == (True, 0)
    else:
        result = run(*words, typed="q\n")
        assert (result.exit_code, bool(result.stdout)) == (0, True)


def test_the_guides_bot_is_the_example():
    assert example("writing-bots.md", "python") == (ROOT / "examples/mybot.py").read_text("utf-8")


@pytest.mark.parametrize(("module", "page"), [(deckhands, "library.md"), (adapters, "adapters.md")])
def test_the_reference_lists_every_public_name(module, page):
    text = (ROOT / "docs" / page).read_text("utf-8")
    assert all(getattr(module, name) and f"`{name}" in text for name in module.__all__)


@pytest.mark.parametrize("kind", ["toml", "csv"])
def test_the_example_packs_play(run, tmp_path, kind):
    (path := tmp_path / f"pack.{kind}").write_text(example("packs.md", kind))
    assert "no problems" in run("packs", "check", path).stdout
    assert "the ship with" in run("play", "--pack", path, "--seed", 1, typed="1\n" * 1000).stdout


def test_the_guide_shows_every_kind_of_step_in_words_that_are_understood():
    guide = (ROOT / "docs" / "packs.md").read_text("utf-8")
    section = guide[guide.index("| Step | Example") : guide.index("#### By hand")]
    cells = [row.split("|")[2] for row in section.splitlines() if row.startswith("|")]
    examples = re.findall(r"`([^`]+)`", "".join(cells)) + re.findall(r"`([A-Z][^`]+\.)`", section)
    options = [option for text in examples for option in parse_effect(text).options]
    shown = {step.action for option in options for step in option.steps}
    assert shown == {entry.step[0] for entry in STEPS}


def test_the_example_record_replays(run, tmp_path):
    shutil.copy(ROOT / "src/deckhands/games/sea_of_lies/house.toml", tmp_path)
    (tmp_path / "record.toml").write_text(example("records.md", "toml"))
    assert run("replay", tmp_path / "record.toml").exit_code == 0
