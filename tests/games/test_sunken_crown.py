"""Scenes for the rules of The Sunken Crown that the cases leave out."""

from itertools import product

import pytest
from support.scenes import crown, offers_of

import deckhands
from deckhands.core.errors import SetupError
from deckhands.games.sunken_crown.challenge import attack_odds

A_ROUND = "A ends the turn; B ends the turn;"


def finds(*cards, member="A1"):
    flips = f"; {member[0]} flips; ".join(f"card {card}" for card in cards)
    return f"{member} explores island 1; {flips};"


@pytest.mark.parametrize("players", [1, 7])
def test_two_to_six_can_play(players):
    with pytest.raises(SetupError, match=f"2 to 6 players, not {players}"):
        deckhands.new_match("sunken-crown", players)


def test_each_seat_gets_a_different_captain_and_none_is_in_the_islands():
    match = deckhands.new_match("sunken-crown", 6, seed=1)
    assert len(set(match.seats)) == 6
    assert not set(match.seats) & set(match.view(None).unseen)


def test_a_flip_is_as_likely_as_the_copies_left():
    scene = crown(finds("rope", "crown") + "A flips")
    weights = {move.text: weight for move, weight in scene.match.state.chance_outcomes()}
    assert (weights["card rope"], weights["card grog"], sum(weights.values())) == (3, 5, 98)
    assert "card crown" not in weights


def test_a_second_member_gives_a_second_action():
    scene = crown(finds("rope", "swabbie") + "A hires swabbie; A pays rope; A stops;" + A_ROUND)
    scene.play(finds("hook") + "A stops; A2 stows hook")
    assert scene["legal"] == {"A": ["A ends the turn"]}


def test_a_carry_card_changes_its_holder_alone():
    scene = crown(finds("rope", "swabbie") + "A hires swabbie; A pays rope; A flips; card grapnel")
    members = scene.play("A equips A2 with grapnel").match.view(None).platoons[0].members
    assert [(member.draw, member.skill) for member in members] == [(3, 1), (2, 2)]


def test_a_member_holds_one_carry_card_and_the_last_returns_to_the_hand():
    scene = crown(finds("rope", "rope", "hook") + "A equips A1 with rope;" + A_ROUND)
    assert "already holds a copy" in scene.refusal("A equips A1 with rope")
    scene.play("A equips A1 with hook")
    assert (scene["platoons"][0], scene["hands"][0]) == (["scout+hook"], ["rope", "rope"])


def test_draw_is_never_below_one_nor_skill_below_zero():
    anchor = {"id": "anchor", "name": "Anchor", "kind": "carry", "draw": -9, "skill": -9}
    scene = crown(finds("anchor") + "A stops; A equips A1 with anchor", cards=[anchor])
    member = scene.match.view(None).platoons[0].members[0]
    assert (member.draw, member.skill) == (1, 0)


def test_a_yikes_or_a_sunset_ends_the_explore():
    assert crown(finds("crab") + "die 1; die 8")["legal"] == {"A": ["A ends the turn"]}
    assert crown(finds("sunset"))["legal"] == {"A": ["A ends the turn"]}


def test_an_empty_island_ends_the_explore_and_cannot_be_explored():
    scene = crown(finds("rope") + "A ends the turn", rules={"islands": 100})
    assert scene.refusal("B1 explores island 1") == "island 1 is empty"


def test_a_declined_crew_card_goes_to_the_centre_and_the_explore_goes_on():
    scene = crown(finds("rope", "swabbie") + "A declines")
    assert (scene["centre"], scene["legal"]) == (["swabbie"], {"A": ["A flips", "A stops"]})


def test_only_the_copy_that_lay_in_the_centre_can_be_hired():
    scene = crown(finds("swabbie", "coffee", "coffee") + A_ROUND, rules={"platoon": 3})
    scene.play(finds("swabbie") + "A declines; A flips; card crown; A flips; card chart")
    scene.play("A plays coffee on A1; A1 hires swabbie; A pays chart; A plays coffee on A1")
    assert "came to the centre this turn" in scene.refusal("A1 hires swabbie")


def test_a_cost_of_nothing_takes_no_card():
    stowaway = {"id": "stowaway", "name": "Stowaway", "kind": "crew"}
    scene = crown(finds("stowaway") + "A hires stowaway", cards=[stowaway])
    assert scene["platoons"][0] == ["scout", "stowaway"]


def test_a_card_of_no_value_can_be_paid():
    shell = {"id": "shell", "name": "Shell", "kind": "carry"}
    scene = crown(
        finds("shell", "rope", "swabbie") + "A hires swabbie; A pays shell", cards=[shell]
    )
    assert scene["legal"] == {"A": ["A pays rope"]}


def test_crew_and_captains_in_a_boat_score_nothing():
    scene = crown(finds("rope", "swabbie"), rules={"platoon": 1})
    scene.play("A hires swabbie replacing A1; A pays rope;" + A_ROUND)
    scene.play(finds("sabre") + A_ROUND + finds("cook") + "A hires cook replacing A1; A pays sabre")
    assert (scene["boats"][0], scene["scores"]) == (["scout", "swabbie"], [0, 0])


def test_a_hand_is_defended_by_the_highest_skill():
    scene = crown(finds("chart", "rope", "gunner") + "A hires gunner; A pays chart")
    scene.play("A ends the turn; B1 robs A; die 5; die 4")
    assert (scene["hands"], scene["legal"]) == ([["rope"], []], {"B": ["B ends the turn"]})


