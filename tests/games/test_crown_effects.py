"""The language of the Crown's boons and powers: how it is read, and when each step happens."""

import random

import pytest
from support.marks import mostly_slow
from support.random_games import random_crown_effect, random_crown_pack, random_move
from support.scenes import crown, offers_of, story_of

from deckhands.bots import new_bot
from deckhands.bots.seat import Seat
from deckhands.core.match import Match
from deckhands.core.problems import PackError
from deckhands.core.rng import Rng
from deckhands.core.turn_order import choices_of
from deckhands.games import GAMES
from deckhands.games.sunken_crown.effect_menus import MENUS, recipe
from deckhands.games.sunken_crown.effect_parser import parse_effect
from deckhands.games.sunken_crown.effect_text import effect_sentence
from deckhands.lab.simulate import simulate

CROWN = GAMES["sunken-crown"]
BY_HAND_VERBS = {"picks", "puts", "turns up", "finishes"}
FINDS_IT = "A1 explores island 1; card it;"
B_HAS_TWO = "A ends the turn; B1 explores island 2; card rope; B flips; card hook; B ends the turn;"


def card(effect, kind="boon", card_id="it", **numbers):
    figures = {"value": 1} if kind in ("boon", "carry") else {"draw": 3, "skill": 1}
    return (
        {"id": card_id, "name": "It", "kind": kind, "copies": 2, "effect": effect}
        | figures
        | numbers
    )


def boon(effect, moves="", **settings):
    """A has just found the boon, with two flips left."""
    return crown(FINDS_IT + moves, cards=[card(effect)], **settings)


def captain(power, moves="", seats="it bruiser", cards=(), **settings):
    return crown(moves, seats, cards=[card(power, "captain", copies=1), *cards], **settings)


def legal(scene, seat="A"):
    return scene["legal"].get(seat, [])


def totals(scene):
    challenge = scene.match.view(None).challenge
    return challenge.attacker.total, challenge.defender.total


def story(scene, seat=None):
    return [str(line.text) for line in story_of(scene.match, scene.match.events(seat), seat)]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Flip two more cards on this explore", "Flip up to 2 more cards on this explore."),
        ("Swap the top cards of two islands", "Swap the top cards of two islands."),
        ("A rival\u2019s member is spent next turn", "A rival's member is spent next turn."),
        ("Stow two cards", "Stow up to 2 cards."),
        ("Subtract 3 from a rival's roll", "Subtract 3 from a rival's roll."),
        ("Look at the islands, then ready a member", "Look at the islands, then ready a member."),
        ("When you defend, add 2", "When you defend, add 2 to your roll."),
        ("+2 Skill when you rob.", "When you rob, add 2 to your roll."),
        ("Once per turn: re-roll your die", "Once a turn, reroll your die."),
        ("You may steal 2 cards.", "You may take 2 random cards from a rival."),
        ("Each opponent discards a card", "Each rival discards a card at random."),
        ("stow a card\nlook at 2 islands", "Stow a card, then look at 2 islands."),
        ("When hired, by hand: Sing, or else", "When hired, by hand: Sing, or else."),
        ("On your turn, take a card", "On your turn, take a random card from a rival."),
        ("Once a turn, in a challenge, add 1", "Once a turn, add 1 to your roll."),
        ("Ready a member (once a turn)", "Once a turn, ready a member."),
        ("Discard a card to add 4", "Discard a card, then add 4 to your roll."),
        ("Call off a challenge! Nobody, wins it", "Call off a challenge: nobody wins it."),
        ("Add 2, to a roll!", "In a challenge, add 2 to either side."),
        ("Call off a challenge. Nobody wins it.", "Call off a challenge: nobody wins it."),
    ],
)
def test_cards_are_read_as_people_write_them(typed, shown):
    assert str(effect_sentence(parse_effect(typed))) == shown


@pytest.mark.parametrize("kind", ["boon", "crew"])
def test_what_a_card_shows_and_what_the_menus_build_read_back_the_same(kind):
    rng = random.Random(kind)
    for _ in range(300):
        effect = parse_effect(random_crown_effect(rng, kind))
        assert parse_effect(str(effect_sentence(effect))) == effect
        built = recipe(effect)
        options = [
            " then ".join(
                one.step.replace("N", str(one.amount)).replace("(s)", "s").replace("TEXT", one.text)
                for one in steps
            )
            for steps in built.options
        ]
        assert parse_effect(f"{built.opening} {'; or '.join(options)}") == effect
        assert {one.step for steps in built.options for one in steps} <= {
            item.phrase for item in MENUS.steps
        }


