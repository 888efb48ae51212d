"""PettingZoo and Gymnasium, by their own tests and by ours, and the encoding beneath them."""

import copy
import pickle
import random
import warnings
from collections import Counter

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test
from support.scenes import CASES
from training.packs import plausible_pack

import deckhands
from deckhands.adapters import gymnasium as our_gymnasium
from deckhands.adapters import new_encoding, pettingzoo
from deckhands.adapters.base_env import registered_name
from deckhands.core.rng import Rng
from deckhands.core.turn_order import choices_of
from deckhands.games import GAMES
from deckhands.lab.variants import changed
from deckhands.packs.loading import house_pack

both_games = pytest.mark.parametrize("game", GAMES)
LIES, CROWN = GAMES
CHOOSY = [
    "siren.secret=gain 1 or copy a secret",
    "parrot.secret=steal 1 from two or gain 2 or swap hands or steal 2",
    "gambler.feat=by hand: sing",
]


def pack_with(game, *changes):
    return changed(house_pack(GAMES[game]), changes)


def legal(env):
    return env.observe(env.agent_selection)["action_mask"].nonzero()[0].tolist()


def play_to_the_end(env, rng):
    """What each agent is told as it leaves."""
    ends = {}
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last(observe=False)
        if terminated or truncated:
            ends[agent] = reward, terminated, truncated
        env.step(None if agent in ends else rng.choice(legal(env)))
    return ends


def seen(encoding, view):
    return dict(zip(encoding.features, encoding.observe(view).tolist(), strict=True))


@both_games
def test_pettingzoos_own_tests_pass(game, capsys):
    with warnings.catch_warnings():
        # It says these of every environment with a mask, except its own.
        warnings.filterwarnings("ignore", "Observation (space for each agent|is not a NumPy)")
        warnings.filterwarnings("ignore", "Action mask numpy array is all zeros")
        api_test(pettingzoo.env(game), num_cycles=200)
    seed_test(lambda: pettingzoo.env(game, players=3), num_cycles=100)
    render_test(lambda render_mode: pettingzoo.env(game, render_mode=render_mode))
    assert "Seat" in capsys.readouterr().out


@both_games
def test_the_pictures_that_stable_baselines_asks_for_show_the_table(game):
    env = gymnasium.make(registered_name(game), render_mode="rgb_array", bots="random")
    _, info = env.reset(seed=1)
    first = env.render()
    env.step(info["action_mask"].argmax())
    second = env.render()
    assert (first.dtype, first.shape[2], second.shape) == (np.uint8, 3, first.shape)
    assert (first != second).any()


@both_games
def test_gymnasiums_own_check_passes(game):
    check_env(our_gymnasium.env(game, bots="random"))


@pytest.mark.parametrize(
    ("game", "players", "pack"),
    [
        *((game, GAMES[game].player_counts[end], None) for game in GAMES for end in (0, -1)),
        *((game, 4, CASES / game / "pack.toml") for game in GAMES),
        *((game, 4, plausible_pack(GAMES[game], "adapters")) for game in GAMES),
        (LIES, 7, pack_with(LIES, *CHOOSY)),
        (CROWN, 3, pack_with(CROWN, "platoon=3", "islands=2")),
    ],
)
def test_each_legal_move_has_a_number_of_its_own(game, players, pack):
    env, rng = pettingzoo.env(game, players, pack=pack), random.Random(1)
    for seed in range(12 if game == LIES else 3):
        env.reset(seed)
        while not env.match.over:
            agent = env.agent_selection
            moves = choices_of(env.match.state, env.possible_agents.index(agent))
            assert len(legal(env)) == len(moves)
            assert env.observation_space(agent).contains(env.observe(agent))
            env.step(rng.choice(legal(env)))
    assert len(set(env.encoding.actions)) == len(env.encoding.actions)


def test_actions_count_seats_from_the_one_that_acts():
    match = deckhands.new_match(LIES, seats=["gambler", "siren", "parrot", "pillager"], seed=1)
    deckhands.play_out(match, ["random"] * 4, seed=1)
    replay, encoding = deckhands.Match(match.game, match.pack, match.seats), new_encoding(LIES)
    while replay.waiting != (1,) or replay.view(1).phase != "tell":
        replay.play(match.moves[len(replay.moves)])
    numbered = encoding.numbered(replay.view(1), replay.legal_moves(1))
    names = {move.text: encoding.actions[number] for number, move in numbered.items()}
    card = replay.view(1).hand[0]
    assert names[f"B plays {card} as secret at C A"] == f"play {card} as secret copying 1 at 3"


