"""Scenes for the rules of Sea of Lies that the cases leave out."""

import pytest
from support.scenes import Scene, case_pack, character, lies, offers_of, story_of

import deckhands
from deckhands.core.errors import IllegalMoveError, MalformedMoveError, SetupError
from deckhands.core.match import Match
from deckhands.core.rng import Rng
from deckhands.games import GAMES
from deckhands.packs.loading import faces, house_pack

GAME = GAMES["sea-of-lies"]
HOUSE = house_pack(GAME)


def with_secret(effect, others="gambler parrot", **start):
    return lies(f"own {others}", cards=[character("own", secret=effect)], **start)


def dealt(players, first_match=False):
    chosen = [None] * players
    return [GAME.deal(HOUSE, chosen, Rng(seed), first_match) for seed in range(100)]


def test_the_deck_has_ten_of_each_kind():
    outcomes = Match(GAME, HOUSE, ["pillager", "gambler", "parrot"]).state.chance_outcomes()
    assert {move.text: weight for move, weight in outcomes} == {
        f"card {kind}": 10 for kind in ("feat", "rumor", "secret", "hogwash")
    }


@pytest.mark.parametrize("players", [2, 8])
def test_three_to_seven_can_play(players):
    with pytest.raises(SetupError, match=f"3 to 7 players, not {players}"):
        deckhands.new_match("sea-of-lies", players)


def test_a_deal_gives_each_seat_a_different_character():
    assert all(len(set(seats)) == 7 for seats in dealt(7))
    assert {role for seats in dealt(4) for role in seats} == set(HOUSE.roles)


def test_three_players_are_not_dealt_the_characters_meant_for_more():
    left_out = set(HOUSE.roles) - {role for seats in dealt(3) for role in seats}
    assert left_out == {"quartermaster", "siren", "skully"}


def test_a_first_match_leaves_out_three_swords():
    left_out = set(HOUSE.roles) - {role for seats in dealt(5, True) for role in seats}
    assert left_out == {"navigator", "siren", "skully"}


def test_a_choice_against_the_advice_is_warned_of_and_allowed():
    assert GAME.deal(HOUSE, ["siren", None, None], Rng(1))[0] == "siren"
    assert "4 or more" in str(HOUSE.advice_against("siren", 3, False))


def test_a_pack_changes_the_set_up():
    rules = {"first_crew": 0, "other_crew": 1, "main_deck_start": 4, "burn": 1, "copies": 2}
    scene = Scene(Match(GAME, case_pack("sea-of-lies", rules), ["pillager", "gambler", "parrot"]))
    scene.play("card feat; card feat; card rumor; card rumor; card secret; card secret")
    assert (scene["crew"], scene["main_deck"], scene["draw_pile"]) == ([0, 1, 1], 4, 2)
    assert scene["discards"]["feat"] == 1


def test_a_pack_changes_the_stake_the_cap_and_the_goal():
    scene = lies(rules={"stake": 3, "main_deck_cap": 1, "goal": 7}, crew=[3, 2, 3])
    scene.play("card feat; A plays feat as feat")
    assert scene["waiting"] == ["C"]
    scene.play("C contests")
    assert (scene["crew"], scene["main_deck"], scene["winners"]) == ([7, 2, 0], 1, ["A"])


def test_play_goes_round_the_table():
    scene = lies()
    for seat in "ABCA":
        scene.play("card rumor")
        assert scene["waiting"] == [seat]
        scene.believed(f"{seat} plays rumor as rumor at {'B' if seat == 'A' else 'A'}")


def test_a_believed_truth_adds_one_to_the_main_deck():
    scene = lies().believed("card rumor; A plays feat as feat")
    assert (scene["crew"], scene["main_deck"]) == ([4, 3, 3], 2)


def test_an_emptied_main_deck_stays_empty():
    scene = lies(main_deck=4).believed("card rumor; A plays rumor as feat")
    scene.believed("card rumor; B plays rumor as feat")
    assert (scene["crew"], scene["main_deck"]) == ([8, 4, 3], 0)