@pytest.mark.parametrize(
    ("kind", "effect", "complaint"),
    [
        ("boon", "stoow two cards", 'did you mean "stow two cards"'),
        ("boon", "win the game", 'write "by hand:"'),
        ("boon", "at any time, ready a member", "moment of their own"),
        ("boon", "stow a card, or add 2 when you defend", "before all of its steps"),
        ("boon", "add 2 or subtract 2 from a roll", "not clear"),
        ("boon", "stow a card, then you may ready a member", "or do nothing"),
        ("boon", "ready another member", "not a known step"),
        ("boon", "a rival's members are spent next turn", "not a known step"),
        ("crew", "when you defend against a yikes, add 2", "not a known trigger"),
        ("crew", "once a turn, in a challenge, take a card", "one trigger"),
        ("crew", "on your turn, stow a card", "must say when"),
        ("boon", "stow 0 cards", "at least 1"),
        ("boon", "add 2 to a roll then flip a card", "ends the explore"),
        ("boon", "stow a card or ready a member then stow a card", "two ways"),
        ("boon", "once a turn, stow a card", "played from the hand"),
        ("crew", "stow a card", "must say when"),
        ("crew", "when you explroe, stow a card", 'did you mean "when you explore, stow a card"'),
        ("crew", "when it rains, stow a card", '"when hired"'),
        ("crew", "when you explore, add 2", "no challenge at that moment"),
        ("crew", "when you defend, flip a card", "no explore"),
        ("crew", "once a turn, when you defend, add 2", "one trigger"),
        ("carry", "when hired, stow a card", "only crew"),
        ("yikes", "when you win, stow a card", "no effect of its own"),
    ],
)
def test_a_mistake_is_named(kind, effect, complaint):
    with pytest.raises(PackError, match=complaint):
        crown(cards=[card(effect, kind)])


def test_the_first_aim_is_asked_for_in_the_words_of_the_next():
    scene = boon("Swap the top cards of two islands")

    def question(move):
        (offer,) = (one for one in offers_of(scene.match, "A") if one.move == move)
        return str(offer.parts[-1].question)

    assert question("A plays it on island 2") == "It: swap the top cards of two islands (1 of 2)."
    scene.play("A plays it on island 2")
    assert question("A chooses island 3") == "It: swap the top cards of two islands (2 of 2)."


def test_a_captain_is_not_said_to_belong_to_the_seat_that_is_called_after_them():
    scene = boon(
        "A rival's member is spent next turn", "A stops;" + B_HAS_TWO, rules={"plunder": 1}
    )
    aimed = [one for one in offers_of(scene.match, "A") if "B1" in one.move]
    owner = scene.match.pack.short_names(scene.match.seats)[1]
    labels = [str(label) for one in aimed for label in (one.label, one.parts[-1].label)]
    assert [label.count(owner) for label in labels] == [1] * 4


def test_more_flips_add_no_stows():
    scene = boon("Flip two more cards on this explore", rules={"stop_to_stow": 1})
    scene.play("A plays it; A flips; card rope")
    assert scene.match.view(None).left == 3
    assert scene.play("A stops").match.view(None).left == 1
    scene = boon("flip 2 more cards", "A plays it", rules={"stop_to_stow": 1})
    scene.play("A flips; card rope; A flips; card hook; A stops")
    assert scene.match.view(None).phase == "act"


def test_an_explore_waits_after_its_last_flip_only_for_a_seat_that_could_add_more():
    scene = boon("flip a card", "A flips; card rope; A flips; card hook")
    assert legal(scene) == ["A plays it", "A stops"]
    assert "add flips or stop" in scene.refusal("A flips")
    scene.play("A plays it; A flips; card sabre")
    assert scene.match.view(None).phase == "act"


def test_more_flips_need_ones_own_explore_and_a_lair_is_none():
    scene = boon("flip a card", "A stops; A ends the turn", rules={"lairs": 1})
    scene.play("B1 explores island 2; card rope")
    assert "own explore" in scene.refusal("A plays it")
    scene.play("B flips; card kraken; die 8; die 1; card rope; B ends the turn")
    scene.play("A1 explores island 2; die 8; die 1")
    assert not scene["waiting"]


