"""Saving, loading and `deckhands replay`."""

import json
import pickle
import tomllib

import pytest
import tomli_w
from support.random_games import positions, random_match
from support.scenes import CASES, character, lies

import deckhands
from deckhands.core.errors import FileError, PackWarning
from deckhands.games import GAMES
from deckhands.packs.loading import read_content
from deckhands.packs.record_files import LARGEST_RECORD, record_in

SHEETS = CASES.parent / "spreadsheets"
START = {
    "crew": [3, 3, 3],
    "main_deck": 1,
    "hands": ["feat", "feat", "feat"],
    "discards": {},
    "excluded": [],
}
RECORD = {
    "game": "sea-of-lies",
    "pack": str(CASES / "sea-of-lies" / "pack.toml"),
    "seats": ["parrot", "gambler", "pillager"],
    "moves": ["card rumor"],
    "start": START,
}


@pytest.fixture
def replay(run, tmp_path):
    def replay_with(*options, **changes):
        data = {key: value for key, value in (RECORD | changes).items() if value is not None}
        (tmp_path / "record.toml").write_text(tomli_w.dumps(data))
        return run("replay", tmp_path / "record.toml", *options)

    return replay_with


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.filterwarnings("ignore::deckhands.PackWarning")  # random packs are odd
@pytest.mark.parametrize("seed", [0, 1, 4])  # the games of some random packs never end
def test_a_saved_match_loads_as_it_was(tmp_path, game, seed):
    *_, match = positions(*random_match(game, seed), most=5000)
    deckhands.save_match(match, tmp_path / "evening.toml")
    saved = tomllib.loads((tmp_path / "evening.toml").read_text("utf-8"))
    assert (saved["format"], saved["rules_version"], saved["pack"]["game"]) == (1, 1, game)
    assert saved["result"]["over"]
    assert deckhands.load_match(tmp_path / "evening.toml").state == match.state


def test_a_start_position_is_saved_too(tmp_path):
    match = lies(crew=[9, 0, 4]).play("card rumor").match
    deckhands.save_match(match, tmp_path / "scene.toml")
    assert deckhands.load_match(tmp_path / "scene.toml").state == match.state


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is a picture, not"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0" + bytes(LARGEST_RECORD), "is a picture, not"),
        (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n", "is a PDF, not"),
        ((SHEETS / "formula.xlsx").read_bytes(), "is a workbook, not"),
        (b"name,swords\nAl,1\n", "is not"),
        (bytes(500), "is damaged, or is not"),
        (b"", "is empty, and so is not"),
    ],
    ids=range(7),
)
def test_any_other_kind_of_file_is_named_with_the_way_on(run, tmp_path, content, cause):
    (tmp_path / "match.toml").write_bytes(content)
    result = run("replay", tmp_path / "match.toml")
    assert result.exit_code == 1
    assert f"the file {cause} the record of a match: choose a .toml file" in result.stderr


def test_a_record_past_the_limit_is_refused():
    with pytest.raises(FileError, match="larger than the limit of 8 MB"):
        record_in(b"#" * (LARGEST_RECORD + 1))


@pytest.mark.slow
def test_a_long_match_with_the_largest_pack_has_a_record_that_replays(run, tmp_path):
    # Each of these takes one byte in the pack's file, and three in a record.
    words = "by hand: " + "\u20ac" * 300
    cards = [
        character(f"{at:064}", words, words, words)
        | dict.fromkeys(["name", "icon"], "\u20ac" * 200)
        for at in range(497)
    ]
    for card in cards:
        card["feat"] = " " * 540 + words
    data = {"game": "sea-of-lies", "rules": {"goal": 1_000_000}}
    text = tomli_w.dumps(data | {"cards": [*cards, *map(character, "abc")]})
    content = text.encode("cp1252")
    assert 1_000_000 < len(content) <= 2**20
    match = deckhands.new_match(
        "sea-of-lies", seats=[*"abc"], pack=read_content(content).pack, seed=1
    )
    while len(match.moves) < 20_000:
        match.play(match.legal_moves(match.waiting[0])[0])
    deckhands.save_match(match, tmp_path / "long.toml")
    assert (tmp_path / "long.toml").stat().st_size > 2 * 2**20
    with pytest.warns(PackWarning):
        assert deckhands.load_match(tmp_path / "long.toml").state == match.state
    assert run("replay", tmp_path / "long.toml", "--json").exit_code == 0