def test_a_steal_takes_all_of_too_few():
    assert lies(crew=[3, 1, 3]).believed("card rumor; A plays rumor as rumor at B")["crew"] == [
        4,
        0,
        3,
    ]


def test_a_tale_needs_no_story():
    offers = offers_of(lies().play("card rumor").match, "A")
    assert {part.role for offer in offers for part in offer.parts} == {"card", "tale", "targets"}


@pytest.mark.parametrize(
    ("effect", "at", "crew", "main_deck"),
    [
        ("gain 4", "", [7, 5, 1], 2),
        ("lose 5", "", [0, 5, 1], 2),
        ("another gains 2", " at C", [3, 5, 3], 2),
        ("steal 2 from two", " at B C", [6, 3, 0], 2),
        ("steal 2 from each", "", [6, 3, 0], 2),
        ("steal 4 from the leader then steal 1 from the leader", "", [8, 0, 1], 2),
        ("steal 1 from the main deck", "", [4, 5, 1], 1),
        ("add 9 to the main deck", "", [3, 5, 1], 5),
        ("gain 2 per 3 discarded rumors", "", [7, 5, 1], 2),
        ("gain 1 per discarded secret", "", [4, 5, 1], 2),
        ("steal 1 then another gains 3", " at B", [4, 7, 1], 2),
        ("gain 20 then lose 19", "", [4, 5, 1], 2),
    ],
)
def test_steps_move_crew(effect, at, crew, main_deck):
    scene = with_secret(effect, crew=[3, 5, 1], discards={"rumor": 8})
    scene.believed(f"card secret; A plays secret as secret{at}")
    assert (scene["crew"], scene["main_deck"], scene["over"]) == (crew, main_deck, False)


def test_a_condition_tests_the_card_flipped_last():
    scene = with_secret("flip a card then flip a card then gain 1 if feats then gain 4 unless feat")
    assert (
        scene.believed("card secret; A plays secret as secret").play("card feat; card rumor")[
            "crew"
        ][0]
        == 7
    )


def test_a_flip_from_an_empty_pile_reshuffles_first():
    scene = with_secret(
        "flip a card then gain 5 if hogwash",
        discards={"feat": 7, "rumor": 10, "secret": 8, "hogwash": 10},
    )
    scene.believed("card secret; A plays secret as secret").play("card feat;" * 5 + "card hogwash")
    assert scene["crew"][0] == 8
    assert scene["discards"] == {"feat": 5, "rumor": 0, "secret": 0, "hogwash": 1}


def test_no_hogwash_is_handed_when_none_is_discarded():
    scene = with_secret("hand another a discarded hogwash")
    assert scene.believed("card secret; A plays secret as secret at B")["hands"][1] == ["feat"]


def test_a_revealed_hogwash_does_nothing():
    scene = lies("navigator gambler parrot", excluded=["feat", "hogwash"])
    scene.believed("card secret; A plays secret as secret")
    assert (scene["crew"][0], scene["excluded"], scene["discards"]["hogwash"]) == (4, ["feat"], 1)


def test_a_revealed_tale_that_could_not_be_declared_does_nothing():
    scene = lies(
        "own gambler parrot",
        cards=[
            character("own", "needs a discarded hogwash: gain 5", secret="reveal an excluded card")
        ],
        excluded=["feat"],
    )
    assert scene.believed("card secret; A plays secret as secret")["crew"] == [3, 3, 3]


def test_the_seat_copied_is_the_target_of_the_other_steps_too():
    scene = with_secret("steal 2 then copy a secret", others="alchemist parrot")
    scene.believed("card secret; A plays secret as secret at B C").play("card rumor")
    assert (scene["crew"], scene["waiting"]) == ([8, 1, 3], ["C"])


def test_a_win_just_before_a_copy_stops_it():
    scene = with_secret("gain 2 then copy a secret", "quartermaster parrot", crew=[13, 14, 3])
    scene.believed("card secret; A plays secret as secret at B B")
    assert (scene["winners"], scene["crew"]) == (["A"], [15, 14, 3])


