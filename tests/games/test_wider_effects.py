"""Sea of Lies with effects that no house card has: any party, choices, conditions, by hand."""

import pytest
from support.scenes import character, lies, story_of
from support.tables import at

import deckhands
from deckhands.bots import new_bot
from deckhands.bots.playout import play_out
from deckhands.core.rng import Rng

TRUTH, LIE = "card rumor; A plays feat as feat", "card rumor; A plays rumor as feat"


def scene(feat, crew=(5, 2, 7, 4), others=(), **more):
    """A has this feat, and B the secret of the first of `others`."""
    cards = [character("own", feat), character("next", secret=others[0] if others else "gain 2")]
    start = {"crew": list(crew), "main_deck": 0, **more}
    return lies("own next parrot gambler", cards=cards, **start)


@pytest.mark.parametrize(
    ("effect", "at_whom", "crew"),
    [
        ("gain 3", "", [8, 2, 7, 4]),
        ("another gains 3", "at D", [5, 2, 7, 7]),
        ("two gain 3", "at B D", [5, 5, 7, 7]),
        ("each other gains 3", "", [5, 5, 10, 7]),
        ("everyone gains 3", "", [8, 5, 10, 7]),
        ("the leader gains 3", "", [5, 2, 10, 4]),
        ("the poorest gains 3", "", [5, 5, 7, 4]),
        ("lose 3", "", [2, 2, 7, 4]),
        ("another loses 3", "at D", [5, 2, 7, 1]),
        ("two lose 3", "at B D", [5, 0, 7, 1]),
        ("each other loses 3", "", [5, 0, 4, 1]),
        ("the leader loses 3", "", [5, 2, 4, 4]),
        ("the poorest loses 3", "", [5, 0, 7, 4]),
        ("steal 3 from another", "at D", [8, 2, 7, 1]),
        ("steal 3 from two", "at B D", [10, 0, 7, 1]),
        ("steal 3 from each other", "", [13, 0, 4, 1]),
        ("steal 3 from the leader", "", [8, 2, 4, 4]),
        ("steal 3 from the poorest", "", [7, 0, 7, 4]),
        ("another steals 3", "at D", [2, 2, 7, 7]),
        ("two steal 3", "at B D", [0, 5, 7, 6]),
        ("each other steals 2", "", [0, 4, 9, 5]),
        ("the leader steals 3", "", [2, 2, 10, 4]),
        ("the poorest steals 3 from the leader", "", [5, 5, 4, 4]),
        ("each other steals 3 from the leader", "", [5, 5, 1, 7]),
        ("the contestant loses 3", "", [5, 2, 7, 4]),
    ],
)
def test_any_of_gain_lose_and_steal_goes_with_any_party(effect, at_whom, crew):
    assert scene(effect).believed(f"{TRUTH} {at_whom}")["crew"] == crew


def test_the_poorest_is_a_rival_and_of_equals_the_first_after_the_teller():
    assert scene("the poorest gains 1", (0, 5, 3, 3)).believed(TRUTH)["crew"] == [0, 5, 4, 3]


@pytest.mark.parametrize(("crew", "winner"), [((3, 13, 14, 3), "C"), ((14, 3, 14, 14), "C")])
def test_of_rivals_lifted_to_the_goal_together_the_richest_wins_and_then_the_first(crew, winner):
    assert scene("everyone gains 2", crew).believed(TRUTH)["winners"] == [winner]


def test_extra_turns_for_several_go_round_in_play_order():
    played = scene("each other takes an extra turn").believed(TRUTH)
    assert (played.match.state.turn, played.match.view(None).extra_turns) == (1, (3, 2))


@pytest.mark.parametrize("kind", ["feat", "rumor", "secret", "hogwash"])
def test_a_need_names_any_kind_and_number(kind):
    effect = f"needs 2 discarded {kind}: gain 3"
    short = scene(effect, discards={kind: 1}).play("card rumor")
    assert "until the discards hold 2 " in short.refusal("A plays feat as feat")
    assert scene(effect, discards={kind: 2}).believed(TRUTH)["crew"][0] == 8


def test_a_need_is_met_as_soon_as_the_discard_is_there():
    played = scene("needs a discarded secret: gain 3", others=["needs a discarded feat: gain 1"])
    played.believed("card secret; A plays secret as rumor at B").play("card rumor")
    assert "a Great Feat" in played.refusal("B plays feat as secret")
    for moves in ("B plays feat as feat", "card rumor; C plays rumor as secret"):
        played.believed(moves)
    played.believed("card rumor; D plays feat as feat").play("card rumor; A plays feat as feat")
    assert played.match.view(None).tale == "feat"


