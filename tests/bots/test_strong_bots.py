"""The normal and hard bots: what they may know, and how they play."""

import random
from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from support.random_games import positions, random_match
from support.scenes import character, crown, lies
from support.tables import at, play_to_the_end

from deckhands.bots import new_bot, new_coach, sea_of_lies
from deckhands.bots.network import shipped
from deckhands.bots.playout import play_out
from deckhands.bots.sea_of_lies import evaluation, solver
from deckhands.bots.sea_of_lies.expectations import solution_for
from deckhands.bots.sea_of_lies.features import LiesFeatures
from deckhands.bots.sea_of_lies.hard import HardBot, Memory
from deckhands.bots.sea_of_lies.opponent_model import Tallies, deals
from deckhands.bots.sea_of_lies.solver import Given, TurnGame, normalised, turn_of, with_slips
from deckhands.bots.seat import Seat
from deckhands.bots.sunken_crown.features import CrownFeatures
from deckhands.bots.sunken_crown.odds import last_sunset_within
from deckhands.core.match import Match
from deckhands.core.moves import NOTHING
from deckhands.core.rng import Rng
from deckhands.games import GAMES
from deckhands.games.sea_of_lies import events
from deckhands.lab.ladder import ladder
from deckhands.lab.simulate import simulate
from deckhands.learning.trickster import TricksterFeatures
from deckhands.packs.loading import house_pack, pack_from
from deckhands.text.grammar import Voice

both_levels = pytest.mark.parametrize("level", ["normal", "hard"])
both_games = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)

LOOK = "A plays spyglass; card sunset; card crab; card crab; card crab; card bats; card bats;"
HONEST, LIAR = {"truths": 60, "hogwash": 10}, {"lies": 12, "hogwash": 6}
TRUSTING, DOUBTING = {"passes": 60}, {"contests": 20}


def choices(level, scene, seat=0, tries=30, reputations=()):
    match = scene.match
    seats = (Seat(match, seat, Rng(seed), reputations) for seed in range(tries))
    moves = match.legal_moves(seat)
    return Counter(new_bot(match.game, level).choose(one, moves).text for one in seats)


def share(scene, seat, wanted, reputation=None):
    """How often the hard bot makes such a move, if all its rivals have that reputation."""
    reputations = [reputation or {}] * len(scene.match.seats)
    choice = HardBot().weigh(Seat(scene.match, seat, Rng(0), reputations))
    return sum(one for move, one in zip(choice.moves, choice.shares, strict=True) if wanted(move))


def is_lie(move):
    return move.card != move.tale


def is_contest(move):
    return not move.is_pass


def twin_worlds(game, seed):
    """Pairs of matches with other cards hidden, that a seat with a choice cannot tell apart."""
    for match in positions(*random_match(game.id, seed)):
        for seat in range(len(match.seats)):
            moves = match.legal_moves(seat)
            if len(moves) > (seat in match.waiting) and not match.state.bots_move:
                match.events(seat)
                twin = match.copy()
                twin.state = game.sample(match.pack, match.view(seat), Rng(len(match.moves)))
                twin.state.log = match.state.log
                if twin.state != match.state:
                    yield match, twin, seat, (NOTHING,) * (seat not in match.waiting) + moves


def mind_of(match, number, moves):
    """All that the bots and the coach make of a position, with no work shared."""
    solver._shared_turn.cache_clear()
    evaluation._shared_lookahead.cache_clear()
    game, state = match.game, match.state
    features = (LiesFeatures if game.id == "sea-of-lies" else CrownFeatures)(state)
    levels = "easy", "normal", "hard"
    return (
        *(new_bot(game, one).choose(Seat(match, number, Rng(1)), moves) for one in levels),
        new_coach(game).advise(
            Seat(match, number, Rng(1)), moves, Voice(match.pack.short_names(match.seats), number)
        ),
        Seat(match, number, Rng(1)).glance(),
        # In training, the features are shown the true state.
        features.context(state, number),
        features.options(state, number, moves),
    )


@pytest.mark.slow
@both_games
def test_a_bot_chooses_alike_in_two_worlds_that_it_cannot_tell_apart(game):
    compared = 0
    for seed in range(40):
        for number, (match, twin, seat, moves) in enumerate(twin_worlds(game, seed)):
            if number % 7 == 0:
                assert mind_of(match, seat, moves) == mind_of(twin, seat, moves)
                compared += 1
            if number > 40:
                break
        if compared >= 60:
            break
    assert compared >= 60