def test_a_need_is_not_checked_again_when_the_copy_runs():
    effect = "hand another a discarded hogwash then copy a secret"
    scene = with_secret(effect, "brewmaster parrot", discards={"hogwash": 1})
    assert scene.believed("card secret; A plays secret as secret at B C")["crew"][0] == 5


def test_with_no_secret_to_copy_the_tale_is_barred():
    scene = lies("siren brewmaster own", cards=[character("own", secret="never")]).play(
        "card secret"
    )
    assert "no rival's Creepy Secret can be copied" in scene.refusal(
        "A plays secret as secret at B C"
    )


@pytest.mark.parametrize(
    ("move", "error", "reason"),
    [
        ("A plays feat as feat", IllegalMoveError, "the Parrot cannot declare a Great Feat"),
        ("A plays feat as secret at B", IllegalMoveError, "takes no target, not 1"),
        ("B passes", IllegalMoveError, "no tale is open to contest"),
        ("card feat", IllegalMoveError, "the game waits for A to tell a tale"),
        ("A aims at B", IllegalMoveError, "A cannot aim now"),
        ("A plays feat as rumour at B", MalformedMoveError, 'did you mean "rumor"'),
        ("A plays feat as rumor at F", MalformedMoveError, "no seat F"),
        ("A dances", MalformedMoveError, "not a move"),
        ("A " * 1000, MalformedMoveError, "at most 300 characters"),
    ],
)
def test_a_refusal_says_why(move, error, reason):
    match = lies("parrot gambler pillager").play("card feat").match
    with pytest.raises(error, match=reason):
        match.play(move)


def test_a_pair_is_written_in_letter_order():
    scene = lies().play("card secret")
    assert scene.refusal("A plays secret as secret at C B").endswith("letter order: B C")


def test_a_barred_tale_is_offered_with_its_reason():
    offers = offers_of(lies("parrot gambler pillager").play("card feat").match, "A")
    assert [str(offer.barred) for offer in offers if not offer.move] == [
        "The Parrot cannot declare a Great Feat."
    ]


def test_each_seat_hears_its_own_story():
    match = lies().play("card rumor; A plays rumor as feat; B contests").match
    told = [
        [str(line.text) for line in story_of(match, match.events(seat), seat)] for seat in (0, 1)
    ]
    assert told[0][:2] == [
        "Your turn. You draw a Foul Rumor.",
        "You lay down a Foul Rumor and claim a Great Feat, to gain 1 crew.",
    ]
    assert told[1] == [
        "The Pillager's turn.",
        "The Pillager claims a Great Feat, to gain 1 crew.",
        'You contest: "Liar!"',
        "It is a Foul Rumor: a lie!",
        "You win 2 crew from the Pillager.",
    ]


def test_the_house_pack_keeps_what_the_rulebook_gives():
    cards = {card["id"]: card for card in HOUSE.data["cards"]}
    assert len(cards) == 12
    assert cards["pillager"]["rumor"] == "steal 2"
    assert cards["brewmaster"]["feat"] == "gain 1"
    assert cards["brewmaster"]["secret"].startswith("needs a discarded hogwash")
    assert cards["parrot"]["feat"] == "never"
    assert "another takes an extra turn" in cards["alchemist"]["secret"]
    assert "exclude a card" in cards["navigator"]["feat"]
    assert cards["navigator"]["secret"].endswith(" then reveal an excluded card")
    assert cards["musician"]["secret"] == "add 1 to the main deck then take an extra turn"
    assert "gain " in cards["quartermaster"]["secret"]
    assert "another gains" in cards["quartermaster"]["secret"]
    assert cards["siren"]["secret"] == "copy a secret"
    assert all("discarded" in cards["skully"][tale] for tale in ("feat", "rumor", "secret"))
    assert any("from the main deck" in str(card) for card in cards.values())


def test_only_the_house_pack_marks_anything_as_printed():
    assert [line.source for line in faces(HOUSE)[2].lines] == ["printed", "house", "partly"]
    others = faces(case_pack("sea-of-lies"))
    assert {line.source for face in others for line in face.lines} == {"pack"}
