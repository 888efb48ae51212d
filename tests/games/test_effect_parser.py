"""The words of effects: many ways to write each, and a refusal for whatever is unclear."""

import random
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.languages import PSEUDO, plain_words
from support.random_games import random_effect
from support.scenes import case_pack, character

from deckhands.games import GAMES
from deckhands.games.sea_of_lies.card_text import aimed_effect, effect_sentence
from deckhands.games.sea_of_lies.effect_menus import MENUS, STEPS, recipe
from deckhands.games.sea_of_lies.effect_parser import parse_effect
from deckhands.games.sunken_crown import effects as boons
from deckhands.games.sunken_crown.effect_menus import examples
from deckhands.games.sunken_crown.effect_parser import parse_effect as parse_crown_effect
from deckhands.games.typed_text import WordingError
from deckhands.packs.loading import faces, house_pack
from deckhands.text.grammar import Voice

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=400)


def meaning(text):
    return parse_effect(text).meaning()


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Steal two crew members.", "steal 2"),
        ("Gain 1, then take an extra turn", "gain 1 then take an extra turn"),
        ("Gain a crew member and play again!", "gain 1 then take an extra turn"),
        ("GAIN\u00a0+2.  Then lose 1,0", "gain 2 then lose 1"),
        ("steal two from two", "steal 2 from two"),
        ("Steal 1 crew from each other player", "steal 1 from each"),
        ("steal 1 from everyone", "steal 1 from each"),
        ("Take 2 crew from the player with the fewest crew", "steal 2 from the poorest"),
        ("Every opponent loses one crew member", "each other loses 1"),
        ("Give 2 crew to the leader", "the leader steals 2 from the teller"),
        ("Look at another player\u2019s hand", "look at a hand"),
        ("Steal 1 from a player and swap hands with them", "steal 1 then swap hands"),
        ("Gain 1 for each Foul Rumour in the discard pile", "gain 1 per discarded rumor"),
        ("If it was a lie, gain 2", "gain 2 if it was a lie"),
        ("gain 2, if nobody contested", "gain 2 unless contested"),
        ("gain 2 unless you lied", "gain 2 if it was the truth"),
        (
            "Flip a card. If it is Hogwash, lose 1. Otherwise gain 4.",
            "flip a card then lose 1 if hogwash then gain 4 unless hogwash",
        ),
        (
            "Another gains 1 and takes an extra turn",
            "another gains 1 then another takes an extra turn",
        ),
        (
            "The leader loses 2, then take an extra turn",
            "the leader loses 2. You take an extra turn",
        ),
        ("gain 1 if contested, or else gain 2", "gain 1 if contested then gain 2 unless contested"),
        ("gain 1 or else steal 1", "gain 1 or steal 1"),
        ("gain 0001 per discarded hogwashs", "gain 1 per discarded hogwash"),
        ("Choose one: gain 2; steal 1", "gain 2 or steal 1"),
        ("Choose one:\n\u2022 Gain 2\n\u2022 Steal 1", "gain 2 or steal 1"),
        ("Gain 2, steal 1, or lose 1", "gain 2 or steal 1 or lose 1"),
        ("Gain 2\nSteal 1", "gain 2 then\nsteal 1"),
        ("+2 crew. You may steal 1", "gain 2. steal 1 or do nothing"),
        ("Choose an opponent. They discard 2 crew.", "another loses 2"),
        ("Gain 2 if challenged; if not, lose 1", "gain 2 if contested. Otherwise lose 1"),
        ("Choose one: gain 2, or steal 1", "gain 2 or steal 1"),
        ("Gain 2 or steal 1. Then lose 1", "gain 2 then lose 1; or steal 1 then lose 1"),
        ("lose 1 then either gain 2 or steal 1", "lose 1 then gain 2; or lose 1 then steal 1"),
        ("Requires a discarded Great Feat, gain 1", "needs a discarded feat: gain 1"),
        ("By Hand:  Swap seats, or Sing.", "by hand: Swap seats, or Sing"),
    ],
)
def test_words_as_people_write_them_mean_the_same(typed, clean):
    assert meaning(typed) == meaning(clean)


