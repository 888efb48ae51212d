"""The words that are printed on an owner's card are kept and shown, and never played."""

import io
import random

import pytest
from rich.console import Console

import deckhands
from deckhands.client.language import shown, speaking
from deckhands.core.problems import PackError
from deckhands.games import GAMES
from deckhands.packs.drafts import draft_of
from deckhands.packs.loading import house_pack, pack_from, read_content
from deckhands.service.editor import draft_as_file
from deckhands.terminal.formatting import card_list, card_text

KEYS = {"sea-of-lies": "rumor_wording", "sunken-crown": "wording"}
WORDS = '=Roube 2 [bold]tripulantes[/]; "já", <b>você</b>!'

pytestmark = pytest.mark.parametrize("game", GAMES)


def pack_with(game, words=WORDS):
    data = house_pack(GAMES[game]).data
    first, *others = data["cards"]
    return pack_from({**data, "cards": [{**first, KEYS[game]: words}, *others]})


def first_face(game, pack):
    return next(
        one for one in GAMES[game].faces(pack, False) if one.id == pack.data["cards"][0]["id"]
    )


@pytest.mark.parametrize("kind", ["toml", "csv", "xlsx"])
def test_it_comes_back_from_each_kind_of_file(game, kind):
    reading = read_content(draft_as_file(draft_of(pack_with(game).data), kind, "en"))
    assert reading.remarks == []
    assert WORDS in [line.wording for line in first_face(game, reading.pack).lines]


def test_it_is_on_one_line_with_nothing_that_a_terminal_would_obey(game):
    face = first_face(game, pack_with(game, " Roube\r\n  2\x1b[2J "))
    assert "Roube 2\ufffd[2J" in [line.wording for line in face.lines]


def test_too_many_words_are_refused_at_their_field(game):
    pack_with(game, "a" * 300)
    with pytest.raises(PackError, match=f"{KEYS[game]}.*300"):
        pack_with(game, "a" * 301)


def test_it_changes_no_move(game):
    def moves(pack):
        match, rng = deckhands.new_match(game, 4, pack=pack, seed=1), random.Random(1)
        while not match.over:
            match.play(rng.choice(match.legal_moves(match.waiting[0])))
        return [move.text for move in match.moves]

    assert moves(pack_with(game, "gain 9")) == moves(house_pack(GAMES[game]))


def test_the_terminal_shows_it_as_it_is_after_our_sentence(game):
    face, console = first_face(game, pack_with(game)), Console(file=io.StringIO(), width=400)
    with speaking("pt-BR"):
        console.print(card_list("", [face], []))
        ours = next(shown(line.text) for line in face.lines if line.wording)
        for text in console.file.getvalue(), shown(card_text(face)):
            assert text.index(ours) < text.index(f"Na carta: “{WORDS}”")


def test_the_printed_card_shows_it_as_text(game):
    page = draft_as_file(draft_of(pack_with(game).data), "a4", "en").decode()
    assert "&lt;b&gt;você&lt;/b&gt;!</q>" in page
