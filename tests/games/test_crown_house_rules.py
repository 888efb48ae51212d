"""Scenes for the Crown's three optional house rules that the cases leave out."""

from itertools import product

import pytest
from support.scenes import crown, offers_of, story_of

import deckhands
from deckhands.core.problems import PackError
from deckhands.games import GAMES
from deckhands.games.sunken_crown.cards import HOUSE_RULES
from deckhands.packs.loading import house_pack, is_house, with_house_rules

LAIRS, PLUNDER, STOWING = {"lairs": 1}, {"plunder": 1}, {"stop_to_stow": 1}
HOUSE = house_pack(GAMES["sunken-crown"])
MAULED = "card kraken; die 8; die 1;"
A_LAIR = f"A1 explores island 1; card rope; A flips; {MAULED} card rope; A ends the turn;"


def test_a_rule_is_0_or_1():
    with pytest.raises(PackError, match="lairs"):
        crown(rules={"lairs": 2})


def test_without_lairs_a_report_has_no_such_key():
    with pytest.raises(KeyError):
        crown()["lairs"]


def test_unused_flips_count_whatever_the_island_still_holds_and_no_boon_interrupts():
    scene = crown(rules=STOWING | {"islands": 50})
    scene.play("A1 explores island 1; card spyglass; A stops")
    assert (scene["islands"][0], scene.match.view(None).left) == (1, 2)
    assert scene["legal"] == {"A": ["A stops", "A stows spyglass"]}


def test_a_lair_takes_the_carry_card_from_an_empty_hand_and_stays_if_there_is_nothing():
    scene = crown("A1 explores island 1; card rope; A stops; A equips A1 with rope;", rules=LAIRS)
    scene.play("A ends the turn; B1 explores island 2; card snake; die 8; die 1; B ends the turn")
    scene.play(f"A1 explores island 1; {MAULED}")
    assert scene["lairs"][:2] == [["kraken", "rope"], ["snake"]]
    assert (scene["discards"], scene["scores"]) == ([], [0, 0])


def test_a_lair_on_an_empty_island_is_fought_and_then_the_island_is_empty():
    scene = crown(
        f"A1 explores island 100; {MAULED} A ends the turn", rules=LAIRS | {"islands": 100}
    )
    assert scene["islands"][99] == 0
    scene.play("B1 explores island 100; die 1; die 8; B ends the turn")
    assert (scene["boats"][1], "empty" in scene.refusal("A1 explores island 100")) == (
        ["kraken"],
        True,
    )


def test_a_look_sees_under_a_lair_and_that_top_stays_fixed():
    scene = crown(A_LAIR, rules=LAIRS)
    scene.play("B1 explores island 2; card spyglass; B stops; B plays spyglass; card crown")
    scene.play("card hook; card hook; card sabre; card sabre; card chart; B ends the turn")
    island = scene.match.view(1).islands[0]
    assert (island.top, island.lair) == ("crown", ("kraken", "rope"))
    scene.play("A1 explores island 1; die 1; die 8; A ends the turn; B1 explores island 1")
    assert scene["hands"] == [["rope"], ["crown"]]


def test_a_lairs_offer_has_its_odds_and_its_story_is_told():
    scene = crown(A_LAIR, rules=LAIRS)
    offer = next(one for one in offers_of(scene.match, 1) if one.move == "B1 explores island 1")
    skills = scene.match.pack["kraken"].skill, scene.match.view(1).platoons[1].members[0].skill
    wins = sum(skills[0] + a <= skills[1] + b for a, b in product(range(8), repeat=2))
    assert offer.odds == pytest.approx(wins / 64)
    scene.play("B1 explores island 1; die 1; die 8")
    story = " ".join(str(line.text) for line in story_of(scene.match, scene.match.all_events(), 1))
    for words in ("Island 1 is now the lair", "You take on", "hoard: Coil of Rope", "open again"):
        assert words in story


def test_plunder_takes_what_is_there_after_the_boons():
    scene = crown("A1 explores island 1; card crown; A flips; card pigeon; A stops", rules=PLUNDER)
    assert "names a member, such as A1" in scene.play("A ends the turn").refusal("B1 robs A")
    scene.play("B1 robs A1; die 8; die 1; A plays pigeon on crown")
    assert (scene["boats"], scene["hands"]) == ([["crown"], []], [[], []])


@pytest.mark.parametrize("on", list(product([False, True], repeat=3)))
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_finish_a_game_with_any_of_the_rules(on, level):
    pack = with_house_rules(HOUSE, dict(zip(HOUSE_RULES, on, strict=True)))
    assert (is_house(pack), tuple(pack.house_rules.values())) == (True, on)
    match = deckhands.new_match("sunken-crown", 3, pack=pack, seed=sum(on))
    deckhands.play_out(match, [level] * 3, seed=1)
    happened = {type(event).__name__ for event in match.all_events()}
    for event, is_on in zip(("StowingBegan", "LairMade", "Plundered"), on, strict=True):
        assert is_on or event not in happened
    assert match.over