@pytest.mark.parametrize(
    ("game", "small", "large"),
    [
        (LIES, None, pack_with(LIES, "parrot.rumor=gain 1 or steal 1")),
        (LIES, pack_with(LIES, "parrot.rumor=gain 1 or steal 1"), pack_with(LIES, *CHOOSY)),
    ],
)
def test_a_larger_pack_only_adds_to_the_end(game, small, large):
    small, large = new_encoding(game, pack=small), new_encoding(game, pack=large)
    for few, many in ((small.actions, large.actions), (small.features, large.features)):
        assert len(few) < len(many)
        assert many[: len(few)] == few


@pytest.mark.parametrize(("game", "actions", "features"), [(LIES, 366, 628), (CROWN, 1095, 1128)])
def test_another_ordinary_pack_has_the_same_numbers(game, actions, features):
    house, other = new_encoding(game, 4), new_encoding(game, 4, pack=CASES / game / "pack.toml")
    assert (house.actions, house.features[:features]) == (other.actions, other.features)
    assert (len(other.actions), len(other.features)) == (actions, features)
    assert all(" lair " in name for name in house.features[features:])


def test_an_observation_says_what_each_seats_tales_do():
    pack = pack_with(LIES, "parrot.rumor=flip a card then steal 3 from the leader unless hogwash")
    match = deckhands.new_match(LIES, seats=["parrot", "gambler", "pillager"], pack=pack, seed=1)
    features = seen(new_encoding(LIES, 3, pack=pack), match.view("B"))
    tale = "seat 2 rumor option 1 "
    told = {name.removeprefix(tale) for name in features if tale in name and features[name]}
    assert told == {"exists", "flip", "steal", "names the leader", "unless hogwash"}
    assert features["seat 2 feat option 1 exists"] == 0
    assert (features["seat 2 teller"], features[f"hand {match.view('B').hand[0]}"]) == (1, 1)
    assert features["seat 2 crew"] == pytest.approx(2 / 15)


def test_a_crown_action_names_the_slot_that_the_observation_describes():
    env, rng, checked = pettingzoo.env(CROWN), random.Random(2), 0
    env.reset(2)
    while not env.match.over:
        seat = env.possible_agents.index(env.agent_selection)
        view, encoding = env.match.view(seat), env.encoding
        features = seen(encoding, view)
        for number, move in encoding.numbered(view, choices_of(env.match.state, seat)).items():
            if "stows hand" in (name := encoding.actions[number]):
                value = env.match.cards[move.facts["card"]].value
                assert features[f"hand {name.split()[-1]} value"] == value / 8
                checked += 1
        env.step(rng.choice(legal(env)))
    assert checked > 20


@both_games
def test_an_observation_is_the_same_in_worlds_that_the_seat_cannot_tell_apart(game):
    env, rng = pettingzoo.env(game, 4), random.Random(3)
    env.reset(3)
    while not env.match.over:
        seat = rng.randrange(4)
        world = deckhands.Seat(env.match, seat, Rng(1)).sample()
        ours = env.observe(f"player_{seat}")["observation"]
        assert np.array_equal(ours, env.encoding.observe(world.view(seat)))
        env.step(rng.choice(legal(env)))


def test_no_agent_learns_an_answer_early_and_no_seat_is_favoured():
    env, contestants = pettingzoo.env(LIES), Counter()
    for seed in range(300):
        env.reset(seed)
        env.step(legal(env)[0])
        before = {agent: env.observe(agent)["observation"] for agent in env.agents}
        for answer in (1, 1):
            env.step(answer)
            assert all(
                np.array_equal(before[one], env.observe(one)["observation"]) for one in before
            )
        env.step(1)
        contestants.update(
            move.seat for move in env.match.moves if move.facts["verb"] == "contests"
        )
    assert contestants.total() == 300
    assert all(75 < contestants[seat] < 125 for seat in (1, 2, 3))


