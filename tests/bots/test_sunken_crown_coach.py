"""The Sunken Crown's coach: what it holds against a move, and its reasons in other languages."""

import pytest
from support.languages import PSEUDO, plain_words
from support.random_games import positions, random_match
from support.scenes import crown

from deckhands.bots.seat import Seat
from deckhands.bots.sunken_crown import BOTS
from deckhands.bots.sunken_crown.coach import CrownCoach, Reasons
from deckhands.core.rng import Rng
from deckhands.text.grammar import Voice

NAMES = ["Ana", "Bia", "Caio", "Davi", "Eva", "Flor"]


@pytest.mark.parametrize("seed", range(9))
def test_no_reason_is_untranslated(seed):
    match, rng = random_match("sunken-crown", seed)
    said = set()
    for _ in positions(match, rng, 200):
        for seat in match.state.waiting:
            reasons = Reasons(match.state, seat, Voice(NAMES, seat))
            said.update(map(reasons.for_move, match.state.legal_moves(seat)))
    words = " ".join(reason.worded(PSEUDO) for reason in said)
    assert words
    assert plain_words(words, [*NAMES, *(["Card "] if seed % 3 else [])]) == []


def test_no_level_is_untranslated():
    for level in ("easy", "normal", "hard"):
        assert plain_words(BOTS.levels[level].description.worded(PSEUDO)) == []


def test_an_average_has_the_decimal_mark_of_its_language():
    state = crown("A1 explores island 1; card rope; A stops; A ends the turn").match.state
    reason = Reasons(state, 1, Voice(NAMES, 1)).for_move(state.check("B1 robs A"))
    assert str(reason).endswith("which takes a card worth 2.0 on average")
    assert reason.worded("pt-BR").endswith("e leva uma carta que vale 2,0, em média")


def test_a_boon_is_missed_only_when_the_turn_ends():
    scene = crown("A1 explores island 1; card net; A stops; A ends the turn", rules={"sunsets": 1})
    match = scene.play("B1 explores island 1; card crown; B stops; B ends the turn").match

    def advised(move):
        verdict = CrownCoach().judge(Seat(match, 0, Rng(1)), match.state.check(move), Voice(NAMES))
        return verdict and verdict[1].move.text

    assert advised("A ends the turn") == "A plays net on B"
    assert advised("A1 explores island 2") != "A plays net on B"