@pytest.mark.parametrize(
    ("tale", "answer", "crew"),
    [(TRUTH, "", 5 + 4), (LIE, "", 5 + 1), (TRUTH, "; C contests", 5 + 2 + 4 + 2)],
)
def test_a_step_can_test_for_a_lie_or_a_contest(tale, answer, crew):
    effect = "gain 1 if it was a lie then gain 4 unless it was a lie then gain 2 if contested"
    assert scene(effect).believed(tale + answer)["crew"][0] == crew


def test_a_revealed_effect_tests_the_tale_that_was_told():
    cards = [character("own", "reveal an excluded card", secret="gain 4 if it was a lie")]
    played = lies("own parrot gambler", cards=cards, main_deck=0)
    assert played.believed(LIE)["crew"][0] == 7


def test_a_choice_is_made_in_public_when_declaring():
    played = scene("gain 2 or steal 1").play("card feat")
    feats = [move for move in played["legal"]["A"] if "as feat" in move]
    assert feats == [
        "A plays feat as feat choosing 1",
        *(f"A plays feat as feat choosing 2 at {rival}" for rival in "BCD"),
    ]
    assert "a choice from 1 to 2" in played.refusal("A plays feat as feat")
    assert "a choice from 1 to 2" in played.refusal("A plays feat as feat choosing 3")
    assert "no target" in played.refusal("A plays feat as feat choosing 1 at B")
    assert "no choice" in played.refusal("A plays feat as secret choosing 1")
    played.play("A plays feat as feat choosing 2 at C")
    assert played.match.view("B").choices == (2,)
    assert "steal 1 crew from you" in str(
        story_of(played.match, played.match.events("C"), 2)[-1].text
    )
    assert played.believed("")["crew"] == [6, 2, 6, 4]


def test_a_copy_makes_its_own_choice_and_then_the_secrets():
    played = scene("lose 1 or copy a secret", others=["gain 4 or two lose 1"])
    assert played.believed(f"{TRUTH} choosing 2 2 at B C D")["crew"] == [5, 2, 6, 3]


def test_a_revealed_choice_is_made_when_it_is_revealed():
    cards = [character("own", "reveal an excluded card", secret="gain 2 or steal 1")]
    played = lies("own parrot gambler", cards=cards).believed(TRUTH)
    assert played["legal"] == {"A": ["A chooses 1", "A chooses 2 at B", "A chooses 2 at C"]}
    assert played.play("A chooses 2 at C")["crew"] == [4, 3, 2]


def test_by_hand_shows_its_words_and_lets_the_teller_move_crew(tmp_path):
    played = scene("gain 1 then by hand: Pay the Cook").believed(TRUTH)
    assert played.match.view(None).by_hand == "Pay the Cook"
    assert "B has only 2" in played.refusal("A moves 3 from B to A")
    assert "room for only 4" in played.refusal("A moves 5 from the stock to the main deck")
    assert "1 to 5 crew" in played.refusal("A moves 6 from the stock to A")
    assert "A's turn" in played.refusal("B moves 1 from A to B")
    played.play("A moves 2 from C to B; A moves 1 from the main deck to the stock; A is done")
    assert (played["crew"], played["main_deck"]) == ([6, 4, 5, 4], 0)
    told = [str(line.text) for line in story_of(played.match, played.match.events(None))]
    assert "By hand, 2 crew go from the Parrot to Next." in told
    deckhands.save_match(played.match, tmp_path / "match.toml")
    assert deckhands.load_match(tmp_path / "match.toml").view(None).crew == (6, 4, 5, 4)


def test_by_hand_ends_after_twenty_moves_and_the_win_is_checked_when_done():
    played = scene("by hand: Anything").believed(TRUTH).play("A moves 1 from the stock to D;" * 20)
    assert (played["over"], played["legal"]) == (False, {"A": ["A is done"]})
    assert played.play("A is done")["winners"] == ["D"]


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_bots_do_nothing_by_hand(level):
    cards = [character(name, "by hand: Win", "gain 1 then by hand: Win") for name in "abc"]
    match = lies("a b c", cards=cards).match
    match.play_chance_with(Rng(1))
    play_out(match, [new_bot(match.game, level) for _ in "abc"], [Rng(2)] * 3, Rng(3))
    moves = " ".join(map(str, match.moves))
    assert "is done" in moves
    assert " moves " not in moves


def test_a_bot_at_a_table_does_nothing_by_hand_and_says_so():
    (person,) = at(scene("by hand: Win").believed(TRUTH), "random 0 random random")
    person.party.wait(10)
    stories = [frame.story for frame in person.frames if hasattr(frame, "story")]
    assert "I am a bot, so I do nothing by hand." in stories
