"""The sheets have every drawing that is asked for, and printed cards carry theirs with them."""

import gzip
import re
from xml.etree import ElementTree

import pytest

from deckhands.games import GAMES
from deckhands.games.looks import TRAITS
from deckhands.packs import art
from deckhands.packs.icons import WEB, icon_names
from deckhands.packs.loading import house_pack, pack_from
from deckhands.packs.printing import print_and_play

SHEETS = sorted((WEB / "art").glob("*.svg"))
MOODS = ("calm", "smug", "shocked", "cross", "glad")
SCRIPT = (WEB / "app" / "components" / "art.js").read_text("utf-8")


def ids_in(markup):
    return re.findall(' id="art-([^"]+)"', markup)


def references_in(markup):
    return set(re.findall('#art-([^")]+)', markup))


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.stem)
def test_a_sheet_stands_alone_and_is_cheap_to_draw(sheet):
    text = sheet.read_text("utf-8")
    ElementTree.fromstring(text)
    assert references_in(text) <= set(ids_in(text))
    assert list(art.parts(sheet.stem)) == re.findall('<g id="art-([^"]+)"', text)
    assert not re.search("filter|style|<image|<mask", text)


def test_the_sheets_share_no_name_and_are_small():
    names = [name for sheet in SHEETS for name in ids_in(sheet.read_text("utf-8"))]
    assert len(names) == len(set(names))
    assert sum(len(gzip.compress(sheet.read_bytes(), 5)) for sheet in SHEETS) < 60_000


@pytest.mark.parametrize("trait", TRAITS)
def test_every_word_of_a_face_is_drawn_in_every_mood(trait):
    styles = (WEB / "styles" / "art.css").read_text("utf-8")
    endings = [ending for layer, _, ending in art.LAYERS if layer == trait]
    for word in set(TRAITS[trait]) - {"none"}:
        if not endings:
            assert f".{re.sub('(hat|clothes)-colour', 'dye', trait)}-{word} {{" in styles
            continue
        for mood in MOODS:
            names = {f"{trait}-{word}{ending.replace('MOOD', mood)}" for ending in endings}
            assert names & art.parts("faces").keys(), names


@pytest.mark.parametrize("game", GAMES)
def test_every_house_card_has_a_drawing_of_its_own(game):
    pictures = [art.picture(face) for face in GAMES[game].faces(house_pack(GAMES[game]), True)]
    assert len(set(pictures)) == len(pictures)
    assert not any("medallion" in picture for picture in pictures)


def test_the_browser_knows_the_same_layers_and_cards():
    assert tuple(re.findall(r'\["(\w+)", "([\w-]+)", "(|-[\w-]+)"\]', SCRIPT)) == art.LAYERS
    drawn = set(re.search(r"DRAWN = new Set\(\s*`([^`]+)`", SCRIPT)[1].split())
    assert {f"icon-{name}" for name in drawn} == {
        name for name in art.parts("cards") if name.startswith("icon-")
    }
    assert drawn <= icon_names()


@pytest.mark.parametrize("game", GAMES)
def test_a_printed_page_holds_just_the_parts_that_it_uses(game):
    page = print_and_play(house_pack(GAMES[game])).decode()
    assert sorted(ids_in(page)) == sorted(references_in(page))
    assert 'class="portrait"' in page


@pytest.mark.parametrize("icon", ["pig", "", '"><script>alert(1)</script>'])
def test_an_icon_that_we_have_not_drawn_is_printed_in_a_medallion(icon):
    data = house_pack(GAMES["sunken-crown"]).data
    card = {"id": "mine", "name": "Mine", "kind": "yikes", "icon": icon}
    page = print_and_play(pack_from({**data, "cards": [*data["cards"], card]})).decode()
    assert page.count('<use href="#art-medallion" class="enamel-yikes"/><svg') == 1
    assert "<script" not in page