def test_swapped_tops_keep_who_has_seen_them_and_a_lair_stays():
    scene = boon("look at an island then swap the top cards of two islands", rules={"lairs": 1})
    scene.play("A stops; A ends the turn; B1 explores island 2; card kraken; die 8; die 1")
    scene.play("A plays it on island 2; card crown; A chooses island 2")
    assert "A chooses island 2" not in legal(scene)
    scene.play("A chooses island 5")
    assert [island.top for island in scene.match.view("A").islands][1::3] == [None, "crown"]
    assert not any(island.top for island in scene.match.view("B").islands)
    assert "Crown" in story(scene, 0)[-2]
    assert story(scene, 1)[-2] == "Quickstep looks at island 2."
    scene.play("B ends the turn; A1 explores island 5")
    assert (scene["hands"][0], scene["lairs"][1]) == (["crown"], ["kraken"])


def test_a_member_is_spent_for_one_turn():
    scene = boon(
        "A rival's member is spent next turn", "A plays it on B1; A stops; A ends the turn"
    )
    assert legal(scene, "B") == ["B ends the turn"]
    scene.play("B ends the turn; A1 explores island 1; card rope; A stops; A ends the turn")
    assert "B1 explores island 1" in legal(scene, "B")


def test_under_the_tide_every_member_starts_ready():
    scene = boon("a rival's member is spent next turn", "A stops; A ends the turn; B ends the turn")
    scene.play("A plays it on B1; A ends the turn")
    assert scene.match.view(None).tide
    assert "B1 explores island 1" in legal(scene, "B")


def test_nobody_can_play_between_steps_and_a_stow_may_stop():
    scene = boon("Stow two cards", "A flips; card rope; A flips; card hook; A ends the turn")
    scene.play("B1 explores island 2; card net; A plays it on rope")
    assert scene["legal"] == {"A": ["A chooses card hook", "A stops"]}
    assert "comes first" in scene.refusal("B plays net on A")
    scene.play("A stops")
    assert (scene["boats"][0], scene["waiting"]) == (["rope"], ["B"])


def test_a_rivals_roll_is_never_ones_own_or_a_yikess():
    scene = boon("Subtract 3 from a rival's roll", "A flips; card boar; die 1; die 8")
    assert scene["boats"][0] == ["boar"]  # with no window
    scene.play(f"{B_HAS_TWO} A1 robs B; die 4; die 3")
    assert legal(scene) == ["A passes", "A plays it on defender"]
    assert "The defender gets \u22123." in story(scene.play("A plays it on defender; card rope"))
    assert scene["hands"][0] == ["rope"]


@pytest.mark.parametrize(
    ("effect", "waited_on"),
    [
        ("add 2 to your roll", []),
        ("when you defend, add 2", []),
        ("add 2 to your roll or look at the islands", []),
        ("in a challenge, look at the islands", ["A"]),
        ("add 2 to the defender's roll", ["A"]),
        ("stow a card or reroll a die", ["A"]),
    ],
)
def test_a_window_waits_on_a_bystander_only_if_it_could_change_the_rolls(effect, waited_on):
    scene = boon(effect, "A stops; A ends the turn; B1 explores island 2; card boar; die 1; die 8")
    assert (scene["waiting"] if scene.match.view(None).challenge else []) == waited_on


def test_a_later_step_is_skipped_if_it_cannot_happen_and_needs_no_move_if_it_has_one_aim():
    scene = boon("take a card from each rival then ready a member then stow a card")
    assert "cannot be played like that" in scene.refusal("A plays it")
    scene = boon("Look at the islands, then ready a member then take a card", "A stops")
    scene.play("A plays it;" + "card rope;" * 3 + "card hook;" * 3)
    assert "A1 explores island 1" in legal(scene)


def test_a_choice_offers_the_options_that_can_begin():
    scene = boon("stow a card or look at an island or add 1 to a roll", "A flips; card rope")
    scene.play("A plays it")
    assert legal(scene) == ["A chooses option 1", "A chooses option 2"]
    assert [str(offer.label) for offer in offers_of(scene.match, "A")] == [
        "Stow a card",
        "Look at one island",
    ]


def test_a_discard_that_comes_first_must_be_paid_in_full():
    scene = boon("discard two cards then ready a member", "A flips; card rope")
    assert "A plays it on rope" not in legal(scene)
    scene.play("A flips; card hook; A plays it on rope")
    assert scene["discards"] == ["hook", "it", "rope"]


def test_the_leader_is_the_best_rival_and_loses_no_more_than_the_hand():
    scene = boon("the leader discards 5 cards", "A stops;", seats="scout bruiser rover")
    scene.play(f"{B_HAS_TWO} C1 explores island 3; card sabre; C flips; card chart; C stops")
    scene.play("C equips C1 with sabre; A plays it; card chart")
    assert (scene["hands"], scene["waiting"]) == ([[], ["hook", "rope"], []], ["C"])


