"""The bots, the order in which they are asked, and simulations."""

import random
from collections import Counter

import pytest
from support.marks import mostly_slow
from support.random_games import random_pack
from support.scenes import case_pack, character, crown, lies

import deckhands
from deckhands.bots import new_bot
from deckhands.bots.playout import play_out
from deckhands.bots.seat import Seat
from deckhands.core.moves import NOTHING
from deckhands.core.record import record_of
from deckhands.core.rng import Rng
from deckhands.core.seats import CHANCE
from deckhands.core.turn_order import optional_choices, settle
from deckhands.games import GAMES
from deckhands.games.sea_of_lies import events
from deckhands.games.sea_of_lies.moves import CONTEST_BY, PASS_BY
from deckhands.lab.simulate import WIN, simulate
from deckhands.packs.loading import house_pack

LOOK = "A plays spyglass; card sunset; card crab; card crab; card crab; card bats; card bats;"


def choices(scene, seat=0, tries=40):
    match = scene.match
    return {
        new_bot(match.game, "easy")
        .choose(Seat(match, seat, Rng(seed)), match.legal_moves(seat))
        .text
        for seed in range(tries)
    }


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_easy_wins_most_games_against_three_random(game):
    tally = simulate(house_pack(game), ["easy", "random", "random", "random"], 1, range(120))
    assert tally.wins[0] >= 0.8 * 120 * WIN


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("seed", mostly_slow(range(12), quick=3))
def test_easy_plays_any_pack_legally(game, seed):
    pack, matches = random_pack(game.id, random.Random(seed)), []
    players = game.player_counts[seed % 5]
    simulate(pack, ["easy"] * (players - 1) + ["random"], seed, range(1), matches.append, 40)
    assert record_of(matches[0]).replay().state == matches[0].state


def test_easy_tells_the_truth_that_wins():
    scene = lies(crew=[13, 1, 5], main_deck=5).play("card rumor")
    assert choices(scene) == {"A plays rumor as rumor at C"}


def test_easy_prefers_a_sure_win_to_a_lucky_one():
    scene = lies("gambler pillager parrot", crew=[14, 0, 0], main_deck=0, discards={"hogwash": 9})
    assert {move.split()[-1] for move in choices(scene.play("card secret"), tries=300)} == {"feat"}


def test_easy_prefers_a_win_to_any_number_of_extra_turns():
    busy = character("own", feat=" then ".join(["take an extra turn"] * 30))
    rules = {"goal": 4, "copies": 20}
    scene = lies("own pillager parrot", rules, [busy], crew=[3, 1, 1], main_deck=0)
    for _ in range(9):
        scene.play("card feat; A plays feat as feat")
    assert "A plays feat as feat" not in choices(scene.play("card rumor"))


def test_easy_tells_the_lie_that_nobody_can_contest():
    scene = lies(crew=[10, 1, 1], main_deck=5).play("card feat")
    assert "A plays feat as feat" not in choices(scene)


def test_easy_does_not_lift_a_rival_to_the_goal():
    scene = lies("quartermaster pillager parrot", crew=[12, 13, 5], hands=["secret"] * 3)
    assert choices(scene.play("card secret")) == {"A plays secret as secret at C"}


def test_easy_aims_a_revealed_effect_to_win():
    scene = lies("navigator pillager parrot", crew=[12, 1, 2], excluded=["rumor"])
    assert choices(scene.believed("card secret; A plays secret as secret")) == {"A aims at C"}


def test_easy_contests_a_tale_that_would_win():
    assert choices(lies(crew=[14, 3, 3]).play("card rumor; A plays feat as feat"), 1) == {
        "B contests"
    }


def test_easy_counts_the_cards_in_sight():
    def answers(discarded):
        scene = lies(hands=["rumor", "feat", "rumor"], discards={"feat": discarded})
        return choices(scene.play("card rumor; A plays rumor as feat"), 1)

    assert answers(9) == {"B contests"}
    assert "B passes" in answers(0)


def test_easy_sometimes_bluffs_when_it_could_tell_the_truth():
    told = choices(lies(main_deck=2).play("card feat"), tries=100)
    assert {" as feat" in move for move in told} == {True, False}


def test_easy_neither_always_nor_never_lies_or_contests():
    game, matches = GAMES["sea-of-lies"], []
    simulate(house_pack(game), ["easy"] * 4, 1, range(15), matches.append)
    happened = [event for match in matches for event in match.all_events()]
    reveals = [event for event in happened if isinstance(event, events.Revealed)]
    assert 0.15 < sum(event.card != event.tale for event in reveals) / len(reveals) < 0.6
    assert (
        0.15 < sum(isinstance(event, events.Contested) for event in happened) / len(reveals) < 0.7
    )