@both_games
def test_the_winners_share_one_win_and_a_cut_off_game_is_no_result(game):
    env = pettingzoo.env(game, 4)
    env.reset(5)
    ends, winners = play_to_the_end(env, random.Random(5)), env.match.winners
    for seat, agent in enumerate(env.possible_agents):
        assert ends[agent] == ((seat in winners) / len(winners) - 0.25, True, False)
    short = pettingzoo.env(game, max_steps=5)
    short.reset(5)
    assert set(play_to_the_end(short, random.Random(5)).values()) == {(0, False, True)}


def test_two_winners_of_four_get_a_quarter_each():
    cards = [card for card in house_pack(GAMES[CROWN]).cards if card.kind not in (0, 5)]
    rest = [f"{one.id}.copies=0" for one in cards if one.id != "doubloon"]
    env = pettingzoo.env(CROWN, 4, pack=pack_with(CROWN, *rest))
    for seed in range(100):
        env.reset(seed)
        ends = play_to_the_end(env, random.Random(seed))
        if len(env.match.winners) == 2:
            break
    assert sorted(reward for reward, _, _ in ends.values()) == [-0.25, -0.25, 0.25, 0.25]


def test_no_agent_learns_an_answer_in_a_challenge_early():
    env = pettingzoo.env(CROWN, 4, pack=CASES / CROWN / "pack.toml")  # which is rich in boons
    rng, windows = random.Random(1), 0
    for seed in range(6):
        env.reset(seed)
        while not env.match.over:
            before = [env.encoding.observe(env.match.view(seat)) for seat in range(4)]
            is_first_of_two = (
                env.possible_agents.index(env.agent_selection) in env.match.waiting[:-1]
            )
            env.step(rng.choice(legal(env)))
            if is_first_of_two and env._base_env.turns.answers:
                after = [env.observe(agent)["observation"] for agent in env.agents]
                assert np.array_equal(before, after)
                windows += 1
    assert windows > 10


def test_a_win_that_all_share_is_worth_nothing():
    # Nothing but sunsets is left to find, so everyone ties.
    cards = [card for card in house_pack(GAMES[CROWN]).cards if card.kind not in (0, 5)]
    env = pettingzoo.env(CROWN, 4, pack=pack_with(CROWN, *(f"{one.id}.copies=0" for one in cards)))
    env.reset(1)
    assert set(play_to_the_end(env, random.Random(1)).values()) == {(0, True, False)}
    assert env.match.winners == (0, 1, 2, 3)


def test_reset_keeps_the_settings_and_a_seed_decides_the_episodes_after_it():
    def deals(env, seed):
        env.reset(seed)
        return [(env.reset(), env.match.seats, env.match.moves) for _ in range(3)]

    env = pettingzoo.env(LIES, seats=["parrot", None, None])
    first = deals(env, np.int64(4))
    assert first == deals(env, 4) != deals(env, 5)
    assert first[0] != first[1]
    assert all(seats[0] == "parrot" and len(seats) == 3 for _, seats, _ in first)


@both_games
def test_an_environment_can_be_pickled_in_mid_game(game):
    env = pettingzoo.env(game)
    env.reset(1)
    env.step(legal(env)[0])
    twin = pickle.loads(pickle.dumps(env))
    assert play_to_the_end(twin, random.Random(1)) == play_to_the_end(env, random.Random(1))


@both_games
def test_a_learners_environment_can_be_copied_in_mid_game(game):
    def rest(env):
        for _ in range(8):
            observation, _, is_over, *_ = env.step(env.action_masks().nonzero()[0][-1])
            if is_over:
                break
        return observation.tolist()

    env = our_gymnasium.env(game, 4, bots=["easy", "normal", "hard"])
    env.reset(seed=2)
    rest(env)
    twins = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    assert rest(env) == rest(twins[0]) == rest(twins[1])