def test_powers_come_after_the_dice_the_robbers_first_and_the_members_before_the_cards():
    cards = [
        card("when you defend, subtract 1", "carry", "mail"),
        card("when you rob, add 5", "captain", "foe", copies=1),
    ]
    scene = captain("When you defend, add 2", seats="it foe", cards=cards)
    scene.play(
        "A1 explores island 1; card mail; A flips; card grog; A stops; A equips A1 with mail"
    )
    scene.play("A ends the turn")
    assert next(one.odds for one in offers_of(scene.match, "B") if "robs" in one.move) == 43 / 64
    scene.play("B1 robs A1; die 4; die 4")
    used = [event.card for event in scene.match.events(None) if type(event).__name__ == "PowerUsed"]
    assert (used, totals(scene)) == (["foe", "it", "mail"], (9, 7))


def test_a_power_of_exploring_comes_before_the_first_flip_and_not_at_a_lair():
    scene = captain(
        "when you explore, look at an island", "A1 explores island 1", rules={"lairs": 1}
    )
    scene.play("A chooses island 1; card kraken; die 8; die 1; A ends the turn; B ends the turn")
    scene.play("A1 explores island 1")
    assert scene.match.view(None).phase == "roll"


def test_once_a_turn_comes_back_as_ones_own_turn_begins():
    scene = captain("once a turn, reroll a die", "A1 explores island 1; card boar; die 8; die 1")
    scene.play("A uses it on attacker; die 1; A ends the turn")
    assert "has been used" in scene.refusal("A uses it on attacker")
    scene.play("B1 explores island 2; card rope; B stops; B ends the turn; A ends the turn")
    scene.play("B1 explores island 2; card boar; die 1; die 8")
    assert scene["waiting"] == ["A"]


def test_a_power_that_needs_no_challenge_is_used_on_ones_own_turn():
    scene = captain("once a turn, look at an island")
    assert "A uses it on island 1" in legal(scene)
    assert not legal(scene.play("A ends the turn"))


def test_a_power_readies_once_a_turn():
    scene = captain("when you lose, ready a member", f"{B_HAS_TWO} A1 robs B; die 1; die 8")
    assert legal(scene.play("A1 robs B; die 1; die 8")) == ["A ends the turn"]


def test_winning_hiring_and_a_new_turn_set_powers_off():
    scene = captain("when you win, stow a card", f"{B_HAS_TWO} A1 robs B; die 8; die 1; card rope")
    assert legal(scene) == ["A chooses card rope", "A stops"]
    scene = crown(FINDS_IT, cards=[card("when hired, ready two members", "crew", value=0)])
    scene.play("A hires it; A chooses A2; A stops")
    assert {"A1 explores island 1", "A2 explores island 1"} < set(legal(scene))
    scene = captain("when your turn begins, take a card", f"{B_HAS_TWO} card hook")
    assert scene["hands"] == [["hook"], ["rope"]]


def test_a_boon_can_be_limited_to_ones_own_turn():
    scene = boon("on your turn, look at the islands", "A stops; A ends the turn")
    assert "On your turn" in scene.refusal("A plays it")


def test_a_power_skips_a_step_that_cannot_happen_but_not_its_price():
    scene = captain("when you explore, stow a card then flip 2 more cards")
    assert scene.play("A1 explores island 1; card rope").match.view(None).left == 4
    scene = captain("when you defend, discard a card to add 3", "A1 explores island 1; card boar")
    assert scene.match.state.defence(0, 0) == 1
    assert scene.play("die 3; die 4")["discards"] == ["boar"]


def test_a_carry_card_that_was_just_lost_does_nothing():
    scene = crown(FINDS_IT, cards=[card("when you lose, take a card", "carry")])
    scene.play("A stops; A equips A1 with it; A ends the turn; B1 robs A1; die 8; die 1")
    assert (scene["hands"], scene["waiting"]) == ([[], ["it"]], ["B"])


def test_no_top_is_fixed_while_its_looker_is_still_choosing():
    scene = boon("look at two islands", "A plays it on island 3")
    assert not any(island.fixed for island in scene.match.view("B").islands)
    scene.play("A chooses island 1; card crown; card rope")
    assert [island.top for island in scene.match.view("A").islands][:3] == ["rope", None, "crown"]