REFUSED = [
    ("gain -1", "negative"),
    ("gain 2.5", "whole number"),
    ("gain 1,000", "could be 1 or 1000"),
    ("gain 1 per 0 discarded feats", "at least 1"),
    ("gain 1000001", "at most 1,000,000"),
    ("gain " + "9" * 1900, "at most 1,000,000"),
    ("gain 1 then", "a step is missing"),
    ("gain 1 then never", "whole effect"),
    ("needs a discarded hogwash: never", "whole effect"),
    ("needs luck: gain 1", "not a known need"),
    ("gain 1 if feat", 'need a "flip a card" earlier'),
    ("flip a card if feat", 'need a "flip a card" earlier'),
    ("flip a card; or gain 1 if feat", 'need a "flip a card" earlier'),
    ("steal 1 from two then look at a hand", '"from two" cannot share'),
    ("two gain 1 then copy a secret", '"from two" cannot share'),
    ("copy a secret then gain 1", "must be the last"),
    ("reveal an excluded card if contested", 'takes no "if"'),
    ("exclude a card then reveal an excluded card", "cannot share"),
    (" then ".join(["gain 1"] * 31), "at most 30 steps"),
    (" or ".join(["gain 1"] * 5), "at most 4 choices"),
    ("gain 1 or lose 1. " * 100, "at most"),
    ("gain 1 or lose 1. Then copy a secret", "only one side"),
    ("steal 1 from the teller", "to themselves"),
    ("swap hands with each other", "one rival only"),
    ("take 2", "not a known step"),
    ("by hand", "needs a colon"),
    ("by hand: " + "x" * 301, "at most 300"),
    ("gain 2 or steal 1 then lose 1", "read in two ways"),
    ("(gain 2 or steal 1) then lose 1", "brackets"),
    ("gain 2 or steal 1 if contested", "both sides"),
    ("If it was a lie, gain 2 and steal 1", "not clear whether"),
    ("gain 1 and steal 2 if contested", "not clear whether"),
    ("gain 1, if contested, gain 2", "before it or the one after"),
    ("steal 1 from the leader then swap hands with them", "who is meant"),
    ("The leader loses 2, then takes an extra turn", "who is meant"),
    ("two gain 1 and take an extra turn", "who is meant"),
    ("steal 1 from another; or they gain 1", "who is meant"),
    ("Steal 1 from a player, then give 1 to another player", "a second rival"),
    ("The player with the fewest crew gains 2", "could be the teller"),
    ("Each other player gives you 1 or loses 2", "who is meant"),
    ("Everyone gains 1 then loses 2", "who is meant"),
    ("Choose one: gain 2 then lose 1; steal 1", 'has no "or"'),
    ("Discard 2", "not a known step"),
    ("Each player steals 1", "from whom"),
    ("flip a card if contested then gain 5 if hogwash", "no condition of its own"),
    (
        "Flip a card. If hogwash, lose 1. If feat, gain 1. Otherwise gain 4",
        "one condition only",
    ),
    ("gain 1. Otherwise gain 2", 'needs a step with "if"'),
]


@pytest.mark.parametrize(("effect", "problem"), REFUSED, ids=lambda text: text[:40])
def test_what_is_wrong_or_unclear_is_refused_with_its_cause(effect, problem):
    with pytest.raises(WordingError, match=re.escape(problem)):
        parse_effect(effect)


def test_a_refusal_has_no_untranslated_word_but_what_was_typed():
    for effect, _ in REFUSED:
        with pytest.raises(WordingError) as caught:
            parse_effect(effect)
        words = re.sub(r'"[ -~]*?"', "", caught.value.text.worded(PSEUDO))
        assert plain_words(words) == [], effect


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("stael 2 then gian 1", "steal 2 then gain 1"),
        ("gain 1 per 2 discarded feets", "gain 1 per 2 discarded feats"),
        ("need a discared faet: gain 1", "need a discarded feat: gain 1"),
        ("gian 1 then by hand: Sing", "gain 1 then by hand: Sing"),
    ],
)
def test_a_slip_is_never_taken_but_comes_with_the_whole_effect_mended(slip, meant):
    with pytest.raises(WordingError) as caught:
        parse_effect(slip)
    assert caught.value.suggest() == meant


@pytest.mark.parametrize(
    "other", ["Swap crew with the leader", "Flip 2 cards", "Lose 2 to the main deck"]
)
def test_another_effect_is_not_suggested_for_one_that_has_no_words_here(other):
    with pytest.raises(WordingError) as caught:
        parse_effect(other)
    assert caught.value.suggest() == ""