@both_games
@both_levels
def test_a_bot_judges_effects_and_not_ids(game, level):
    house, games = house_pack(game).data, []
    renamed = [{**card, "id": f"x{at:02}", "name": "X"} for at, card in enumerate(house["cards"])]
    for cards in (house["cards"], renamed):
        pack = pack_from({**house, "cards": cards})
        simulate(pack, [level] * 4, 5, range(1), games.append, turn_limit=12)
    one, other = ([(move.seat, move.verb, move.card) for move in match.moves] for match in games)
    assert one == other


@both_games
def test_a_bot_that_joins_late_plays_as_one_that_was_there(game):
    match = Match(game, house_pack(game), game.deal(house_pack(game), [None] * 4, Rng(2)), Rng(2))
    bots = [new_bot(game, "hard") for _ in match.seats]
    while len(match.moves) < 90 and not match.over:
        seat, seed = match.waiting[0], len(match.moves)
        old, new = (
            bot.choose(Seat(match, seat, Rng(seed)), match.legal_moves(seat))
            for bot in (bots[seat], new_bot(game, "hard"))
        )
        assert old == new
        match.play(old)


@both_games
def test_normal_beats_random(game):
    assert ladder(house_pack(game), "normal", "random", 4, 100, seed=1).win_rate > 0.75


@pytest.mark.slow
def test_normal_beats_easy_at_the_sunken_crown():
    assert ladder(house_pack(GAMES["sunken-crown"]), "normal", "easy", 2, 100, seed=1).low > 0.5


# Sea of Lies


@both_levels
def test_a_truth_that_wins_is_told(level):
    scene = lies(crew=[14, 6, 5], main_deck=3).play("card hogwash")
    assert choices(level, scene).keys() == {"A plays feat as feat"}


@both_levels
def test_a_tale_that_cannot_be_true_is_contested(level):
    scene = lies(crew=[9, 6, 1], hands=["rumor", "feat", "rumor"], discards={"feat": 9})
    assert choices(level, scene.play("card rumor; A plays rumor as feat"), 1)["B contests"] >= 29


@both_levels
def test_a_tale_that_would_win_is_contested(level):
    scene = lies(crew=[14, 6, 1]).play("card rumor; A plays feat as feat")
    assert choices(level, scene, 1)["B contests"] >= 29


@both_levels
def test_the_leader_is_hit(level):
    scene = lies(crew=[7, 4, 13], hands=["rumor"] * 3).play("card rumor")
    assert choices(level, scene)["A plays rumor as rumor at C"] >= 25


@pytest.mark.slow
def test_hard_mixes_its_lies_and_contests():
    game, matches = GAMES["sea-of-lies"], []
    simulate(house_pack(game), ["hard"] * 4, 1, range(6), matches.append)
    happened = [event for match in matches for event in match.all_events()]
    reveals = [event for event in happened if isinstance(event, events.Revealed)]
    contests = [event for event in happened if isinstance(event, events.Contested)]
    assert 0.2 < sum(event.card != event.tale for event in reveals) / len(reveals) < 0.5
    assert 0.2 < len(contests) / len(reveals) < 0.8


def test_hard_uses_a_card_that_it_has_seen():
    spy = character("spy", feat="look at a hand")

    def contests(seen):
        scene = lies("spy pillager parrot", cards=[spy], hands=["feat", seen, "feat"], main_deck=3)
        scene.believed("card feat; A plays feat as feat at B")
        return share(scene.play(f"card secret; B plays {seen} as feat"), 0, is_contest)

    assert contests("feat") < 0.1 < 0.9 < contests("hogwash")


def test_hard_takes_the_risk_of_a_contest_when_the_others_have_passed():
    told = "card hogwash; A plays hogwash as feat;"
    seats, start = "pillager gambler parrot smuggler", {"crew": [9, 6, 6, 6], "main_deck": 3}
    first = [share(lies(seats, **start).play(told), seat, is_contest) for seat in (1, 2, 3)]
    last = first.index(min(first)) + 1
    passes = "".join(f"{'ABCD'[seat]} passes;" for seat in (1, 2, 3) if seat != last)
    assert share(lies(seats, **start).play(told + passes), last, is_contest) > min(first) + 0.1


