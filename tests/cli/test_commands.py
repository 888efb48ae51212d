"""The commands other than `play` and `replay`, and what holds for the command line as a whole."""

import json
import os
import subprocess
import sys

import pytest
import tomli_w
from support.scenes import CASES, pack_data

from deckhands.games import GAMES
from deckhands.text.languages import LOCALES


def in_a_new_process(*arguments, typed="", **environment):
    return subprocess.run(
        [sys.executable, *arguments],
        input=typed.encode(),
        capture_output=True,
        check=True,
        env=os.environ | environment,
    ).stdout


def test_help_imports_no_engine_server_or_terminal_library():
    code = (
        "import sys; from deckhands.cli import main\n"
        "for arguments in ([], *([name] for name in main.commands)):\n"
        "    main([*arguments, '--help'], standalone_mode=False)\n"
        "print(*sys.modules)"
    )
    modules = in_a_new_process("-c", code).decode().splitlines()[-1].split()
    heavy = ("textual", "rich", "msgspec", "asyncio", "deckhands.")
    assert "deckhands.cli.play" in modules
    assert {name for name in modules if name.startswith(heavy)} <= {
        name for name in modules if name.startswith(("deckhands.cli", "deckhands.core.errors"))
    } | {"deckhands.core"}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_same_seed_gives_the_same_games_under_any_hash_seed(game, home):
    def outputs(hash_seed):
        def deckhands(line, typed=""):
            command = ["-m", "deckhands", *line.split()]
            return in_a_new_process(*command, typed=typed, PYTHONHASHSEED=hash_seed)

        tally = json.loads(
            deckhands(f"simulate {game} --bots easy,random,easy --games 5 --seed 4 --json")
        )
        del tally["seconds"]
        played = deckhands(f"play {game} --seed 4 --bots random,easy", "1\n" * 25)
        return tally, deckhands(f"demo {game}"), played.split(os.fsencode(home))[0]

    assert outputs("1") == outputs("2")


def test_simulate_prints_json(run):
    pack = CASES / "sunken-crown" / "pack.toml"
    result = run("simulate", "sunken-crown", "--players", 5, "--games", 7, "--pack", pack, "--json")
    tally = json.loads(result.stdout)
    assert (tally["games"], tally["unfinished"], tally["bots"]) == (7, 0, ["random"] * 5)
    assert (tally["pack"], len(tally["wins"]), sum(tally["wins"])) == ("Cases", 5, pytest.approx(7))
    assert tally["decisions"] > 0 < tally["seconds"]


def test_simulate_prints_a_table_and_at_a_terminal_a_progress_bar(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    result = run("simulate", "lies", "--bots", "easy, random,random", "--games", 3, "--seed", 1)
    assert "1 easy" in result.stdout
    assert "3/3" in result.stderr


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("simulate sea-of-lise", 'did you mean "sea-of-lies"'),
        ("simulate sea-of-lies --players 99999999999", "3 to 7 players"),
        ("simulate sea-of-lies --bots easy,esy,easy", 'did you mean "easy"'),
        ("simulate sea-of-lies --bots easy,easy,easy --players 4", "--bots names 3"),
        ("simulate sea-of-lies --games 0", "--games"),
        ("cards sunken-crown --pack nowhere.toml", "nowhere.toml cannot be read"),
        ("rules chess", "the games are sea-of-lies and sunken-crown"),
        ("play sunken-crown --players 7", "2 to 6 players"),
        ("play sunken-crown --captain nobody", 'no captain "nobody"'),
        ("play sunken-crown --players 4 --bots easy,easy", "you and 3 bots, but 2"),
        ("play --resume", "no saved game"),
        ("play --resume --players 3", "keeps its own"),
    ],
)
def test_bad_options_are_refused_in_words(run, line, problem):
    result = run(*line.split())
    assert result.exit_code in (1, 2)
    assert problem in result.stderr


@pytest.mark.parametrize(
    ("game", "mark"), [("sea-of-lies", "Our ruling"), ("sunken-crown", "House rule")]
)
def test_rules_shows_the_packaged_text_with_our_parts_marked(run, game, mark):
    text = (LOCALES / "en" / f"{game}.md").read_text("utf-8")
    shown = " ".join(run("rules", game).stdout.split())
    assert shown.count(mark) == " ".join(text.split()).count(mark) > 5
    assert "unofficial" in shown


def test_rules_names_the_numbers_that_a_pack_changes(run, tmp_path):
    (tmp_path / "pack.toml").write_text(
        tomli_w.dumps(pack_data("sea-of-lies") | {"rules": {"goal": 12}})
    )
    assert (
        "Crew to win: 12, not 15"
        in run("rules", "sea-of-lies", "--pack", tmp_path / "pack.toml").stdout
    )


def test_cards_marks_what_is_printed_and_what_is_ours(run):
    shown = run("cards", "sea-of-lies").stdout
    assert "Foul Rumor: Steal 2 crew from a rival. [printed]" in shown
    assert "Creepy Secret: Copy a rival's Creepy Secret. [partly printed]" in shown
    assert "In a challenge, add 2 to either side. [house]" in run("cards", "sunken-crown").stdout
    other = run("cards", "sea-of-lies", "--pack", CASES / "sea-of-lies" / "pack.toml").stdout
    assert "printed]" not in other
    assert "this pack's own" in other


def test_names_in_any_script_print_in_any_locale(tmp_path):
    data = pack_data("sea-of-lies")
    data["cards"][0]["name"] = "海賊 [bold]\x1b[2J"
    (tmp_path / "pack.toml").write_text(tomli_w.dumps(data), "utf-8")
    command = ["-m", "deckhands", "cards", "sea-of-lies", "--pack", tmp_path / "pack.toml"]
    assert b"?? [bold]?[2J" in in_a_new_process(*command, PYTHONIOENCODING="ascii")


def test_demo_tells_one_whole_game_of_each(run):
    shown = run("demo").stdout
    assert "wins the ship with" in shown
    assert "Sunset 3 of 3!" in shown
    assert shown == run("demo").stdout != run("demo", "--seed", 2).stdout
