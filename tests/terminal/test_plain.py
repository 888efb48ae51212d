"""`deckhands play` without a terminal: numbered menus, saving and resuming."""

import json
import os
import random
import re
import tomllib

import pytest
import tomli_w
from support.scenes import CASES

from deckhands.client.saves import SaveFile
from deckhands.games import GAMES
from deckhands.table.table import Table

ONES = "1\n" * 3000


def saved(home, folder):
    return [tomllib.loads(path.read_text("utf-8")) for path in sorted((home / folder).glob("*"))]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("end", [0, -1])
def test_a_game_is_played_to_its_end_and_leaves_a_record(run, home, game, end):
    players = game.player_counts[end]
    result = run("play", game.id, "--plain", "--players", players, "--seed", 3, typed=ONES)
    (record,) = (home / "records").iterdir()
    assert result.exit_code == 0
    assert str(record) in result.stdout
    assert "\x1b" not in result.stdout
    assert not saved(home, "saves")
    report = json.loads(run("replay", record, "--json").stdout)
    assert (report["over"], len(report["hands"]), "error" in report) == (True, players, False)


@pytest.mark.parametrize("saves_before", [0, 1, 4])
def test_ctrl_c_while_a_move_is_being_saved_loses_nothing(run, home, monkeypatch, saves_before):
    moves = []

    def interrupted(self, match, played_by, write=SaveFile.write):
        moves.append(len(match.moves))
        if len(moves) == saves_before + 1:
            raise KeyboardInterrupt
        write(self, match, played_by)

    monkeypatch.setattr(SaveFile, "write", interrupted)
    result = run("play", "sea-of-lies", "--seed", 1, "--bots", "easy", typed=ONES)
    assert (result.exit_code, "The game is saved" in result.stdout) == (0, True)
    assert [len(one["moves"]) for one in saved(home, "saves")] == [moves[saves_before]]


