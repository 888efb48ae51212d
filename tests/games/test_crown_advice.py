"""What a designer is told of an effect that is refused, or that could mean something else."""

import re

import pytest
from msgspec.structs import replace

from deckhands.games import GAMES
from deckhands.games.sunken_crown.effect_menus import MENUS
from deckhands.games.sunken_crown.effect_parser import parse_effect
from deckhands.games.sunken_crown.effect_text import effect_sentence
from deckhands.packs.drafts import draft_of
from deckhands.packs.loading import house_pack, read_draft
from deckhands.service.pack_review import review

HOUSE = draft_of(house_pack(GAMES["sunken-crown"]).data)
KINDS = "captain", "crew", "carry", "boon"


def reviewed(kind, effect):
    card = {"id": "it", "name": "It", "kind": kind, "effect": effect}
    card |= {"draw": "3"} if kind in ("captain", "crew") else {}
    return review(read_draft(replace(HOUSE, cards=(*HOUSE.cards, card))), plays=False)


def problem(kind, effect):
    (found,) = reviewed(kind, effect).problems
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_the_when_menu_has_exactly_what_the_kind_accepts(kind):
    for item in MENUS.needs:
        is_refused = bool(reviewed(kind, f"{item.phrase} stow a card").problems)
        assert (kind in item.kinds) != is_refused, item.phrase


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("opening", "steps"),
    [
        ("once per game", "ready a member"),
        ("if it rains", "stow 2 cards"),
        ("when you win", "add 2"),
        ("when you lose", "flip a card"),
    ],
)
def test_every_trigger_that_is_advised_is_then_accepted(kind, opening, steps):
    advised = set(re.findall('"([^"]+)"', str(problem(kind, f"{opening}, {steps}").text)))
    assert advised - {opening}
    for trigger in advised - {opening}:
        assert reviewed(kind, f"{trigger}, {steps}").problems == ()


@pytest.mark.parametrize("opening", ["If you win this challenge", "When you wni", "When hird"])
def test_a_trigger_is_suggested_only_to_a_kind_that_can_have_it(opening):
    typed = f"{opening}, stow 2 cards"
    assert problem("crew", typed).did_you_mean
    assert not problem("boon", typed).did_you_mean
    assert "A boon needs none" in str(problem("boon", typed).text)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Peek at the top card of any island", "Look at one island."),
        ("Look at any two islands", "Look at 2 islands."),
        ("Give an opponent -2 to their roll", "Subtract 2 from a rival's roll."),
        ("\u22122 to a roll", "Subtract 2 from either roll."),
        ("Your opponent gets -1 Skill", "Subtract 1 from the opposing roll."),
        ("Give the attacker +3", "Add 3 to the attacker's roll."),
        ("You get -1, then stow a card", "Subtract 1 from your roll, then stow a card."),
        (
            "When you rob, the defender gets -2",
            "When you rob, subtract 2 from the defender's roll.",
        ),
        ("When you are attacked, add 2", "When you defend, add 2 to your roll."),
        ("Once a turn, you may reroll your die", "Once a turn, you may reroll your die."),
        (
            "Each rival discards a card or do nothing",
            "Either each rival discards a card at random; or do nothing.",
        ),
        ("When you explore, flip a card", "When you explore, flip one more card."),
    ],
)
def test_an_ordinary_wording_with_one_meaning_is_read_and_reads_back(typed, shown):
    assert str(effect_sentence(parse_effect(typed))) == shown
    assert parse_effect(shown) == parse_effect(typed)


@pytest.mark.parametrize(
    ("kind", "typed", "meant"),
    [
        ("boon", "Steal a card from the richest player", "steal a card from the leader"),
        ("boon", "The player with the most points discards a card", "the leader discards a card"),
        (
            "crew",
            "Whenever you win a fight, steal a card",
            "when you win a challenge, steal a card",
        ),
        ("carry", "When you are robbed, add 2", "when you defend, add 2"),
        ("boon", "Stwo two cards", "stow two cards"),
        ("boon", "discard a random card", "discard a card"),
        (
            "boon",
            "Discard 2 cards at random, then by hand: Sing",
            "discard 2 cards, then by hand: Sing",
        ),
    ],
)
def test_a_near_miss_is_refused_with_a_fix_that_works(kind, typed, meant):
    assert problem(kind, typed).did_you_mean == meant
    assert reviewed(kind, meant).problems == ()


@pytest.mark.parametrize(
    ("kind", "typed", "words"),
    [
        ("carry", "+1 Draw", "this card's Draw field"),
        ("crew", "Draw -1", "this card's Draw field"),
        ("carry", "+1 Skill", "Skill field"),
        ("boon", "+1 Draw", '"flip 1 more card"'),
        ("boon", "stow -2 cards", "negative"),
        ("boon", "win the game", "menus.*bots ignore"),
    ],
)
def test_a_refusal_says_where_to_go(kind, typed, words):
    assert re.search(words, str(problem(kind, typed).text))


def test_to_draw_cards_is_still_read_as_flips_but_with_a_warning():
    found = reviewed("boon", "Draw two cards")
    (warning,) = found.warnings
    assert (found.problems, warning.field) == ((), "effect")
    assert parse_effect(warning.did_you_mean) == parse_effect("Draw two cards")
    for clear in (warning.did_you_mean, "Draw two more cards on this explore"):
        assert reviewed("boon", clear).warnings == ()