def test_easy_flips_the_last_sunset_only_when_ahead():
    scene = crown("A ends the turn; B1 explores island 1; card crab;", rules={"sunsets": 1})
    scene.play("die 1; die 8; B ends the turn; A1 explores island 1; card spyglass; A flips")
    scene.play("card crown;" + LOOK)
    assert choices(scene) == {"A stops"}
    scene.play("A stops; A ends the turn; B ends the turn")
    assert choices(scene) == {"A equips A1 with crown"}
    assert choices(scene.play("A equips A1 with crown")) == {"A1 explores island 1"}


def test_easy_stows_by_boon_to_get_ahead_before_the_last_sunset():
    scene = crown(
        "A1 explores island 1; card spyglass; A flips; card pigeon;",
        "rover bruiser",
        {"sunsets": 1},
    )
    scene.play("A flips; card grog;" + LOOK)
    assert choices(scene) == {"A plays pigeon on grog"}
    assert choices(scene.play("A plays pigeon on grog")) == {"A flips"}


def test_easy_flips_two_sunsets_that_it_has_seen_to_win():
    scene = crown(
        "A1 explores island 3; card spyglass; A flips; card coffee;", rules={"sunsets": 2}
    )
    scene.play("A flips; card rope; A equips A1 with rope; A ends the turn; B ends the turn")
    scene.play("A plays spyglass; card sunset; card sunset;" + "card crab;" * 4)
    for _ in range(3):
        (move,) = choices(scene, tries=5)
        scene.play(move)
    assert scene["winners"] == ["A"]


def test_easy_pays_no_card_that_it_could_have_kept():
    scene = crown("A1 explores island 1; card sabre; A flips; card chest; A flips; card bosun")
    assert choices(scene.play("A hires bosun")) == {"A pays chest"}


def test_other_bots_get_the_same_deals():
    game, deals = GAMES["sea-of-lies"], []
    for level in ("random", "easy"):
        simulate(
            house_pack(game), [level] * 3, 7, range(3), lambda match: deals.append(match.seats)
        )
    assert deals[:3] == deals[3:]


def test_easy_spends_a_boon_only_to_turn_a_challenge():
    def answer(die):
        moves = f"A1 explores island 1; card grog; A flips; card boar; die {die}; die 4"
        return choices(crown(moves))

    assert (answer(2), answer(4), answer(8)) == (
        {"A passes"},
        {"A plays grog on defender"},
        {"A passes"},
    )


def test_passes_count_first_and_then_one_contest_drawn_fairly():
    answers, rng = [CONTEST_BY[1], PASS_BY[2], CONTEST_BY[3]], Rng(1)
    drawn = Counter(tuple(map(str, settle(answers, rng))) for _ in range(1000))
    assert drawn.keys() == {("C passes", "B contests"), ("C passes", "D contests")}
    assert min(drawn.values()) > 450
    assert {settle(answers, rng, favoured=[3])[-1].seat for _ in range(20)} == {3}


def test_optional_moves_are_asked_for_from_the_seat_after_the_active_one():
    finds = "{0}1 explores island 1; card spyglass; {0} stops; {0} ends the turn;"
    scene = crown("".join(map(finds.format, "ABC")) + "A ends the turn", "scout rover drifter")
    asked = optional_choices(scene.match.state)
    assert [(seat, moves[0]) for seat, moves in asked] == [(2, NOTHING), (0, NOTHING)]


def test_all_answer_a_window_from_the_same_position():
    seen = []

    class Watcher:
        def choose(self, seat, moves):
            seen.append(seat.view())
            return moves[0]

    play_out(deckhands.new_match("sea-of-lies", seed=1), [Watcher()] * 4, [Rng(0)] * 4, Rng(0), 1)
    assert [view.waiting for view in seen] == [(0,), (1, 2, 3), (1, 2, 3), (1, 2, 3)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_simulation_counts_the_moves_of_seats_and_splits_shared_wins(game):
    matches = []
    tally = simulate(house_pack(game), ["random"] * 3, 3, range(60), matches.append)
    assert tally.decisions == sum(move.seat != CHANCE for match in matches for move in match.moves)
    wins = [0.0] * 3
    for number, match in enumerate(matches):
        for seat in match.winners:
            wins[(seat - number) % 3] += WIN / len(match.winners)
    assert tally.wins == wins
    assert sum(wins) == 60 * WIN


def test_a_game_that_does_not_end_is_cut_off_and_counted():
    idle = [character(name, "gain 0", "gain 0", "gain 0") for name in "abc"]
    data = case_pack("sea-of-lies", {"main_deck_cap": 0, "main_deck_start": 0}).data
    game = GAMES["sea-of-lies"]
    tally = simulate(game.read_pack({**data, "cards": idle}), ["random"] * 3, 1, range(2))
    assert (tally.unfinished, tally.turns, tally.wins) == (2, 2000, [0, 0, 0])
