"""Which face a card gets, and the `face` field that changes it."""

import random

import pytest

import deckhands
from deckhands.core.problems import PackError
from deckhands.games import GAMES
from deckhands.games.casting import look_from_name
from deckhands.games.looks import TRAITS, look_text
from deckhands.packs.drafts import draft_of
from deckhands.packs.loading import house_pack, pack_from, read_content
from deckhands.service.editor import draft_as_file

each_game = pytest.mark.parametrize("game", GAMES)
CHOSEN = {"hat": "top-hat", "hat-colour": "pink", "beard": "none"}


def pack_with(game, **changes):
    """The first card of each house pack is a person."""
    data = house_pack(GAMES[game]).data
    first, *others = data["cards"]
    return pack_from({**data, "cards": [first | changes, *others]})


def first_look(pack):
    return GAMES[pack.game].faces(pack, False)[0].look


@each_game
def test_our_people_have_faces_of_their_own_and_other_cards_have_none(game):
    pack = house_pack(GAMES[game])
    renamed = pack_from({**pack.data, "cards": [one | {"name": "X"} for one in pack.data["cards"]]})
    faces = GAMES[game].faces(renamed, False)
    assert [face.look for face in faces] == [face.look for face in GAMES[game].faces(pack, True)]
    people = [face for face in faces if face.kind in ("character", "captain", "crew")]
    assert people == [face for face in faces if face.look]
    assert len({(face.look["hat"], face.look["hat-colour"]) for face in people}) == len(people)


@each_game
def test_a_copy_keeps_our_shapes_in_colours_of_its_own(game):
    ours, copy = first_look(pack_with(game)), first_look(pack_with(game, id="anne", name="Anne"))
    changed = {trait for trait in TRAITS if ours[trait] != copy[trait]}
    assert changed
    assert all(trait.endswith("-colour") for trait in changed)


@each_game
def test_a_card_that_is_not_ours_gets_its_face_from_its_name(game):
    for changes in ({"id": "anne", "icon": ""}, {"icon": "pig"}):
        assert first_look(pack_with(game, name="Anne", **changes)) == look_from_name("Anne")


def test_a_name_always_gives_the_same_face():
    assert look_text(look_from_name("Anne Bonny")) == (
        "hat turban, hat-colour navy, hair locks, hair-colour black, beard none, head oval, skin "
        "dark, eyes keen, brows thin, nose button, mouth plain, extra scar, clothes sash, "
        "clothes-colour orange"
    )
    assert look_from_name(" JOA\u0303O") == look_from_name("Jo\xe3o")


def test_names_give_many_faces_of_known_words():
    looks = [look_from_name(f"{stem}{n}") for stem in ("Pirate ", "海賊") for n in range(150)]
    assert len(set(map(look_text, looks))) == len(looks)
    for trait, words in TRAITS.items():
        used = {look[trait] for look in looks}
        assert len(words) / 2 <= len(used), trait
        assert used <= set(words)


@each_game
@pytest.mark.parametrize("kind", ["toml", "csv", "tsv", "xlsx"])
def test_a_chosen_face_comes_back_from_each_kind_of_file(game, kind):
    pack = pack_with(game, face=look_text(CHOSEN))
    reading = read_content(draft_as_file(draft_of(pack.data), kind, "en"))
    assert (reading.remarks, reading.pack) == ([], pack)
    assert first_look(reading.pack) == first_look(pack_with(game)) | CHOSEN


@each_game
def test_packs_are_equal_if_their_faces_are_however_they_were_typed(game):
    typed = pack_with(game, face="Beard: none;\nHat color = PINK, hat top hat,")
    assert typed == pack_with(game, face=look_text(CHOSEN))
    assert typed != pack_with(game)
    assert pack_with(game, face=" ") == pack_with(game)


@each_game
@pytest.mark.parametrize(
    ("face", "words"),
    [
        ("hat fez", "hat must be followed by none, tricorn"),
        ("hat", "hat must be followed by"),
        ("berd full", "must start with a part of the face: beard$"),
        ("<b>", "must start with a part of the face: hat, hat-colour"),
        ("hat cap, hat hood", "hat is given twice"),
        (3, "text"),
    ],
)
def test_a_bad_face_is_refused_at_its_field(game, face, words):
    with pytest.raises(PackError, match=f"face.*{words}"):
        pack_with(game, face=face)


@each_game
def test_a_face_changes_no_move(game):
    def moves(pack):
        match, rng = deckhands.new_match(game, 4, pack=pack, seed=1), random.Random(1)
        while not match.over:
            match.play(rng.choice(match.legal_moves(match.waiting[0])))
        return [move.text for move in match.moves]

    assert moves(pack_with(game, face="hat hood")) == moves(pack_with(game))
