"""Reading packs: every fault is named with its place, and nothing else is refused."""

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st
from support.scenes import case_pack, character, pack_data

import deckhands
from deckhands.core.errors import DeckhandsError, FileError, SetupError
from deckhands.core.problems import PackError
from deckhands.packs.loading import pack_from, read_pack_with_remarks

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)


def problems(game, rules=None, cards=()):
    with pytest.raises(PackError) as caught:
        case_pack(game, rules, cards)
    return str(caught.value)


def test_a_bad_effect_is_named_with_its_card_and_tale():
    found = problems("sea-of-lies", cards=[character("own", secret="stael 2")])
    assert found == (
        'card 15 ("own"), secret: "stael 2" is not a known step (did you mean "steal 2"?)'
    )


@pytest.mark.parametrize(
    ("game", "rules", "card", "problem"),
    [
        ("sea-of-lies", {"stake": -1}, {}, "[rules], stake: must be at least 0"),
        ("sea-of-lies", {"goal": 3}, {}, "other_crew: 3 must be below the goal"),
        ("sea-of-lies", {"main_deck_start": 6}, {}, "above the main_deck_cap"),
        ("sea-of-lies", {"copies": 2}, {}, "need 10 cards"),
        ("sea-of-lies", {"copies": 1001}, {}, "copies: must be at most 1,000"),
        ("sea-of-lies", {"gaol": 9}, {}, 'did you mean "goal"'),
        ("sea-of-lies", {"goal": True}, {}, "must be a whole number, not true"),
        ("sea-of-lies", {}, character("parrot"), "has the same id"),
        ("sea-of-lies", {}, character("Big One"), "lower-case letters"),
        ("sea-of-lies", {}, character("own") | {"swords": 4}, "swords: must be at most 3"),
        ("sea-of-lies", {}, character("own") | {"printed": ["tale"]}, "feat, rumor or secret"),
        ("sea-of-lies", {}, character("own", "never", "never", "copy a secret"), "always be open"),
        ("sunken-crown", {"die": 1}, {}, "die: must be at least 2"),
        ("sunken-crown", {"platoon": 0}, {}, "platoon: must be at least 1"),
        ("sunken-crown", {"yikes_bonus": -1}, {}, "yikes_bonus: must be at least 0"),
        ("sunken-crown", {"sunsets": 4}, {}, "needs 4 sunset cards"),
        ("sunken-crown", {}, {"kind": "boon"}, "effect: is missing"),
        ("sunken-crown", {}, {"kind": "boon", "effect": "rerol a die"}, '"reroll a die"'),
        ("sunken-crown", {}, {"kind": "carry", "effect": "stow a card"}, "must say when"),
        ("sunken-crown", {}, {"kind": "yikes", "skill": -1}, "skill: must be at least 0"),
        ("sunken-crown", {}, {"kind": "carry", "value": -1}, "value: must be at least 0"),
        ("sunken-crown", {}, {"kind": "carry", "copies": 10**9}, "copies: must be at most"),
        ("sunken-crown", {}, {"kind": "cary"}, 'did you mean "carry"'),
    ],
)
def test_an_invalid_pack_is_refused(game, rules, card, problem):
    cards = [{"id": "own", "name": "Own", **card}] if card else []
    assert problem in problems(game, rules, cards)


def test_all_problems_are_listed_at_once():
    cards = [character("one", feat="gian 1"), {"id": "two"}]
    assert len(problems("sea-of-lies", {"burn": -1}, cards).splitlines()) == 7


def test_a_pack_can_be_too_small_for_some_player_counts():
    small = case_pack("sea-of-lies", {"copies": 3})
    assert deckhands.new_match("sea-of-lies", 5, pack=small).waiting
    with pytest.raises(SetupError, match="6 players and a burn of 5 need 13 cards"):
        deckhands.new_match("sea-of-lies", 6, pack=small)
    data = pack_data("sunken-crown")
    with pytest.raises(SetupError, match="too few captains"):
        deckhands.new_match("sunken-crown", 3, pack=pack_from(data | {"cards": data["cards"][4:]}))


def test_a_pack_for_the_other_game_or_a_newer_format_is_refused(tmp_path):
    path = tmp_path / "pack.toml"
    path.write_text(tomli_w.dumps(pack_data("sea-of-lies")))
    with pytest.raises(PackError, match="for Sea of Lies, not The Sunken Crown"):
        deckhands.new_match("sunken-crown", pack=path)
    with pytest.raises(PackError, match="needs a newer Deckhands"):
        pack_from(pack_data("sea-of-lies") | {"format": 2})


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"game = ", "not valid TOML"),
        ("\nname = \u201cMine\u201d".encode(), "line 2.*Mine.*curly quotes"),
        (b"\xef\xbb\xbf# caf\xc3\xa9\nname = 'caf\xe9'", "mixes encodings"),
        ("game = 'x'\nname = '\xe9t\xe9".encode()[:-1], "is damaged at line 2"),
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is a picture, not a pack of cards: choose a TOML"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old .xls workbook"),
        (b"PK\x03\x04 and no more", "is damaged"),
        (b"a = " + b"[" * 5000, "nested too deeply"),
        (b"a = 0x" + b"f" * 9000, "number too long"),
        (b"#" * (2**20 + 1), "larger than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_refused_in_words(tmp_path, content, problem):
    (tmp_path / "pack.toml").write_bytes(content)
    with pytest.raises(FileError, match=problem):
        deckhands.load_pack(tmp_path / "pack.toml")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "windows-1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_the_encoding_and_line_ends_of_toml_change_nothing(tmp_path, encoding, newline):
    data = pack_data("sunken-crown") | {"name": "Caf\xe9 \u2019s"}
    (tmp_path / "pack.toml").write_text(tomli_w.dumps(data), encoding=encoding, newline=newline)
    pack, remarks = read_pack_with_remarks(tmp_path / "pack.toml")
    assert pack == pack_from(data)
    assert len(remarks) == (encoding == "windows-1252")


def test_toml_may_leave_out_ids_and_write_whole_numbers_with_a_point(tmp_path):
    cards = [character(name) for name in ("cook", "mate", "bosun")]
    typed = [{key: card[key] for key in card if key != "id"} | {"swords": 1.0} for card in cards]
    (tmp_path / "pack.toml").write_text(tomli_w.dumps({"game": "sea-of-lies", "cards": typed}))
    clean = pack_from({"game": "sea-of-lies", "cards": cards})
    assert deckhands.load_pack(tmp_path / "pack.toml") == clean


def test_packs_are_equal_only_if_they_play_and_look_alike():
    def pack(**changes):
        return case_pack("sea-of-lies", cards=[character("own") | changes])

    assert pack() == pack(feat="Gain one crew member.", notes="Too weak?", min_players=3)
    for change in ({"feat": "gain 2"}, {"feat": "lose 1"}, {"name": "Other"}, {"icon": "pig"}):
        assert pack() != pack(**change)


values = st.recursive(
    st.integers(-3, 3000) | st.text(max_size=5) | st.booleans() | st.floats(),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=3,
)


@seeded
@given(st.sampled_from(["sea-of-lies", "sunken-crown"]), st.data(), values)
def test_any_value_in_any_field_is_read_or_refused(game, data, value):
    pack = pack_data(game) | {"rules": {}}
    table = data.draw(st.sampled_from([pack, *pack["cards"]]))
    table[data.draw(st.sampled_from(sorted(table)))] = value
    try:
        outcome = deckhands.new_match(game, pack=pack_from(pack), seed=1).view(None).phase
    except DeckhandsError as error:
        outcome = str(error)
    assert "\x1b" not in outcome
    assert outcome