def test_a_failed_save_leaves_nothing_behind(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(FileError, match="cannot be written"):
        deckhands.save_match(deckhands.new_match("sea-of-lies"), tmp_path / "folder")
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]


@pytest.mark.parametrize("game", GAMES)
def test_a_seeded_match_and_its_copies_draw_the_same_cards(game):
    match = deckhands.new_match(game, seed=7)
    twins = [deckhands.new_match(game, seed=7), match.copy(), pickle.loads(pickle.dumps(match))]
    for each in (match, *twins):
        while not each.over and len(each.moves) < 80:
            each.play(each.legal_moves(each.waiting[0])[0])
    assert all(twin.moves == match.moves for twin in twins)


def test_a_move_that_was_listed_earlier_is_checked_again():
    match = deckhands.new_match("sea-of-lies", seed=7)
    move = match.legal_moves("A")[0]
    match.play(move)
    with pytest.raises(deckhands.IllegalMoveError):
        match.play(move)


def test_a_wrong_move_is_told_with_the_story_so_far(replay):
    result = replay(moves=["card rumor", "A plays feat as feat"])
    assert result.exit_code == 1
    assert "The Parrot draws a Foul Rumor." in result.stdout
    assert 'move 2, "A plays feat as feat": the Parrot cannot declare a Great Feat' in result.stderr


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"result": {"crew": [3, 3, 4]}}, "crew is [3, 3, 3], not [3, 3, 4]"),
        ({"result": {"discards": {"feat": 0}}}, "discards is"),
        ({"result": {"main_deck": True}}, "main_deck is 1, not true"),
        ({"result": {"crw": 1}}, 'did you mean "crew"'),
        ({"results": {"crew": [0]}}, "did you mean [result]"),
        ({"game": "chess"}, "game: must be sea-of-lies or sunken-crown"),
        ({"game": "sunken-crown"}, "a pack for Sea of Lies"),
        ({"format": 2}, "needs a newer Deckhands"),
        ({"rules_version": 2}, "needs a newer Deckhands"),
        ({"pack": "nowhere.toml"}, "nowhere.toml cannot be read"),
        ({"pack": None}, "pack: must be the path"),
        ({"pack": {"cards": [{"id": "x"}]}}, '[pack] card 1 ("x")'),
        ({"moves": None}, "moves: is missing"),
        ({"moves": [1]}, "entry 1 must be text"),
        ({"seats": ["parrot", "parrot", "gambler"]}, "two seats cannot both"),
        ({"seats": ["parot", "skully", "gambler"]}, 'did you mean "parrot"'),
        ({"seats": ["parrot"]}, "3 to 7 players, not 1"),
        ({"start": {}}, "[start], crew: is missing"),
        ({"start": START | {"crew": [15, 3, 3]}}, "crew: must be at most 14"),
        ({"start": START | {"crew": [3]}}, "one entry for each of 3 seats"),
        ({"start": START | {"main_deck": 6}}, "main_deck: must be at most 5"),
        ({"start": START | {"discards": {"feat": 8}}}, "places 11 feat cards"),
        (
            {"start": START | {"excluded": ["feat"] * 7 + ["rumor", "secret", "hogwash"] * 10}},
            "no card to draw",
        ),
    ],
)
def test_a_faulty_record_gives_an_error_and_no_move(replay, changes, problem):
    result = replay("--json", **changes)
    report = json.loads(result.stdout)
    assert result.exit_code == 1
    assert problem in report["error"]
    assert "move" not in report


def test_a_record_may_carry_more_keys(replay):
    assert replay(players=["Ann", "Bo", "Cy"], date="today", stats={"turns": 1}).exit_code == 0


def test_one_bad_file_does_not_stop_the_rest(run, tmp_path):
    files = [
        str(tmp_path),
        "missing.toml",
        RECORD["pack"],
        str(CASES / "sunken-crown/too-dear.toml"),
    ]
    result = run("replay", *files, "--json")
    reports = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 1
    assert [report["file"] for report in reports] == files
    assert ["error" in report for report in reports] == [True, True, True, False]
    assert "this is a pack" in reports[2]["error"]


def test_control_codes_in_a_move_never_reach_the_terminal(replay):
    result = replay(moves=["card \x9b2J\x07"])
    assert result.exit_code == 1
    assert result.stderr.strip().isprintable()
