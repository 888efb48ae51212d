"""Wording a message: forms of names, falling back to English, and choosing a language."""

import pickle
import subprocess
import sys

import pytest
from support.languages import PSEUDO, plain_words

from deckhands import new_match
from deckhands.core.errors import MalformedMoveError
from deckhands.core.problems import PackError, Problem
from deckhands.games import GAMES
from deckhands.packs.loading import house_pack, pack_from
from deckhands.text.catalogues import CatalogueError
from deckhands.text.grammar import Voice, and_list, as_label
from deckhands.text.languages import FOLDER_VARIABLE, best_language
from deckhands.text.message import Message, message, worded
from deckhands.text.names import card_name, role_name


def test_a_sentence_agrees_with_who_it_is_about():
    voice = Voice(["Ana", "Bia", "Caio"], you=0)
    said = [message("table-wins", who=voice.names(seats)) for seats in ([0], [1], [1, 2, 0])]
    assert list(map(str, said)) == ["You win!", "Bia wins!", "Bia, Caio and you win!"]
    assert [one.worded("pt-BR") for one in said] == [
        "Você venceu!",
        "Bia venceu!",
        "Bia, Caio e você venceram!",
    ]


@pytest.mark.parametrize(
    ("last", "word"),
    [("Isabel", "e"), ("hilda", "e"), ("Íñigo", "e"), ("Hiena", "y"), ("Bia", "y")],
)
def test_a_word_can_depend_on_how_the_next_begins(last, word):
    assert and_list(["Ana", last]).worded("es") == f"Ana {word} {last}"


def test_our_names_have_their_own_forms_and_any_other_has_the_usual_ones():
    parrot = role_name("sea-of-lies", "parrot", "The Parrot")
    said = [message("table-takes-over", name="Ana", seat=one) for one in (parrot, "Bia")]
    assert [one.worded("pt-BR") for one in said] == [
        "Ana assume o lugar do Papagaio.",
        "Ana assume o lugar de Bia.",
    ]


@pytest.mark.parametrize("name", ["you", "many", "{ $name }", "{???}", "a\u202eb", "x" * 5000])
def test_what_a_user_wrote_stays_as_it_is(name):
    assert str(message("table-wins", who=name))[1:] == f"{name[1:]} wins!"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_card_of_ours_has_its_name_in_each_language(game):
    pack = house_pack(game)
    names = [card_name(game.id, one["id"], one["name"]) for one in pack.data["cards"]]
    names += pack.seat_names(list(pack.roles))
    assert [plain_words(worded(one, PSEUDO)) for one in names] == [[]] * len(names)


def test_a_card_that_its_owner_has_renamed_is_not_translated():
    data = dict(house_pack(GAMES["sea-of-lies"]).data)
    data["cards"] = [data["cards"][0] | {"name": "The Looter"}, *data["cards"][1:]]
    names = pack_from(data).seat_names(["pillager", "parrot"])
    assert [worded(one, "pt-BR") for one in names] == ["the Looter", "o Papagaio"]


def test_a_person_called_by_a_number_is_not_taken_for_a_second_parrot():
    names = house_pack(GAMES["sea-of-lies"]).seat_names(["parrot"] * 2, ["7", "the Parrot 2"])
    assert [worded(one, "pt-BR") for one in names] == ["7", "o Papagaio 2"]


def test_only_short_messages_are_kept():
    assert as_label("Ana") is as_label("Ana")
    for text in ("x" * 2000, as_label("x" * 2000), and_list(["x" * 100] * 20)):
        assert as_label(text) is not as_label(text)


def test_a_screen_is_told_the_first_problems_and_a_command_all_of_them():
    error = PackError([Problem(f"fault {number}") for number in range(10_000)])
    assert worded(error.text, "pt-BR").splitlines()[-2:] == ["fault 49", "e mais 9.950 problemas"]
    assert len(str(error).splitlines()) == 10_000


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("move", ["what", "x" * 999, "card fete", "card zzz", "Z passes"])
def test_why_a_line_of_a_record_is_no_move_is_translated(game, move):
    with pytest.raises(MalformedMoveError) as refused:
        new_match(game, players=3, seed=1).play(move)
    assert worded(refused.value.text, "pt-BR") != str(refused.value)


def test_a_message_is_the_same_in_another_process():
    one = as_label(and_list([message("grammar-you"), "Ana"]))
    twin = pickle.loads(pickle.dumps(one))
    assert (twin, hash(twin), str(twin)) == (one, hash(one), "You and Ana")


@pytest.mark.parametrize("one", [Message("table-nothing"), Message("table-wins")])
def test_a_message_that_english_cannot_word_is_a_bug(one):
    with pytest.raises(CatalogueError, match=one.id):
        one.worded("pt-BR")


@pytest.mark.parametrize(
    ("wanted", "language"),
    [
        (["pt_BR.UTF-8"], "pt-BR"),
        (["PT-br"], "pt-BR"),
        (["de", "pt_PT@euro", "en"], "pt-BR"),
        (["en-GB", "pt"], "en"),
        (["C", "", "../en", "x" * 9999], "en"),
    ],
)
def test_the_nearest_language_is_chosen(wanted, language):
    assert best_language(wanted) == language


def test_a_language_is_one_folder_and_what_it_lacks_is_in_english(tmp_path, monkeypatch):
    (folder := tmp_path / "nl_BE").mkdir()
    (folder / "grammar.ftl").write_text(
        "\ufeffgrammar-language = Nederlands\r\ngrammar-name = { $name }\n .of = { $name-of }\n",
        "utf-8",
    )
    (folder / "web.ftl").write_text(
        "web-and = { $others } en { $last }\nweb-separator = { $komma }\n", "utf-8"
    )
    (folder / "problem.ftl").write_text("problem-card = één kaart", "cp1252")
    (folder / "table.ftl").write_text(
        "table-your-move = Jouw beurt.\ntable-paused = { broken\ntable-wins = { $wie } wint!\n"
        "table-takes-over = { $name } { $seat-of }\n",
        "utf-8",
    )
    code = """if True:
        from deckhands.text.catalogues import browser_catalogue
        from deckhands.text.languages import language_names
        from deckhands.text.message import message
        print(language_names()["nl-BE"], message("sea-of-lies.md").worded("nl-BE")[:13], sep="\\n")
        for name in ("your-move", "paused", "abandoned", "wins"):
            print(message(f"table-{name}", who="Ann").worded("nl-BE"))
        print(ascii(message("problem-card", number=1).worded("nl-BE")))
        print(message("table-takes-over", name="Ann", seat="Bo").worded("nl-BE"))
        page = browser_catalogue("nl-BE", "web").splitlines()
        print(*(one for one in page if one.startswith(("web-and ", "web-separator "))), sep="\\n")
    """
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    assert subprocess.check_output([sys.executable, "-c", code], text=True).splitlines() == [
        "Nederlands",
        "# Sea of Lies",
        "Jouw beurt.",
        "The game is paused.",
        "The host has abandoned the match.",
        "Ann wins!",
        r"'\ufffd\ufffdn kaart'",
        str(message("table-takes-over", name="Ann", seat="Bo")),
        "web-and = { $others } en { $last }",
        'web-separator = ,{ " " }',
    ]
