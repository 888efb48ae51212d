"""All that Sea of Lies says comes from the catalogues, and its Portuguese agrees."""

import random

import pytest
from support.languages import PSEUDO, REAL_LANGUAGES, plain_words, texts_in
from support.marks import mostly_slow
from support.random_games import every_move, positions, random_effect, random_match
from support.scenes import character, lies

from deckhands.bots.sea_of_lies import BOTS
from deckhands.core.errors import IllegalMoveError, SetupError
from deckhands.games.effect_grammar import MOST_OPTIONS, MOST_STEPS
from deckhands.games.sea_of_lies.card_text import effect_sentence, faces
from deckhands.games.sea_of_lies.effect_parser import parse_effect
from deckhands.games.sea_of_lies.game import GAME, PRESENTER
from deckhands.packs.loading import house_pack
from deckhands.service.limits import Limits
from deckhands.text.grammar import Voice
from deckhands.text.message import worded
from deckhands.text.wording import all_worded

WORDS = {"question", "label", "detail", "stakes", "barred", "text", "title", "name", "summary"}
OWNERS_WORDS = "Pirate", "Sing, then pay 2 or 3"
STORIES = [story for stories in PRESENTER.stories.values() for story in stories]


def untranslated(texts, allowed=()):
    return plain_words(" ".join(worded(text, PSEUDO) for text in texts), allowed)


def voice_of(match, you):
    return Voice(match.pack.seat_names(match.seats), you)


def story(scene, you=None):
    match = scene.match
    lines = PRESENTER.narrate(match, match.events(you), voice_of(match, you))
    return [worded(line.text, "pt-BR") for line in lines]


def offers(scene, seat):
    return all_worded(
        PRESENTER.offers(scene.match.state, seat, voice_of(scene.match, seat)), "pt-BR"
    )


def refusals(state, moves):
    for move in moves:
        try:
            state.check(move)
        except IllegalMoveError as error:
            yield error.text


@pytest.mark.parametrize("seed", mostly_slow(range(20), quick=6))
def test_no_offer_refusal_or_line_of_the_log_is_untranslated(seed):
    match, rng = random_match(GAME.id, seed)
    said, moves = set(), []
    for _ in positions(match, rng, 150):
        if not match.over:
            moves += [move.text for move in every_move(match.state)]
            said.update(refusals(match.state, rng.choices(moves, k=5)))
        for seat in match.waiting:
            said.update(texts_in(PRESENTER.offers(match.state, seat, voice_of(match, seat)), WORDS))
    for you, events in ((0, match.events(0)), (None, match.all_events())):
        lines = PRESENTER.narrate(match, events, voice_of(match, you))
        said.update(texts_in([lines, PRESENTER.honours(events)], WORDS))
        said.add(PRESENTER.standings(match.state, voice_of(match, you)))
    assert len(said) > 10
    assert untranslated(said, OWNERS_WORDS) == []


def test_no_card_story_or_level_is_untranslated():
    pack, rng = house_pack(GAME), random.Random(1)
    effects = [effect_sentence(parse_effect(random_effect(rng))) for _ in range(200)]
    levels = [level.description for level in BOTS.levels.values()]
    about = PRESENTER.blurb, PRESENTER.score_unit, PRESENTER.role_word, PRESENTER.goal(pack)
    said = [*texts_in(faces(pack, house=True), WORDS), *effects, *levels, *about, *STORIES]
    assert untranslated(said, OWNERS_WORDS) == []


@pytest.mark.parametrize("language", REAL_LANGUAGES)
def test_each_story_is_different_and_short_enough_for_a_person_to_tell(language):
    told = {story.worded(language) for story in STORIES}
    assert len(told) == len(STORIES)
    assert max(map(len, told)) <= Limits().story


@pytest.mark.parametrize(
    ("effect", "sentence"),
    [
        ("gain 0", "Ganhe 0 tripulantes."),
        (
            "steal 1 then swap hands",
            "Roube 1 tripulante de outra pessoa, depois troque de carta com essa pessoa.",
        ),
        ("gain 1 per 2 discarded hogwash", "Ganhe 1 tripulante a cada 2 Balelas no descarte."),
        (
            "two lose 2 then gain 1",
            "Outras duas pessoas perdem 2 tripulantes cada, depois você ganha 1 tripulante.",
        ),
        (
            "gain 2; or lose 1 if contested",
            "Escolha: ganhe 2 tripulantes; ou perca 1 tripulante se alguém contestar.",
        ),
        (
            "needs a discarded hogwash: flip a card then gain 3 unless feat",
            "Só com uma Balela no descarte: vire uma carta, depois ganhe 3 tripulantes se não sair "
            "um Grande Feito.",
        ),
    ],
)
def test_a_card_is_worded_in_portuguese(effect, sentence):
    assert effect_sentence(parse_effect(effect)).worded("pt-BR") == sentence


def test_the_longest_effect_can_be_worded():
    side = " then ".join(["steal 1 per 2 discarded feats if contested"] * MOST_STEPS)
    sentence = effect_sentence(parse_effect("; or ".join([side] * MOST_OPTIONS)))
    assert sentence.worded("pt-BR").count("roube") == MOST_STEPS * MOST_OPTIONS


def test_each_seat_hears_its_own_story_in_portuguese():
    scene = lies().play("card hogwash; A plays hogwash as rumor at B; B contests")
    assert story(scene, 0)[:2] == [
        "Sua vez. Você compra uma Balela.",
        "Você baixa uma Balela e diz que é um Boato Cabuloso, "
        "para roubar 2 tripulantes do Apostador.",
    ]
    assert story(scene, 1) == [
        "Vez do Saqueador.",
        "O Saqueador diz que é um Boato Cabuloso, para roubar 2 tripulantes de você.",
        'Você contesta: "Mentira!"',
        "É uma Balela: era mentira!",
        "Você leva 2 tripulantes do Saqueador.",
    ]


def test_a_told_tale_names_its_teller_after_a_rivals_step_in_portuguese():
    cards = [character("ana", feat="another gains 2 then look at a hand")]
    scene = lies("ana gambler parrot", cards=cards).play("card feat; A plays feat as feat at B")
    assert story(scene, 1)[-1] == (
        "Ana diz que é um Grande Feito, para fazer você ganhar 2 tripulantes, "
        "depois Ana olha a sua carta."
    )


def test_a_menu_agrees_with_its_card_in_portuguese():
    menu = offers(lies("parrot gambler pillager").play("card hogwash"), 0)
    assert {offer.parts[1].question for offer in menu} == {
        "Você diz que o seu Grande Feito é o quê?",
        "Você diz que a sua Balela é o quê?",
    }
    assert {offer.barred for offer in menu} == {"", "O Papagaio não pode contar um Grande Feito."}


def test_a_start_that_cannot_be_played_is_refused_in_the_readers_language():
    with pytest.raises(SetupError) as caught:
        lies(crew=[3, 3], discards={"feat": 10})
    assert untranslated([caught.value.text], ["[start]", "crew", "feat"]) == []