def test_hard_punishes_each_habit():
    telling = lies("pillager gambler parrot smuggler", main_deck=3).play("card hogwash")
    assert share(telling, 0, is_lie, DOUBTING) < 0.1 < 0.9 < share(telling, 0, is_lie, TRUSTING)
    told = telling.play("A plays feat as secret at B C")
    assert share(told, 1, is_contest, HONEST) < 0.1 < 0.9 < share(told, 1, is_contest, LIAR)


def test_the_odds_that_a_coach_quotes_are_those_of_the_tables_habits():
    def risks(scene, seat, reputation):
        return HardBot().weigh(Seat(scene.match, seat, Rng(0), [reputation] * 4)).risks

    scene = lies("pillager gambler parrot smuggler", main_deck=5).play("card hogwash")
    assert max(risks(scene, 0, TRUSTING)) < 0.15 < 0.9 < min(risks(scene, 0, DOUBTING))
    scene.play("A plays feat as secret at B C")
    assert risks(scene, 1, HONEST)[0] < 0.25 < 0.9 < risks(scene, 1, LIAR)[0]


@pytest.mark.parametrize("reputation", [{}, HONEST | TRUSTING, LIAR | DOUBTING])
def test_an_exploiter_is_told_the_truth_about_what_hard_will_do(reputation):
    scene = lies("pillager gambler parrot smuggler", main_deck=3).play("card hogwash")
    names = [{}, reputation, {}, {}]

    def both(number):
        seat = Seat(scene.match, number, Rng(0), names)
        told = TricksterFeatures(seat, rivals_read_people=True)._reply(seat.glance())
        return told.shares, HardBot().weigh(seat).shares

    assert np.allclose(*both(0))
    scene.play("A plays feat as secret at B C")
    assert all(np.allclose(*both(seat)) for seat in (1, 2, 3))


def test_hard_expects_the_greedy_to_lie_for_a_rich_main_deck_and_not_for_an_empty_one():
    def odds_of_a_lie(main_deck, reputation):
        scene = lies("pillager gambler parrot smuggler", main_deck=main_deck)
        scene.play("card secret; A plays secret as secret at B C")
        return HardBot().weigh(Seat(scene.match, 1, Rng(0), [reputation] * 4)).risks[0]

    greedy = {"truths": 36, "hogwash": 13, "lies": 11}
    sound = {"truths": 43, "hogwash": 14, "lies": 3}
    assert odds_of_a_lie(0, greedy) < 0.2
    assert odds_of_a_lie(5, greedy) > max(0.4, odds_of_a_lie(5, sound) + 0.1)


def test_a_good_name_does_not_buy_the_game():
    scene = lies(crew=[10, 8, 1], main_deck=5).play("card hogwash; A plays hogwash as feat")
    sound = share(scene, 1, is_contest)
    assert sound > 0.3
    assert sound - share(scene, 1, is_contest, HONEST) < 0.6


@pytest.mark.slow
def test_a_rival_who_knows_hards_strategy_gains_little_by_it():
    """In points of winning chance on each turn, beside what an equilibrium would give."""
    game, as_teller, as_listener = GAMES["sea-of-lies"], [], []
    for seed in range(16):  # a few extreme turns swing a small sample either way
        match = Match(
            game, house_pack(game), game.deal(house_pack(game), [None] * 4, Rng(seed)), Rng(seed)
        )
        seat, bots = Seat(match, 0, Rng(0)), [new_bot(game, "aloof") for _ in match.seats]
        memory = Memory(seat)
        while not match.over:
            state = seat.glance()
            habits = memory.catch_up(seat, state).tallies.habits()
            turn = turn_of(state, memory.hands.beliefs, None, shipped(sea_of_lies.__name__))
            if turn.rivals:
                sound, hands = solution_for(turn, 0, None), turn.deals[:, :, 0].sum(2)
                answers = solution_for(turn, turn.rivals[0], habits).doubts
                best = turn.game.worths(answers, turn.deals).max(0)
                most = (np.maximum(best, best.T) * np.triu(hands)).sum()
                as_teller.append(most - (sound.tells * sound.worths * hands).sum())
                tells = solution_for(turn, state.turn, habits).tells
                gains = turn.game.gains([(with_slips(tells, 1e-6), sound.doubts)], turn.deals)
                odds = np.einsum("dpk,pkrc->drc", tells, turn.deals)
                regrets = odds * (gains.clip(0) - gains * sound.doubts)
                as_listener.append(regrets.sum() / len(turn.rivals))
            play_out(match, bots, [Rng(seed + state.turns)] * 4, Rng(0), state.turns)
    assert 100 * np.mean(as_teller) < 0.3
    assert 100 * np.mean(as_listener) < 0.3


