"""A card's notes are for its owner alone."""

import copy

import pytest

import deckhands
from deckhands.core.record import record_of
from deckhands.games import GAMES
from deckhands.packs.drafts import draft_of
from deckhands.packs.exporting import MEDIA_TYPES, exported
from deckhands.packs.loading import faces, house_pack, is_house, pack_from, read_content
from deckhands.packs.notes import without_notes
from deckhands.packs.printing import print_and_play
from deckhands.packs.record_files import record_bytes

SECRET = "Zanzibar is too strong"


@pytest.fixture(params=GAMES)
def house(request):
    return house_pack(GAMES[request.param])


@pytest.fixture
def noted(house):
    cards = [{**card, "notes": SECRET} for card in house.data["cards"]]
    return pack_from({**house.data, "cards": cards})


def test_only_the_notes_are_taken_out_and_only_from_the_copy(house, noted):
    before, draft = copy.deepcopy(noted.data), draft_of(noted.data)
    assert without_notes(noted.data) == house.data
    assert without_notes(draft) == draft_of(house.data)
    assert noted.data == before
    assert draft == draft_of(before)


def test_a_record_has_no_notes_and_replays_the_same(noted, tmp_path):
    match = deckhands.new_match(noted.game, 3, pack=noted, seed=1)
    deckhands.play_out(match, ["random"] * 3, seed=1)
    deckhands.save_match(match, tmp_path / "match.toml")
    assert SECRET not in (tmp_path / "match.toml").read_text("utf-8")
    assert SECRET.encode() not in record_bytes(record_of(match))
    again = deckhands.load_match(tmp_path / "match.toml")
    assert (again.pack, again.moves, again.winners) == (noted, match.moves, match.winners)
    assert is_house(again.pack)


def test_no_note_is_on_a_face_or_a_printed_sheet(noted):
    assert SECRET not in repr(faces(noted))
    assert SECRET.encode() not in print_and_play(noted, "a4")


@pytest.mark.parametrize("kind", MEDIA_TYPES)
def test_the_owners_export_keeps_them(noted, kind):
    cards = read_content(exported(noted.data, kind), f"mine.{kind}").pack.data["cards"]
    assert {card["notes"] for card in cards} == {SECRET}