def test_a_bug_in_a_local_table_is_not_passed_off_as_a_refusal(run, monkeypatch):
    monkeypatch.setattr(Table, "tick", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run("play", "sea-of-lies", "--seed", 1, typed=ONES)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_any_typing_gets_through_a_game(run, home, game, seed):
    keys = random.Random(seed).choices([*"11112223345", "b", "", "99", "[/]", "t", "²"], k=6000)
    assert run("play", game, "--seed", seed, typed="\n".join(keys)).exit_code == 0
    assert saved(home, "records")


def test_the_defaults_need_no_options(run, home):
    assert "Which game?" in run("play", typed=ONES).stdout
    (record,) = saved(home, "records")
    assert sorted(record["played_by"]) == ["normal", "normal", "normal", "person"]


def test_the_menus_choose_players_character_bots_pack_and_seed(run, home):
    pack = CASES / "sea-of-lies" / "pack.toml"
    answers = f"6\nnowhere.toml\n{pack}\n2\n3\n3\n14\n5\n1\n7\nx\n12\n1\nq\n"
    shown = run("play", "sea-of-lies", typed=answers).stdout
    (game,) = saved(home, "saves")
    assert "nowhere.toml cannot be read" in shown
    assert 'A seed is a whole number, not "x"' in shown
    assert "Seed: 12" in shown
    assert (game["pack"]["name"], game["played_by"].count("random")) == ("Cases", 4)
    assert game["seats"][game["played_by"].index("person")] == "taxman"


@pytest.mark.parametrize("game", GAMES)
def test_quitting_saves_and_the_game_goes_on_from_there(run, home, game):
    assert (
        "deckhands play --resume" in run("play", game, "--seed", 2, typed="1\n" * 6 + "q\n").stdout
    )
    (before,) = saved(home, "saves")
    assert "Resume" in run("play", typed="").stdout
    run("play", "--resume", "--seed", 1, typed=ONES)
    (after,) = saved(home, "records")
    assert after["moves"][: len(before["moves"])] == before["moves"]
    assert after["played_by"] == before["played_by"]
    assert not saved(home, "saves")


def test_the_same_seed_and_choices_give_the_same_game(run, home):
    for _ in range(2):
        run("play", "sea-of-lies", "--seed", 9, typed=ONES)
    first, second = saved(home, "records")
    assert (first["seats"], first["moves"]) == (second["seats"], second["moves"])


def test_the_hardest_characters_are_dealt_after_a_first_match(run):
    assert "Hardest characters: left out" in run("play", "sea-of-lies", typed="").stdout
    run("play", "sea-of-lies", "--seed", 1, typed=ONES)
    assert "Hardest characters: dealt too" in run("play", "sea-of-lies", typed="").stdout


def test_a_choice_against_the_advice_gets_a_warning(run):
    shown = run("play", "lies", "--players", 3, "--character", "Sirena", typed="").stdout
    assert "Note: Sirena, the Siren is meant for 4 or more players." in shown


def test_the_rules_cards_and_table_are_one_key_away(run):
    shown = run("play", "sunken-crown", "--seed", 1, typed="r\nc\nt\nq\n").stdout
    assert all(text in shown for text in ("House rule", "Flask of Grog", "Cards in the islands"))


def test_a_boon_can_be_played_on_a_bots_turn(run, home, tmp_path):
    moves = [
        "die 8",
        "die 1",
        "A1 explores island 1",
        "card spyglass",
        "A stops",
        "A ends the turn",
    ]
    pack = str(CASES / "sunken-crown" / "pack.toml")
    text = tomli_w.dumps(
        {"game": "sunken-crown", "pack": pack, "seats": ["scout", "rover"], "moves": moves}
    )
    (tmp_path / "mine.toml").write_text(text)
    run("play", "--load", tmp_path / "mine.toml", "--seed", 1, typed="3\n1\nq\n")
    assert saved(home, "saves")[0]["moves"][6] == "A plays spyglass"
    assert (tmp_path / "mine.toml").read_text() == text


def test_a_saved_game_can_be_deleted(run, home):
    run("play", "sea-of-lies", "--seed", 1, typed="")
    assert "cannot be resumed" in run("play", typed="3\n2\n1\n1\nq\n").stdout
    assert saved(home, "saves")
    run("play", typed="3\n2\n1\n2\nb\nq\n")
    assert not saved(home, "saves")


def test_damaged_saves_hide_no_good_one_and_can_be_deleted(run, home):
    run("play", "sea-of-lies", "--seed", 1, typed="")
    (good,) = (home / "saves").iterdir()
    os.utime(good, (0, 0))
    for number in range(9):
        good.with_stem(f"{good.stem}-{number}").write_text("moves = [")
    assert "1. Sea of Lies" in run("play", typed="3\n2\n1\n2\nq\n").stdout.split("Which saved")[1]
    assert (len(list((home / "saves").iterdir())), good.exists()) == (9, True)


def test_the_end_explains_each_score(run):
    shown = run("play", "sunken-crown", "--seed", 1, typed=ONES).stdout
    scores = re.findall(r": (\d+) points? \((\d+) in the boat, (\d+) carried(?:, (5) for)?", shown)
    assert len(scores) == 3
    assert all(int(total) == sum(int(part or 0) for part in parts) for total, *parts in scores)
    assert "the most yikes: +5" in shown


def test_a_damaged_save_is_named_and_kept(run, home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "sea-of-lies-1.toml").write_text("moves = [")
    shown = run("play", typed="3\nw\n").stdout
    assert re.search(r"sea-of-lies-1\.toml: The game .* cannot be opened: it is damaged", shown)
    assert re.search("is damaged.*sea-of-lies-1.toml", run("play", "--resume").stderr)
    assert (home / "saves" / "sea-of-lies-1.toml").read_text() == "moves = ["


def test_a_game_that_cannot_be_saved_says_so_and_is_rescued(run, home, tmp_path, monkeypatch):
    home.write_text("a file is in the way")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    shown = run("play", "sea-of-lies", "--seed", 1, typed="1\n1\n1\nq\n").stdout
    (rescued,) = tmp_path.glob("sea-of-lies-*.toml")
    assert shown.count("The game is not being saved") == 1
    assert f"--load {rescued}" in shown
    assert run("replay", rescued).exit_code == 0
