"""The batched environment and Gymnasium's vector one, step for step beside those that use views."""

import gymnasium
import numpy as np
import pytest
from support.marks import mostly_slow
from support.random_games import random_match
from support.scenes import CASES
from training.packs import plausible_pack

import deckhands
from deckhands.adapters import batch, new_encoding, pettingzoo
from deckhands.adapters import gymnasium as our_gymnasium
from deckhands.adapters.base_env import registered_name
from deckhands.games import GAMES
from deckhands.lab.variants import changed
from deckhands.packs.loading import house_pack

both_games = pytest.mark.parametrize("game", GAMES)
LIES, CROWN = GAMES
CHOOSY = ["siren.secret=gain 1 or copy a secret", "parrot.secret=steal 1 from two or swap hands"]


def any_actions(mask, rng):
    """Passes are favoured, so that effects happen."""
    odds = mask * rng.random(mask.shape)
    odds[:, 0] *= 2
    return odds.argmax(1)


def check_beside_pettingzoo(game, counts, steps, seed=5, **settings):
    """Returns how many games ended."""
    env, rng, ended = batch.env(game, len(counts), counts, **settings), np.random.default_rng(1), 0
    singles = [pettingzoo.env(game, players, **settings) for players in counts]
    now = env.reset(seed)
    for row, single in enumerate(singles):
        single.reset(seed + row)
    for _ in range(steps):
        for row, single in enumerate(singles):
            seen = single.observe(single.agent_selection)
            assert single.agent_selection == f"player_{now.player[row]}"
            wrong = np.flatnonzero(abs(now.observation[row] - seen["observation"]) > 1e-5)
            assert [env.encoding.features[at] for at in wrong] == []
            assert np.array_equal(now.action_mask[row], seen["action_mask"])
        actions = any_actions(now.action_mask, rng)
        assert env.step(actions) is now
        for row, single in enumerate(singles):
            single.step(actions[row])
            flags = single.terminations["player_0"], single.truncations["player_0"]
            rewards = [*single.rewards.values(), *[0] * (max(counts) - counts[row])]
            assert (now.terminated[row], now.truncated[row]) == flags
            assert np.allclose(now.rewards[row], rewards)
            if any(flags):
                ended += 1
                single.reset()
    assert [match.moves for match in env.matches] == [single.match.moves for single in singles]
    return ended


@pytest.mark.parametrize(
    ("game", "players", "pack"),
    [
        *((game, 4, None) for game in GAMES),
        *((game, GAMES[game].player_counts[0], CASES / game / "pack.toml") for game in GAMES),
        *((game, 5, plausible_pack(GAMES[game], "adapters")) for game in GAMES),
        (LIES, 7, changed(house_pack(GAMES[LIES]), CHOOSY)),
    ],
)
def test_it_plays_as_pettingzoo_does(game, players, pack):
    assert check_beside_pettingzoo(game, [players] * 2, 600, pack=pack) > 0


@both_games
@pytest.mark.parametrize("seed", mostly_slow([one for one in range(30) if one % 3]))
def test_it_does_so_with_any_pack_and_when_games_are_cut_off(game, seed):
    match, _ = random_match(game, seed)
    settings = {"pack": match.pack, "seats": match.seats, "max_steps": 150}
    assert check_beside_pettingzoo(game, [len(match.seats)], 320, seed, **settings) > 1


@both_games
def test_padded_tables_of_every_size_share_a_batch(game):
    check_beside_pettingzoo(game, list(GAMES[game].player_counts), 150, padded=True)


@both_games
@pytest.mark.parametrize("seed", [0, 1, 2, 4])
def test_padding_keeps_each_name_and_adds_only_zeros(game, seed):
    pack, (least, *_, most) = random_match(game, seed)[0].pack, GAMES[game].player_counts
    own, padded = (new_encoding(game, least, pack=pack, padded=on) for on in (False, True))
    largest = new_encoding(game, most, pack=pack)
    assert (padded.actions, padded.features) == (largest.actions, largest.features)
    assert len(set(padded.features)) == len(padded.features)
    match = deckhands.new_match(game, least, pack=pack, seed=seed)
    view, moves = match.view(match.waiting[0]), match.legal_moves(match.waiting[0])
    seen = [
        (
            {name: x for name, x in zip(one.features, one.observe(view), strict=True) if x},
            {one.actions[number]: move for number, move in one.numbered(view, moves).items()},
        )
        for one in (own, padded)
    ]
    assert seen[0] == seen[1]


