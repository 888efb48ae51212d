"""The docs point at things that exist, and their examples work."""

import re
import shutil
from pathlib import Path

import pytest

import deckhands
from deckhands.games.sea_of_lies.effect_text import parse_effect
from deckhands.games.sea_of_lies.menus import STEPS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)[
        1
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_to_the_functions_that_they_name(page):
    for label, target in re.findall(r"\[([^]]+)\]\(([^)#]+)", page.read_text("utf-8")):
        path = page.parent / target
        assert path.is_file(), target
        if path.suffix == ".py":
            assert re.search(rf"(def|class) {label.strip('`')}\b", path.read_text("utf-8")), label


def test_the_library_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(example("library.md", "python"), names)
    assert names["match"].over


def test_the_library_page_lists_every_public_name():
    page = (ROOT / "docs" / "library.md").read_text("utf-8")
    assert all(getattr(deckhands, name) and f"`{name}" in page for name in deckhands.__all__)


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