def test_by_hand_moves_cards_in_public():
    scene = boon("by hand: Trade", f"A stops; {B_HAS_TWO} A plays it")
    scene.play("A picks rope from B's hand; A puts it on A1; A turns up island 4; card boar")
    scene.play("A picks boar from the discards")
    assert legal(scene) == [
        "A is done",
        *(f"A puts it in {pile}" for pile in ("A's boat", "B's boat", "the discards")),
    ]
    scene.play("A puts it in A's boat; A is done")
    assert (scene["platoons"][0], scene["scores"], scene["waiting"]) == (
        ["scout+rope"],
        [10, 0],
        ["A"],
    )
    assert "Coil of Rope goes from your hand to Quickstep's member 1." in story(scene, 1)


def test_by_hand_leaves_sunsets_boats_and_this_turns_boons_alone():
    scene = boon("stow a card then by hand: Cheat", "A flips; card rope; A plays it on rope")
    assert scene.refusal("A picks rope from A's boat") == "nothing ever leaves a boat"
    assert "played this turn" in scene.refusal("A picks it from the discards")
    assert "A turns up island 1" not in legal(scene)
    before = scene["islands"]
    scene.play("A turns up island 2; card sunset")
    assert (scene["islands"], scene["sunsets"]) == (before, 0)
    assert scene.match.view("B").islands[1].top == "sunset"
    scene.play("A turns up island 2;" * 19)
    assert scene.match.view(None).phase == "explore"


def test_players_are_told_that_bots_do_nothing_by_hand():
    scene = captain("when you explore, by hand: Sing")
    assert "by-hand effects of It" in str(scene.match.pack.caveats()[0])
    matches = []
    simulate(scene.match.pack, ["easy"] * 6, 1, range(3), matches.append)
    by_hand = {move.facts["verb"] for match in matches for move in match.moves} & BY_HAND_VERBS
    assert by_hand == {"finishes"}


@pytest.mark.parametrize("seed", mostly_slow(range(60), quick=8))
def test_a_turn_ends_even_if_nobody_wants_it_to(seed):
    rng = random.Random(seed)
    pack = random_crown_pack(rng)
    state = Match(CROWN, pack, rng.sample(list(pack.roles), 3)).state
    for _ in range(20_000):
        if state.over:
            return
        move = random_move(state, rng)
        while move.text.endswith(("turn", "done")) and len(state.legal_moves(move.seat)) > 1:
            move = random_move(state, rng)
        state.advance(move)
    pytest.fail(f"still in turn {state.turns}")


def bots_move(scene, level, seat=0):
    moves = choices_of(scene.match.state, seat)
    return new_bot(CROWN, level).choose(Seat(scene.match, seat, Rng(1)), moves).text


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_play_an_effect_for_what_it_does(level):
    loot = "A flips; card crown; A flips; card chest; A ends the turn;"
    robbed = boon("Subtract 3 from a rival's roll", loot, rules={"plunder": 1})
    assert bots_move(robbed.play("B1 robs A1; die 4; die 4"), level) == "A plays it on attacker"
    robbed = boon("Stow two cards", loot, rules={"plunder": 1}).play("B1 robs A1; die 8; die 1")
    assert bots_move(robbed, level) in ("A plays it on crown", "A plays it on chest")
    choosing = boon("discard a card or stow a card", f"{loot} A plays it")
    assert bots_move(choosing, level) == "A chooses option 2"
    swapping = boon("look at an island then swap the top cards of two islands")
    swapping.play("A plays it on island 4; card crown; A chooses island 1")
    assert bots_move(swapping, level) == "A chooses island 4"
    useless = boon("discard a card then a rival discards a card", loot + "B ends the turn")
    assert "plays" not in bots_move(useless, level)
    closed = boon("add 1 to a roll then take 3 cards; or discard a card", "A flips; card crown")
    assert "plays" not in bots_move(closed.play(f"A stops; {B_HAS_TWO}"), level)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_does_not_carry_a_curse(level):
    for power, is_equipped in (("stow a card", True), ("discard 3 cards", False)):
        carry = card(f"when your turn begins, {power}", "carry")
        scene = crown(f"{FINDS_IT} A flips; card grog; A stops", cards=[carry])
        assert (bots_move(scene, level) == "A equips A1 with it") == is_equipped


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_power_does_not_hide_a_sure_win(level):
    scene = captain("when you explore, take a card", rules={"sunsets": 1})
    scene.play("A1 explores island 1; card crown; A flips; card spyglass; A stops")
    scene.play(f"A equips A1 with crown; {B_HAS_TWO} A plays spyglass")
    scene.play("card rope; card rope; card sunset; card hook; card hook; card hook")
    assert bots_move(scene, level) == "A1 explores island 3"
