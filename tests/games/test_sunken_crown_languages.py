"""All that The Sunken Crown says comes from the catalogues, and its Portuguese agrees."""

import pytest
from support.languages import PSEUDO, plain_words, texts_in
from support.random_games import BY_HAND, every_move, positions, random_match
from support.scenes import case_pack

from deckhands.core.errors import IllegalMoveError
from deckhands.core.match import Match
from deckhands.core.problems import PackError
from deckhands.games.sunken_crown.game import GAME, PACK_TOOLS, PRESENTER
from deckhands.packs.loading import house_pack, pack_from
from deckhands.text.grammar import Voice
from deckhands.text.message import worded

NAMES = ["Ana", "Bia", "Caio", "Davi", "Eva", "Flor"]
WORDS = {"question", "label", "detail", "stakes", "barred", "text", "title"}
ANCHOR = {"id": "anchor", "name": "Âncora", "kind": "carry", "value": 2}
COOPER = {"id": "cooper", "name": "Tanoeira", "kind": "crew", "value": 1, "draw": 1}
A_ROUND = "A ends the turn; B ends the turn;"


def untranslated(texts, allowed=()):
    return plain_words(" ".join(worded(text, PSEUDO) for text in texts), allowed)


def played(moves, cards=()):
    """With the cases' pack, whose cards have the house names, and Ana first."""
    match = Match(GAME, case_pack(GAME.id, cards=cards), ["scout", "bruiser"])
    for move in filter(str.strip, f"die 2; die 1; {moves}".split(";")):
        match.play(move)
    return match


def story(match, you=None, language="pt-BR"):
    lines = PRESENTER.narrate(match, match.events(you), Voice(NAMES, you))
    return [worded(line.text, language) for line in lines]


def offer(match, move):
    seat = match.waiting[0]
    offers = PRESENTER.offers(match.state, seat, Voice(NAMES, seat))
    return next(one for one in offers if one.move == move)


def refusals(state, moves):
    for move in moves:
        try:
            state.check(move)
        except IllegalMoveError as error:
            yield error.text


@pytest.mark.parametrize("seed", range(12))
def test_no_offer_refusal_or_line_of_the_log_is_untranslated(seed):
    match, rng = random_match(GAME.id, seed)
    said, moves = set(), []
    for _ in positions(match, rng, 200):
        state = match.state
        if not match.over:
            moves += [move.text for move in every_move(state)]
            said.update(refusals(state, rng.choices(moves, k=5)))
        for seat in range(state.players):
            offers = PRESENTER.offers(state, seat, Voice(NAMES, seat))
            said.update(texts_in([offers, PRESENTER.purse(state, seat)], WORDS))
    for you in (0, None):
        voice, events = Voice(NAMES, you), match.events(you)
        lines = PRESENTER.narrate(match, events, voice)
        said.update(texts_in([lines, PRESENTER.honours(events)], WORDS))
        said.add(PRESENTER.standings(match.state, voice))
    assert len(said) > 10
    typed = ["Card ", BY_HAND] if seed % 3 else []
    assert untranslated(said, [*NAMES, *typed, *(f'"{move}"' for move in set(moves))]) == []


def test_nothing_on_the_box_the_cards_or_the_form_is_untranslated():
    pack = house_pack(GAME)
    kit = PACK_TOOLS.print_kit(pack, True)
    on_cards = texts_in(kit, {"name", "summary", "text", "effect", "foot", "also_needed"})
    in_form = texts_in(PACK_TOOLS.form, {"label", "hint", "detail"})
    on_box = [PRESENTER.blurb, PRESENTER.goal(pack), PRESENTER.score_unit, PRESENTER.role_word]
    assert untranslated([*on_cards, *in_form, *on_box]) == []


@pytest.mark.parametrize(
    "cards",
    [
        [ANCHOR],
        [ANCHOR | {"effect": "stow a card"}],
        [ANCHOR | {"kind": "boon", "effect": "?"}],
        [ANCHOR | {"id": f"c{number}", "copies": 1000} for number in range(6)],
    ],
)
def test_no_problem_is_untranslated(cards):
    with pytest.raises(PackError) as caught:
        pack_from({"game": GAME.id, "cards": cards})
    notation = [step.phrase for step in PACK_TOOLS.form.menus.steps]
    assert untranslated([problem.text for problem in caught.value.problems], notation) == []


def test_no_remark_is_untranslated():
    cards = [
        ANCHOR | {"copies": 0},
        COOPER | {"value": 999},
        {"id": "a", "name": "A", "kind": "captain", "copies": 2, "draw": 0, "skill": -1},
        {"id": "b", "name": "B", "kind": "boon", "effect": "add 0 to a roll"},
    ]
    remarks = case_pack(GAME.id, cards=cards).remarks()
    assert len(remarks) == 6
    assert untranslated([remark.text for remark in remarks]) == []


@pytest.mark.parametrize(
    ("crew", "declined", "own", "theirs"),
    [
        ("cook", "O Cozinheiro não é contratado", "Seu Cozinheiro", "O Cozinheiro de Ana"),
        ("diver", "A Mergulhadora não é contratada", "Sua Mergulhadora", "A Mergulhadora de Ana"),
        ("cooper", "Tanoeira fica sem contrato", "Sua carta Tanoeira", "Tanoeira de Ana"),
    ],
)
def test_the_log_agrees_with_a_card_and_with_its_reader(crew, declined, own, theirs):
    found = f"A1 explores island 1; card crown; A flips; card {crew};"
    assert story(played(f"{found} A declines", [COOPER]))[-1] == f"{declined} e espera no centro."
    hired = f"{found} A hires {crew}; A pays crown; A stops; {A_ROUND}"
    match = played(f"{hired} A2 explores island 2", [COOPER])
    assert story(match, 0)[-2:] == ["Sua vez.", f"{own} explora a ilha 2."]
    assert story(match, 1)[-2:] == ["Vez de Ana.", f"{theirs} explora a ilha 2."]


def test_zero_points_are_plural_and_so_are_two_winners():
    dusk = "A1 explores island 1; card sunset; A ends the turn; B1 explores island 1; card sunset;"
    match = played(f"{dusk} B ends the turn; A1 explores island 1; card sunset")
    assert story(match, 0)[-1] == "Você e Bia vencem com 0 pontos cada!"


def test_a_swarm_is_one_yikes():
    match = played("A1 explores island 1; card bats; die 1; die 8")
    assert "A Nuvem de Morcegos perde por 9 a 3 e vai para o seu barco (+2)." in story(match, 0)


@pytest.mark.parametrize(
    ("card", "english", "portuguese"),
    [
        ("crown", "Sunken Crown", "a Coroa Submersa"),
        ("sabre", "Sabre", "o Sabre"),
        ("anchor", "Âncora", "Âncora"),
    ],
)
def test_a_card_to_rob_has_the_article_that_its_language_needs(card, english, portuguese):
    found = f"A1 explores island 1; card {card}; A stops;"
    match = played(f"{found} A equips A1 with {card}; A ends the turn", [ANCHOR])
    label = offer(match, "B1 robs A1").label
    assert str(label) == f"Rob Ana's {english} with Captain Ironjaw"
    assert label.worded("pt-BR") == f"Roubar {portuguese} de Ana com o Capitão Queixo-Duro"


def test_a_refusal_names_the_card_in_portuguese():
    [refusal] = refusals(played("").state, ["A1 stows spyglass"])
    assert refusal.worded("pt-BR") == "a Luneta não está na mão de A"
