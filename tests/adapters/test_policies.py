"""Training by self-play, and the saved policy as a bot."""

import io
import json
import pickle
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from support.paths import ROOT
from support.scenes import CASES

import deckhands
from deckhands.adapters import Policy, batch, gymnasium, new_encoding, ppo
from deckhands.bots import find_level
from deckhands.bots.user_bots import typed_bot
from deckhands.games import GAMES
from deckhands.learning.gradients import forward

both_games = pytest.mark.parametrize("game", GAMES)
LIES, CROWN = GAMES


def fond_of(game, word, players=4):
    """One layer, whose biases favour the actions with that word."""
    encoding = new_encoding(game, players)
    matrix = np.zeros((len(encoding.features), len(encoding.actions)))
    bias = [50 * (word in action) for action in encoding.actions]
    return Policy(game, encoding.features, encoding.actions, [(matrix, bias)])


@pytest.fixture
def saved(tmp_path):
    fond_of(LIES, "contest").save(path := tmp_path / "Doubter.npz")
    return path


def wins_against_random(policy, games):
    wins = 0
    for seed in range(games):
        match = deckhands.new_match(policy.game, 3, seed=seed)
        bots = [policy if seat == seed % 3 else "random" for seat in range(3)]
        deckhands.play_out(match, bots, seed=seed)
        wins += seed % 3 in match.winners
    return wins / games


def test_a_trainer_needs_steps_to_learn_from():
    with pytest.raises(deckhands.DeckhandsError, match="1 or more, not 0"):
        ppo.Trainer(batch.env(LIES, 2), steps=0)


def test_self_play_learns_to_beat_random_play():
    trainer = ppo.Trainer(batch.env(LIES, 64, 3), hidden=(32,), seed=1)
    before = wins_against_random(trainer.policy(), 60)
    for _ in range(8):
        trainer.learn(rate=3e-3)
    assert before < 0.5 < 0.6 < wins_against_random(trainer.policy(), 60)


@both_games
def test_a_seed_repeats_a_run_on_tables_of_several_sizes(game):
    def trained():
        env = batch.env(game, 4, [3, 5], padded=True, max_steps=40)
        trainer = ppo.Trainer(env, hidden=(8,), steps=50, seed=2)
        trainer.learn()
        return trainer.policy().layers[-1][0]

    assert np.array_equal(trained(), trained())


def test_each_seat_is_credited_along_its_own_choices():
    """One game of two seats ends at the third step, and the next is cut off at the fifth."""
    seats, values = np.array([[0, 1, 0, 1, 1, 0]]).T, np.array([[0.1, 0.2, 0.3, 0.1, 0.4, 0]]).T
    rewards = np.zeros((6, 1, 2), np.float32)
    rewards[2] = 0.5, -0.5
    ends = (np.arange(6)[:, None] == step for step in (2, 4))
    gains, is_known = ppo._gains(seats, values, rewards, *ends)
    assert is_known.ravel().tolist() == [True, True, True, True, False, False]
    assert gains.ravel()[:4] == pytest.approx([0.2 + ppo._TRACE * 0.2, -0.7, 0.2, 0.3])


def test_the_gradients_are_the_slopes_of_the_network():
    trainer = ppo.Trainer(batch.env(LIES, 8), hidden=(8, 8), seed=1)
    seen = trainer.env.reset(1).observation.astype(np.float64)
    weights = np.random.default_rng(1).normal(size=(8, len(trainer.env.encoding.actions) + 1))
    gradients = trainer._gradients(forward(trainer._unscaled(), seen), weights)
    arrays = [array for layer in trainer._layers for array in layer]
    for array, gradient in zip(arrays, gradients, strict=True):
        place, totals = np.unravel_index(abs(gradient).argmax(), array.shape), []
        for change in (1e-4, -2e-4):
            array[place] += change
            totals.append((forward(trainer._unscaled(), seen)[-1] * weights).sum())
        array[place] += 1e-4
        assert (totals[0] - totals[1]) / 2e-4 == pytest.approx(gradient[place], rel=0.05)


def test_a_saved_policy_scores_as_the_trainer_does(tmp_path):
    trainer = ppo.Trainer(batch.env(LIES, 8), hidden=(8,), seed=1)
    trainer.learn()
    trainer.policy().save(tmp_path / "one.npz")
    seen = trainer.env.reset(1).observation
    scores = forward(Policy.load(tmp_path / "one.npz").layers, seen)[-1]
    assert np.allclose(scores, forward(trainer._unscaled(), seen)[-1][:, :-1], atol=1e-6)