def test_habits_are_read_from_tallies_and_a_lie_ends_a_good_name():
    def habits(**deeds):
        return Tallies([deeds, {}, {}, {}]).habits()[0]

    assert habits(**HONEST).lying.never > 0.8 > 0.5 > habits(**HONEST, lies=6).lying.never
    assert habits(**LIAR).lying.always > 0.9
    assert habits(**TRUSTING).doubting.never > 0.9
    usual = habits(truths=20, hogwash=7, lies=3, passes=70, contests=18)
    assert max(*usual.lying, *usual.doubting) < 0.1  # the mildest habits are that near to sound


def test_a_habit_is_relied_on_in_full_only_when_the_whole_table_has_it():
    scene = lies("pillager gambler parrot smuggler", crew=[6, 9, 6, 6], main_deck=5)
    usual, trusting = {"passes": 15, "contests": 5}, {"passes": 20}
    turn = turn_of(
        scene.play("card hogwash").match.state,
        [(1.0,) * 4] * 4,
        None,
        shipped(sea_of_lies.__name__),
    )

    def most_feared_from_b(others):
        habits = Tallies([usual, trusting, others, others]).habits()
        return solution_for(turn, 0, habits).doubts[:, 0].max()

    assert most_feared_from_b(trusting) < 0.05
    assert most_feared_from_b(usual) > 0.3


def test_a_reputation_outlasts_the_match_and_a_restart(monkeypatch):
    party = at(lies(crew=[3, 10, 10]).play("card rumor"), "0 hard hard", bots=("hard",))
    play_to_the_end(party, random.Random(1))
    happened = party.match.all_events()
    tales = sum(isinstance(event, events.Revealed) and event.seat == 0 for event in happened)
    party.restart()
    shown, choose = [], HardBot.choose
    monkeypatch.setattr(HardBot, "choose", lambda *all_: shown.append(all_[1]) or choose(*all_))
    party.devices[0].start()
    play_to_the_end(party, random.Random(2))
    (own,) = (at for at, player in enumerate(party.devices[0].table.players) if player.person)
    reputation = shown[0].reputations[own]
    assert sum(reputation.get(deed, 0) for deed in ("truths", "hogwash", "lies")) == tales > 0
    assert sum(map(bool, shown[0].reputations)) == 1


@pytest.mark.parametrize("level", ["honest", "liar", "trusting", "doubting"])
def test_a_yardstick_keeps_its_habit(level):
    game, matches = GAMES["sea-of-lies"], []
    simulate(house_pack(game), [level] * 4, 3, range(2), matches.append, turn_limit=15)
    keeps = {"honest": lambda move: not is_lie(move), "liar": is_lie}
    keeps |= {"trusting": lambda move: move.is_pass, "doubting": is_contest}
    phase, checked = "tell" if level in ("honest", "liar") else "contest", 0
    for match in matches:
        replay = Match(game, match.pack, match.seats)
        for move in match.moves:
            if replay.view(None).phase == phase:
                assert keeps[level](move) or not any(
                    map(keeps[level], replay.legal_moves(move.seat))
                )
                checked += 1
            replay.play(move)
    assert checked > 10


def test_the_odds_of_the_hands_are_those_of_dealing_the_unseen_cards():
    unseen, even = [3, 1, 0, 2], (1.0,) * 4
    cards = [kind for kind, count in enumerate(unseen) for _ in range(count)]
    dealt = Counter((*sorted(deal[:2]), deal[2]) for deal in permutations(cards, 3))
    found = deals(unseen, even, [even])
    for one, other, rivals in np.ndindex(4, 4, 4):
        expected = dealt[(*sorted((one, other)), rivals)] / dealt.total()
        assert found[one, other, 0, rivals] == pytest.approx(expected, abs=1e-4)