@both_games
def test_it_builds_no_view_for_moves_that_it_has_met(game, monkeypatch):
    def play():
        now, rng = env.reset(1), np.random.default_rng(1)
        return [env.step(any_actions(now.action_mask, rng)).observation.sum() for _ in range(200)]

    env = batch.env(game, 2, seats=list(house_pack(GAMES[game]).roles)[:3])
    first = play()
    monkeypatch.setattr(type(env.encoding), "numbered", None)
    monkeypatch.setattr(type(env.encoding), "observe", None)
    assert play() == first


@both_games
def test_writing_over_its_arrays_harms_nothing(game):
    clean, scribbled = batch.env(game, 2), batch.env(game, 2)
    one, other, rng = clean.reset(1), scribbled.reset(1), np.random.default_rng(1)
    for _ in range(30):
        actions = any_actions(one.action_mask, rng)
        for array in vars(other).values():
            array.fill(1)
        clean.step(actions), scribbled.step(actions)
        assert all(map(np.array_equal, vars(one).values(), vars(other).values()))


def test_with_bots_only_the_learner_is_asked():
    env, rng, games = batch.env(LIES, 3, bots="easy", learner=2), np.random.default_rng(1), 0
    now = env.reset(1)
    for _ in range(100):
        assert now.player.tolist() == [2] * 3
        games += env.step(any_actions(now.action_mask, rng)).terminated.sum()
    assert games > 2


def test_bad_settings_and_actions_are_refused_in_words():
    for settings, words in [
        ({"size": 0}, "1 or more"),
        ({"size": 2, "players": [3, 4]}, "padded=True"),
        ({"size": 2, "players": []}, "one number"),
        ({"size": 2, "players": 9}, "3 to 7 players"),
        ({"size": 2, "learner": 1}, "needs bots"),
    ]:
        with pytest.raises(deckhands.DeckhandsError, match=words):
            batch.env(LIES, **settings)
    env = batch.env(LIES, 2)
    with pytest.raises(deckhands.DeckhandsError, match="reset"):
        env.step([0, 0])
    legal, _ = env.reset(1).action_mask.argmax(1)
    moves = [match.moves.copy() for match in env.matches]
    for actions, words in [
        ([legal, 0], "in row 1, action 0 is not legal now: the mask allows"),
        ([legal, -1], "in row 1"),
        ([legal], "2 integers"),
        ([1.0, 1.0], "not float64"),
        (None, "2 integers"),
    ]:
        with pytest.raises(deckhands.IllegalMoveError, match=words):
            env.step(actions)
    assert [match.moves for match in env.matches] == moves


@both_games
def test_make_vec_gives_what_gymnasiums_own_loop_would(game):
    name, settings = registered_name(game), {"bots": "random", "players": 3, "max_steps": 260}
    ours = gymnasium.make_vec(name, 3, **settings)
    theirs = gymnasium.make_vec(name, 3, vectorization_mode="sync", **settings)
    assert type(ours) is our_gymnasium.DeckhandsVectorEnv
    assert ours.observation_space == theirs.observation_space
    one, other, rng, ended = ours.reset(seed=3), theirs.reset(seed=3), np.random.default_rng(1), 0
    for step in range(250):
        *arrays, info = one
        assert all(np.allclose(a, b, atol=1e-5) for a, b in zip(arrays, other[:-1], strict=True))
        assert info.keys() == other[-1].keys()
        assert all(np.array_equal(info[key], other[-1][key]) for key in info)
        actions = any_actions(info["action_mask"], rng)
        actions[0] = 7 if step > 100 else actions[0]  # mostly barred
        one, other = ours.step(actions), theirs.step(actions)
        ended += sum(one[2] | one[3])
    assert ended > 3


def test_a_reset_mask_leaves_the_other_games_as_they_are():
    name, settings = registered_name(LIES), {"bots": "random", "players": 3}
    ours = gymnasium.make_vec(name, 2, **settings)
    theirs = gymnasium.make_vec(name, 2, vectorization_mode="sync", **settings)
    with pytest.raises(deckhands.DeckhandsError, match="first reset"):
        ours.reset(options={"reset_mask": np.array([False, True])})
    with pytest.raises(deckhands.DeckhandsError, match="needs 2 items"):
        ours.reset(seed=[1, 2, 3])
    before, _ = ours.reset(seed=np.array([3, 4]))
    assert np.allclose(before, theirs.reset(seed=3)[0], atol=1e-5)
    one, other = (
        env.reset(seed=9, options={"reset_mask": np.array([True, False])})[0]
        for env in (ours, theirs)
    )
    assert np.allclose(one, other, atol=1e-5)
    assert (one == before).all(1).tolist() == [False, True]


def test_sizes_of_tables_may_come_from_numpy():
    env = batch.env(LIES, 2, np.array([3, 5]), padded=True)
    env.reset(1)
    assert [len(match.seats) for match in env.matches] == [3, 5]