def test_an_encoding_refuses_a_view_that_is_not_its_own_and_keeps_its_numbers_to_itself():
    encoding, match = new_encoding(LIES), deckhands.new_match(LIES, 4, seed=1)
    strangers = deckhands.new_match(LIES, 4, pack=CASES / LIES / "pack.toml", seed=1)
    for view, words in [
        (match.view(None), "onlooker"),
        (deckhands.new_match(LIES, 3).view(0), "the view is of 3 of sea-of-lies"),
        (deckhands.new_match(CROWN, 4).view(0), "4 of sunken-crown"),
        (strangers.view(0), "another pack"),
    ]:
        for use in (encoding.observe, lambda one: encoding.numbered(one, match.legal_moves(0))):
            with pytest.raises(deckhands.DeckhandsError, match=words):
                use(view)
    encoding.numbered(match.view(0), match.legal_moves(0)).clear()
    assert encoding.numbered(match.view(0), match.legal_moves(0))


def test_opposite_effects_look_opposite():
    def if_lied(effect):
        pack = pack_with(LIES, f"parrot.rumor={effect} if you lied")
        match = deckhands.new_match(LIES, seats=["parrot", "gambler", "pillager"], pack=pack)
        return seen(new_encoding(LIES, 3, pack=pack), match.view(0))[
            "seat 0 rumor option 1 if lied"
        ]

    effects = "gain 3", "lose 3", "another gains 3", "another loses 3"
    assert list(map(if_lied, effects)) == [1, -1, -1, 1]


def test_bad_settings_and_actions_are_refused_in_words():
    for settings, words in [
        ({"players": 9}, "3 to 7 players"),
        ({"players": 4, "seats": ["parrot"]}, "1 seats were given"),
        ({"render_mode": "film"}, "human, ansi or rgb_array"),
        ({"max_steps": 0}, "1 or more"),
    ]:
        with pytest.raises(deckhands.DeckhandsError, match=words):
            pettingzoo.env(LIES, **settings)
    with pytest.raises(deckhands.DeckhandsError, match='no bot "hrad"'):
        our_gymnasium.env(LIES, bots="hrad")
    with pytest.raises(deckhands.DeckhandsError, match="needs new bots"):
        our_gymnasium.env(LIES, bots=deckhands.new_bot(LIES, "easy"))
    (learning := our_gymnasium.env(LIES, bots="random")).reset(seed=1)
    for action in (np.array([1]), 1.0, None, -1):
        with pytest.raises(deckhands.IllegalMoveError, match="one integer"):
            learning.step(action)
    env = pettingzoo.env(LIES)
    with pytest.raises(deckhands.DeckhandsError, match="reset"):
        env.step(0)
    env.reset(1)
    moves = env.match.moves.copy()
    for action in (0, -1, None, 10**9):
        with pytest.raises(deckhands.IllegalMoveError, match="the mask allows"):
            env.step(action)
    assert env.match.moves == moves


@both_games
def test_a_learner_plays_whole_games_against_bots_from_any_seat(game):
    name = {LIES: "deckhands/SeaOfLies-v0", CROWN: "deckhands/SunkenCrown-v0"}[game]
    env, rng, seats = gymnasium.make(name, players=3, bots="easy"), random.Random(1), set()
    for seed in range(6):
        (_, info), terminated = env.reset(seed=seed), False
        while not terminated:
            action = rng.choice(info["action_mask"].nonzero()[0])
            _, reward, terminated, truncated, info = env.step(action)
            assert not truncated
            assert not info["illegal"]
        assert (reward > 0) == info["is_success"] == (env.unwrapped.seat in info["winners"])
        seats.add(env.unwrapped.seat)
    assert seats == {0, 1, 2}


def test_a_learner_that_ignores_the_mask_changes_nothing_and_is_cut_off():
    env = our_gymnasium.env(LIES, learner=0, bots="random")
    first, _ = env.reset(seed=1)
    steps = [env.step(0) for _ in range(100)]
    assert all(np.array_equal(step[0], first) and step[4]["illegal"] for step in steps)
    assert [step[1:4] for step in steps[-2:]] == [(-0.01, False, False), (-0.01, False, True)]
    with pytest.raises(deckhands.DeckhandsError, match="has ended"):
        env.step(2)


def test_each_rival_gets_a_new_bot_of_its_class_in_its_own_place():
    places = []

    class Noter:
        def choose(self, seat, moves):
            places.append((self, seat.number))
            return moves[0]

    env = our_gymnasium.env(LIES, 3, learner=2, bots=["random", Noter])
    env.reset(seed=1)
    env.reset(seed=1)
    assert {seat for _, seat in places} == {1}
    assert len({bot for bot, _ in places}) == 2
