"""What the owner of a Sea of Lies pack reads, in each language: mistakes, menus and the kit."""

import pickle
import re

import pytest
from support.languages import PSEUDO, REAL_LANGUAGES, plain_words, texts_in
from support.scenes import case_pack, character

from deckhands.core.errors import SetupError
from deckhands.core.problems import PackError, Problem
from deckhands.core.rng import Rng
from deckhands.games import GAMES, PACK_TOOLS, find_game
from deckhands.games.pack_fields import MISSING
from deckhands.games.sea_of_lies.cards import LiesPack
from deckhands.games.sea_of_lies.effect_menus import MENUS
from deckhands.packs.loading import house_pack
from deckhands.text.message import worded

LIES, CROWN = GAMES["sea-of-lies"], GAMES["sunken-crown"]
TOOLS = PACK_TOOLS[LIES.id]
KEYS = [
    *(one.key for one in (*TOOLS.form.columns, *TOOLS.form.numbers)),
    *("format", "game", "rules", "cards"),
]


def untranslated(text, allowed=KEYS):
    """Keys, and whatever is quoted from the pack, stay as they are typed."""
    return plain_words(re.sub(r'"[ -~]*?"', "", worded(text, PSEUDO)), allowed)


def error_of(first=(), **data):
    cards = [character("a") | dict(first), character("b"), character("c")]
    with pytest.raises(PackError) as caught:
        LiesPack({"cards": cards, **data})
    return caught.value


def in_portuguese(items):
    return {one.phrase: worded(one.label, "pt-BR") for one in items}


@pytest.mark.parametrize(
    "data",
    [
        {"nmae": 1, **{f"x{number}": 1 for number in range(30)}},
        {"name": 3, "rules": 3, "cards": 3},
        {"cards": [3, {}]},
        {"cards": [{}] * 501},
        {"rules": {"goal": 0, "burn": "x", "copies": 1001}},
        {"rules": {"goal": 2, "main_deck_start": 9, "copies": 1}},
        {"first": {"id": "A b", "name": "", "icon": "x" * 201, "printed": ["faet", 3]}},
        {"first": {"id": "b", "partly": ["feat"] * 4001}},
        {"first": {"feat": "gian 1", "rumor": "sing then dance", "secret": "gain 2.500"}},
        {"first": dict.fromkeys(("feat", "rumor", "secret"), "never")},
    ],
)
def test_a_packs_mistakes_have_no_untranslated_word(data):
    assert untranslated(error_of(**data).text) == []


def test_a_packs_warnings_have_no_untranslated_word():
    odd = character(
        "x",
        "needs 11 discarded feats: gain 1",
        "gain 0 then gain 1 per 11 discarded feats then add 9 to the main deck",
        "steal 1 from the contestant unless contested; or by hand: Sing",
    )
    cards = [odd | {"min_players": 9}, character("y") | {"min_players": 1}]
    pack = case_pack(LIES.id, {"stake": 15}, cards)
    large = case_pack(LIES.id, {"burn": 201, "copies": 60})
    house = house_pack(LIES)
    texts = [one.line for one in (*pack.remarks(), *large.excesses())] + [*pack.caveats()]
    texts += filter(None, (house.advice_against(role, 3, True) for role in house.roles))
    assert len(texts) > 10
    assert [word for text in texts for word in untranslated(text)] == []


def test_a_mistake_in_portuguese_has_its_place_and_its_suggestion_in_notation():
    error = error_of({"feat": "gian 1", "swords": 4}, rules={"goal": 1000001})
    assert error.text.worded("pt-BR").splitlines() == [
        "[rules], goal: pode ser no máximo 1.000.000, e não 1000001",
        'carta 1 ("a"), swords: pode ser no máximo 3, e não 4',
        'carta 1 ("a"), feat: "gian 1" não é um passo conhecido (você quis dizer "gain 1"?)',
    ]


def test_a_mistake_that_the_menus_can_make_names_the_step_as_they_do():
    problem = error_of({"feat": "copy a secret then gain 1"}).problems[0]
    assert in_portuguese(MENUS.steps)["copy a secret"] in problem.text.worded("pt-BR")


def test_thousands_of_problems_are_worded_and_can_go_to_another_process():
    problems = [Problem(MISSING, field=str(number)) for number in range(2000)]
    lines = str(pickle.loads(pickle.dumps(PackError(problems, "a.toml: ")))).splitlines()
    assert lines == [f"a.toml: {number}: is missing" for number in range(2000)]


def test_the_form_and_the_kit_have_no_untranslated_word():
    kit = TOOLS.print_kit(house_pack(LIES), True)
    texts = texts_in(TOOLS.form, {"label", "hint", "detail"})
    tales = [one for one in kit.cards if one.face.kind != "character"]
    texts += texts_in(tales, {"name", "text", "foot"}) + texts_in(kit, {"also_needed"})
    assert plain_words(" ".join(texts)) == []


@pytest.mark.parametrize("language", REAL_LANGUAGES)
def test_the_menus_group_their_entries_alike_in_every_language(language):
    """The editor groups steps by their labels, and an owner tells entries apart by their words."""
    labels = {one.label for one in MENUS.steps}
    assert len({worded(label, language) for label in labels}) == len(labels)
    for items in (MENUS.steps, MENUS.needs + MENUS.whole, MENUS.counts, MENUS.conditions):
        read = {(worded(one.label, language), worded(one.detail, language)) for one in items}
        assert len(read) == len(items)


def test_the_menus_in_portuguese_agree_in_gender_and_join_their_prepositions():
    labels = in_portuguese((*MENUS.needs, *MENUS.counts, *MENUS.conditions))
    assert labels["needs a discarded hogwash:"] == "Com uma Balela no descarte"
    assert labels["unless feat"] == "Se a carta virada não for um Grande Feito"
    assert labels["per 2 discarded rumor"] == "A cada 2 Boatos Cabulosos no descarte"
    details = {one.phrase: worded(one.detail, "pt-BR") for one in MENUS.steps}
    assert details["steal N from the main deck"] == "Do convés"
    assert details["steal N from the leader"] == "De quem lidera entre rivais"
    assert details["take an extra turn"] == "Para você"


@pytest.mark.parametrize("game", [LIES, CROWN], ids=lambda game: game.id)
def test_set_up_errors_have_no_untranslated_word(game):
    pack = house_pack(game)
    first = next(iter(pack.roles))
    for seats in ([first] * 9, [first] * 3, [f"{first}x", None, None], ["?", None, None]):
        with pytest.raises(SetupError) as caught:
            game.deal(pack, seats, Rng(0))
        assert untranslated(caught.value.text, pack.roles) == []


def test_set_up_errors_in_portuguese():
    cards = [character(name) | {"min_players": 7} for name in "abc"]
    with pytest.raises(SetupError) as caught:
        LIES.check_pack(LiesPack({"cards": cards}), 3)
    assert caught.value.text.worded("pt-BR") == (
        "faltam personagens no baralho para 3 pessoas: dá para sortear 0, mas é preciso ter 3"
    )
    with pytest.raises(SetupError) as caught:
        find_game("sea-of-lie")
    assert caught.value.text.worded("pt-BR") == (
        'o jogo "sea-of-lie" não existe (você quis dizer "sea-of-lies"?)'
    )