@pytest.mark.parametrize(
    ("effect", "sentence"),
    [
        ("Never", "Cannot be declared."),
        ("steal 2 then  SWAP hands", "Steal 2 crew from a rival, then swap cards with that rival."),
        ("gain 1 per 2 discarded rumor", "Gain 1 crew per 2 discarded Foul Rumors."),
        (
            "another gains 2 then take an extra turn",
            "Let a rival gain 2 crew, then you take an extra turn.",
        ),
        (
            "another gains 2 then another takes an extra turn",
            "Let a rival gain 2 crew, then you give that rival an extra turn.",
        ),
        ("each loses 1 or gain 1", "Either make every rival lose 1 crew; or you gain 1 crew."),
        (
            "gain 2; or lose 1 then take an extra turn",
            "Either gain 2 crew; or lose 1 crew and then take an extra turn.",
        ),
        (
            "the leader steals 1 from another",
            "Let the leading rival steal 1 crew from a rival of your choice.",
        ),
        (
            "swap hands then the leader steals 1 from another",
            "Swap cards with a rival, then let the leading rival steal 1 crew from "
            "the chosen rival.",
        ),
        (
            "two lose 1 then the poorest steals 1 from the leader then two gain 1",
            "Make two rivals lose 1 crew each, then you let the poorest rival steal 1 crew from "
            "the leading rival, then you let the chosen two gain 1 crew each.",
        ),
        ("gain 2 or two lose 1", "Either gain 2 crew; or make two rivals lose 1 crew each."),
        (
            "needs 2 discarded feats: flip a card then lose 1 unless secrets",
            "With 2 Great Feats in the discards: flip a card, then lose 1 crew unless the flip is "
            "a Creepy Secret.",
        ),
    ],
)
def test_an_effect_is_worded_from_its_steps(effect, sentence):
    assert str(effect_sentence(parse_effect(effect))) == sentence


def test_the_sentence_on_a_card_can_be_typed_back_in():
    rng = random.Random(1)
    for text in (random_effect(rng) for _ in range(1500)):
        assert meaning(str(effect_sentence(parse_effect(text)))) == meaning(text), text


@pytest.mark.slow
@pytest.mark.parametrize("join", [" then ", "; or "])
def test_after_any_step_of_a_rivals_the_next_says_whose_it_is(join):
    steps = [one.phrase.replace("TEXT", "Sing").replace("N", "2") for one in STEPS]
    worded = 0
    for first, second, condition in product(steps, steps, ("", " if contested")):
        try:
            effect = parse_effect(f"{first}{join}{second}{condition}")
        except WordingError:
            continue
        sentence = str(effect_sentence(effect))
        assert meaning(sentence) == effect.meaning(), sentence
        if re.match("(Either )?(let|make) ", sentence, re.IGNORECASE):
            assert re.search("(then|; or) you ", sentence), sentence
            worded += 1
    assert worded > 500


def test_a_told_tale_names_its_teller_after_a_rivals_step():
    card = character("own", feat="another gains 2 then reveal an excluded card")
    cast = [case_pack("sea-of-lies", cards=[card]).characters["own"]] * 3
    heard = [aimed_effect(cast, 0, 0, (), (1,), Voice(["Al", "Bo", "Cy"], you)) for you in (0, 1)]
    assert list(map(str, heard)) == [
        "let Bo gain 2 crew, then you reveal the top excluded card and use its tale",
        "let you gain 2 crew, then Al reveals the top excluded card and uses its tale",
    ]


def test_the_sentence_on_a_boon_can_be_typed_back_in():
    pack = house_pack(GAMES["sunken-crown"])
    shown = {face.id: str(face.effect) for face in faces(pack) if face.effect}
    assert {pack[card].effect.basic for card in shown} == set(boons.BASIC_PHRASES)
    for card, sentence in shown.items():
        assert parse_crown_effect(sentence) == pack[card].effect


def test_every_entry_of_the_menus_is_read_as_itself():
    counts, conditions = ["", *(one.phrase for one in MENUS.counts[::3])], MENUS.conditions[:4]
    for entry in STEPS:
        phrase = entry.phrase.replace("TEXT", "Sing")
        step = parse_effect(phrase.replace("N", "3")).options[0].steps[0]
        assert (step.action, step.who, step.whom) == entry.step
        for count, condition in product(counts, conditions) if "N" in phrase else ():
            effect = parse_effect(f"{phrase.replace('N', f'3 {count}')} {condition.phrase}")
            ((read,),) = recipe(effect).options
            assert (read.step, read.amount, read.count) == (entry.phrase, 3, count)
            assert read.condition == condition.phrase


pieces = st.sampled_from(
    [entry.phrase.replace("N", "2") for entry in STEPS[::3]]
    + [*(phrase.replace("N", "2") for phrase in examples()[::3]), *boons.TRIGGERS.values()]
    + [*boons.BASIC_PHRASES.values(), "then", "or", "and", "either", "otherwise", "them", "never"]
    + ["if feat", "if contested", "needs a discarded feat", "per discarded rumor", "by hand"]
    + [*",.;:()-+'\n\x1b\xb2\u0663\ud7ff", "0", "1.000", "N"]
)


@seeded
@given(st.lists(pieces, max_size=8).map(" ".join) | st.text(max_size=40))
def test_any_text_is_read_or_refused(text):
    for parse in (
        lambda: str(effect_sentence(parse_effect(text))),
        lambda: parse_crown_effect(text),
    ):
        try:
            assert parse()
        except WordingError as error:
            outcome = str(error)
        else:
            outcome = "read"
        assert "\x1b" not in outcome