def small_bluffing_game():
    """Half the hands are strong. The others may claim as much, or give up for nothing.

    A claim wins 1, and a contest makes that 2 if it is true and -2 if not. So a third of the claims
    are contested, and a quarter of them are lies.
    """
    stakes = np.zeros((2, 4, 2, 2, 4), np.float32)
    stakes[0, :, 0, 0], stakes[0, :, 1, 0], stakes[0, 0, 1, 0] = 1, -2, 2
    stakes[:, :, :, 1] = -stakes[:, :, :, 0]
    hands = np.full((4, 4, 1, 4), 1e-9, np.float32)
    hands[0, 0] = hands[3, 3] = 1 / 8
    return TurnGame(stakes, 0, (1,)), hands


def test_the_solver_finds_the_equilibrium_of_a_small_bluffing_game():
    game, hands = small_bluffing_game()
    tells, doubts = game.solve(hands)
    assert tells[0, 0, 0] == pytest.approx(1, abs=0.01)
    assert tells[0, 3, 3] == pytest.approx(1 / 3, abs=0.03)
    assert doubts[0, 0] == pytest.approx([1 / 3] * 4, abs=0.03)


@pytest.mark.parametrize(("share", "lies", "contests"), [(0.5, 1 / 3, 1 / 3), (0.8, 0.2, 0)])
def test_honesty_is_believed_only_once_the_free_part_cannot_make_up_for_it(share, lies, contests):
    game, hands = small_bluffing_game()
    honest = np.full((2, 4, 4), 1e-9, np.float32)
    honest[0, 0, 0] = honest[1, 3, 3] = 1
    tells, doubts = game.solve(hands, Given(share * normalised(honest), 0, 1 - share, 1))
    assert tells[0, 3, 3] == pytest.approx(lies, abs=0.03)
    assert doubts[0, 0] == pytest.approx([contests] * 4, abs=0.03)


@pytest.mark.parametrize(("share", "lies", "contests"), [(0.5, 1 / 3, 1 / 3), (0.8, 1, 0.2)])
def test_so_is_trust(share, lies, contests):
    game, hands = small_bluffing_game()
    tells, doubts = game.solve(hands, Given(0, 0, 1, 1 - share))
    assert tells[0, 3, 3] == pytest.approx(lies, abs=0.03)
    assert doubts[0, 0] == pytest.approx([contests] * 4, abs=0.03)


# The Sunken Crown


def test_the_odds_of_dusk_are_those_of_every_order_of_the_cards():
    orders = list(permutations([1, 1, 1, 0, 0, 0, 0]))
    for flips, needed in np.ndindex(9, 4):
        expected = sum(sum(order[:flips]) > needed for order in orders) / len(orders)
        assert last_sunset_within(flips, 7, 3, needed + 1) == pytest.approx(expected, abs=1e-9)


@both_levels
def test_the_last_sunset_is_flipped_only_when_ahead(level):
    scene = crown("A ends the turn; B1 explores island 1; card crab;", rules={"sunsets": 1})
    scene.play("die 1; die 8; B ends the turn; A1 explores island 1; card spyglass; A flips")
    assert choices(level, scene.play("card crown;" + LOOK), tries=3).keys() == {"A stops"}
    scene.play("A stops; A ends the turn; B ends the turn; A equips A1 with crown")
    assert choices(level, scene, tries=3).keys() == {"A1 explores island 1"}


@both_levels
def test_a_rich_hand_is_stowed_before_dusk(level):
    finds = "A1 explores island 1; card crown; A flips; card chest; A flips; card necklace;"
    scene = crown(finds + "A flips; card pistols; A equips A1 with crown", "rover bruiser")
    scene.play("A ends the turn; B1 explores island 2; card sunset; B ends the turn")
    scene.play("A ends the turn; B1 explores island 2; card sunset; B ends the turn")
    made = []
    while "A ends the turn" not in made:
        made += choices(level, scene, tries=1)
        scene.play(made[-1])
    stowed = {move.split()[-1] for move in made if "stows" in move}
    assert stowed >= {"crown", "chest", "necklace"}


@both_levels
def test_a_cheap_second_member_is_hired_early(level):
    scene = crown("A1 explores island 1; card lantern; A flips; card cook")
    assert choices(level, scene, tries=3).keys() == {"A hires cook"}


@both_levels
def test_a_boon_is_kept_for_the_roll_that_it_turns(level):
    def answer(die):
        finds = "A1 explores island 1; card grog; A flips; card crown; A flips; card boar"
        return choices(level, crown(f"{finds}; die {die}; die 4"), tries=3).keys()

    assert answer(2) == answer(8) == {"A passes"}
    assert answer(4) == {"A plays grog on defender"}