@pytest.mark.parametrize(
    ("game", "word", "verb", "players"),
    [(LIES, "contest", "passes", 7), (CROWN, "flip", "stops", 2)],
)
def test_it_goes_by_names_at_another_table_with_another_pack(game, word, verb, players):
    match = deckhands.new_match(game, players, pack=CASES / game / "pack.toml", seed=1)
    shunned = []

    class Watched:
        def choose(self, seat, moves):
            move = policy.choose(seat, moves)
            if any(word in one.text for one in moves):
                shunned.append(move.facts["verb"] != verb)
            return move

    policy = fond_of(game, word)
    deckhands.play_out(match, [Watched] * players, seed=1)
    assert (len(shunned) > 3, all(shunned)) == (True, True)


def test_its_path_works_wherever_a_levels_name_does(saved, run):
    ladder = run("ladder", LIES, "--bots", saved, "--against", "random", "--games", 4, "--json")
    assert json.loads(ladder.stdout)["rungs"][0]["games"] == 4
    assert run("simulate", LIES, "--bots", f"{saved},easy,easy", "--games", 2).exit_code == 0
    assert "--bots" in run("play", LIES, "--bots", saved, "--seed", 1, typed="1\n").stdout
    assert "--bots" in run("play", LIES, "--resume", typed="1\n" * 9).output
    resumed = run("play", LIES, "--resume", "--bots", saved, typed="1\n" * 2000)
    assert "The record of this game is" in resumed.stdout
    match = deckhands.new_match(LIES, 3, seed=1)
    deckhands.play_out(match, [str(saved), deckhands.new_bot(LIES, str(saved)), "easy"], seed=1)
    assert "A passes" not in [move.text for move in match.moves]
    assert gymnasium.env(LIES, bots=str(saved)).reset(seed=1)


def test_it_travels_to_workers_without_its_file(saved):
    sent = pickle.dumps(typed_bot(str(saved)))
    saved.unlink()
    assert isinstance(find_level(GAMES[LIES], pickle.loads(sent)).make(), Policy)


def test_a_name_from_a_file_or_the_network_opens_nothing(saved):
    with pytest.raises(deckhands.DeckhandsError, match="there is no bot"):
        find_level(GAMES[LIES], str(saved))


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def test_a_bad_file_is_refused_in_words_and_nothing_in_it_is_run(saved, tmp_path, run):
    good, arrays, sprung = saved.read_bytes(), dict(np.load(saved)), tmp_path / "sprung"

    def changed(**parts):
        kept = {key: one for key, one in (arrays | parts).items() if one is not None}
        np.savez(content := io.BytesIO(), **kept)
        return content.getvalue()

    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr("matrix_0.npy", bytes(129 * 2**20))
    for content, words in [
        (b"", "not a whole .npz"),
        (good[:-40], "not a whole .npz"),
        (pickle.dumps(Trap(sprung)), "not a whole .npz"),
        (changed(game=np.array([Trap(sprung)], object)), "not a whole .npz"),
        (bomb.getvalue(), "more than 128 MB"),
        (changed(format=2), "newer"),
        (changed(bias_0=None), "no array 'bias_0'"),
        (changed(matrix_0=None), "needs an output"),
        (changed(bias_0=np.zeros(3)), "layer 0 has 628 inputs"),
        (changed(bias_0=arrays["bias_0"] * np.nan), "not finite"),
        (changed(game="chess"), "no game"),
        (changed(game=CROWN), "plays sunken-crown, and not sea-of-lies"),
    ]:
        saved.write_bytes(content)
        result = run("ladder", LIES, "--bots", saved, "--games", 4)
        assert (result.exit_code, words in result.stderr) == (1, True), result.stderr
    assert not sprung.exists()
    assert "cannot be loaded" in run("ladder", LIES, "--bots", tmp_path / "none.npz").stderr


@pytest.mark.slow
def test_the_example_saves_a_bot(tmp_path, run):
    example = [sys.executable, ROOT / "examples" / "self_play.py", CROWN, "--minutes", "0.0001"]
    subprocess.run(example, cwd=tmp_path, check=True, capture_output=True)
    bots = f"{tmp_path / 'self_play.npz'},easy"
    assert run("simulate", CROWN, "--bots", bots, "--games", 1).exit_code == 0