def test_a_robber_gets_nothing_from_a_hand_that_has_emptied():
    scene = crown(finds("grog") + "A stops; A ends the turn; B1 robs A; die 8; die 1")
    scene.play("A plays grog on defender")
    assert (scene["hands"], scene["waiting"]) == ([[], []], ["B"])


def test_a_random_card_from_a_hand_follows_its_copies():
    scene = crown(finds("rope", "rope", "hook") + "A ends the turn; B1 robs A; die 8; die 1")
    outcomes = scene.match.state.chance_outcomes()
    assert {move.text: weight for move, weight in outcomes} == {"card rope": 2, "card hook": 1}


def test_a_seat_that_has_passed_can_still_play_a_boon():
    scene = crown(finds("grog") + "A stops; A ends the turn;" + finds("grog", "crab", member="B1"))
    scene.play("die 4; die 2; A passes; A plays grog on attacker")
    assert scene["waiting"] == ["B"]


def test_no_boon_interrupts_a_stow_action():
    scene = crown(finds("spyglass", "rope", "hook") + A_ROUND + "A1 stows rope")
    assert scene["legal"] == {"A": ["A stops", "A stows hook", "A stows spyglass"]}


def test_a_boon_can_stow_its_second_copy_but_not_itself():
    scene = crown(finds("pigeon"))
    assert "no second" in scene.refusal("A plays pigeon on pigeon")
    scene.play("A flips; card pigeon; A plays pigeon on pigeon")
    assert (scene["boats"][0], scene["discards"], scene["scores"][0]) == (["pigeon"], ["pigeon"], 1)


def test_a_second_look_fixes_only_the_tops_that_have_gone():
    scene = crown(finds("spyglass", "spyglass"), rules={"islands": 2})
    scene.play("A plays spyglass; card rope; card crab; A flips; A plays spyglass; card hook")
    assert [island.top for island in scene.match.view("A").islands] == ["hook", "crab"]


def test_the_tide_allows_equipping_and_lifts_with_a_flip():
    scene = crown(finds("rope", "hook") + "A stops;" + A_ROUND + "A ends the turn")
    assert "tide" in scene.refusal("B1 robs A")
    scene.play(finds("sabre", member="B1") + "B stops; B ends the turn;" + A_ROUND)
    assert "tide" in scene.refusal("A1 stows rope")
    scene.play("A equips A1 with rope;" + finds("hook") + "A stops")
    assert "A ends the turn" in scene["legal"]["A"]


def test_a_pack_changes_the_numbers():
    rules = {"islands": 3, "sunsets": 1, "die": 4, "yikes_takes": 1, "yikes_bonus": 9}
    scene = crown(finds("rope", "hook", "kraken"), rules=rules)
    assert scene.refusal("die 5") == "the die shows 1 to 4, never 5"
    scene.play("die 1; die 4; card rope; A ends the turn;" + finds("crab", member="B1"))
    scene.play("die 1; die 4; B ends the turn;" + finds("sunset"))
    assert (scene["hands"][0], scene["scores"], scene["winners"]) == (["hook"], [0, 10], ["B"])
    assert scene["islands"] == [29, 33, 33]


@pytest.mark.parametrize(("attack", "defence", "die"), [(0, 0, 8), (3, 1, 8), (0, 9, 8), (2, 3, 2)])
def test_the_odds_of_a_robbery_count_every_pair_of_rolls(attack, defence, die):
    rolls = list(product(range(die), repeat=2))
    wins = sum(first + attack > second + defence for first, second in rolls)
    assert attack_odds(attack, defence, die) == wins / len(rolls)


def test_an_offer_gives_its_odds_and_a_barred_action_its_reason():
    offers = offers_of(crown(finds("rope") + "A stops; A ends the turn").match, "B")
    assert [offer.odds for offer in offers if offer.move == "B1 robs A"] == [43 / 64]
    assert {str(one.label): str(one.barred) for one in offers}["Stow"] == "Your hand is empty."


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("A2 explores island 1", "no action can begin now"),
        ("B flips", "it is A's turn"),
        ("A passes", "no challenge is open"),
        ("A plays net on A", "on another seat"),
        ("A plays net on B", "B's hand is empty"),
        ("A plays net", "is played on another seat"),
        ("A plays coffee on A2", "no member A2"),
        ("A plays coffee on B1", "only its own members"),
        ("A plays sabre", "not a boon"),
        ("A pays nett", 'did you mean "net"'),
        ("die 3", "no die is rolled now"),
    ],
)
def test_a_refusal_says_why(move, reason):
    assert reason in crown(finds("net", "coffee")).refusal(move)


def test_a_refusal_names_only_choices_that_are_open():
    assert "hiring of Swabbie comes first" in crown(finds("rope", "swabbie")).refusal("A flips")
    assert crown(A_ROUND).refusal("A flips").endswith("to explore, as the tide has turned")


def test_the_turn_menu_keeps_its_order_and_points_at_the_end_when_nothing_is_left():
    def menu(scene):
        return list(dict.fromkeys(offer.parts[0].label for offer in offers_of(scene.match, "A")))

    spent = crown(finds("spyglass") + "A stops")
    assert menu(spent) == menu(crown())
    assert [offer.move for offer in offers_of(spent.match, "A") if offer.obvious] == [
        "A ends the turn"
    ]


def test_a_challenge_says_who_is_losing_and_what():
    offer = offers_of(crown(finds("grog", "rope", "boar") + "die 4; die 4").match, "A")[0]
    assert str(offer.parts[0].question) == "You are losing, 5 to 7. Play a boon?"
    assert str(offer.stakes) == "As it stands, your hand loses 2 cards."
