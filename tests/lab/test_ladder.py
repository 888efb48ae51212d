"""The ladder, and the training of the learned bots."""

import json
import random

import numpy as np
import pytest
from training import solved_play
from training.packs import plausible_pack
from training.recipes import RECIPES, play

from deckhands.bots.features import move_features
from deckhands.bots.network import Network, odds_of, shipped
from deckhands.core.moves import NOTHING
from deckhands.games import GAMES
from deckhands.lab import ladder as ladders
from deckhands.lab.ladder import interval, ladder
from deckhands.lab.simulate import simulate
from deckhands.learning import trial_and_error
from deckhands.learning.learner import Learner, batch_of, first_weights
from deckhands.packs.loading import house_pack

both_games = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.mark.parametrize("alike", [0, 0.6])
@pytest.mark.parametrize("rate", [0.3, 0.9])
def test_the_interval_holds_the_true_rate_19_times_in_20(rate, alike):
    """`alike` is how often a deal decides all four of its games."""
    rng, held = random.Random(1), 0

    def deal():
        games = 1 if rng.random() < alike else 4
        return sum(rng.random() < rate for _ in range(games)) / games

    for _ in range(600):
        _, low, high = interval([deal() for _ in range(60)], 4)
        held += low <= rate <= high
    assert 0.925 < held / 600 < 0.98


def test_each_deal_is_played_from_each_seat_by_new_bots(monkeypatch):
    games, play_out = [], ladders.play_out

    def watch(match, bots, *streams):
        games.append((match.seats, tuple(match.moves), bots))
        play_out(match, bots, *streams)

    monkeypatch.setattr(ladders, "play_out", watch)
    assert ladder(house_pack(GAMES["sea-of-lies"]), "easy", "random", 3, 5, seed=1).games == 6
    deals = [game[:2] for game in games]
    assert deals == [deals[0]] * 3 + [deals[3]] * 3 != [deals[0]] * 6
    lone = [[type(bot).__name__ for bot in bots].index("EasyBot") for *_, bots in games]
    assert lone == [0, 1, 2, 0, 1, 2]
    assert len({id(bot) for *_, bots in games for bot in bots}) == 18


def test_the_ladder_prints_each_pairing(run):
    result = run("ladder", "lies", "--bots", "easy,liar", "--against", "random", "--games", 4)
    assert "One against 3, so par is 25.0%." in result.stdout
    assert [line.split()[:2] for line in result.stdout.splitlines()[-2:]] == [
        ["easy", "random"],
        ["liar", "random"],
    ]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("ladder lies --bots hard,lier", 'did you mean "liar"'),
        ("ladder crown --against honest", 'there is no bot "honest"'),
        ("ladder lies --players 9", "3 to 7 players"),
    ],
)
def test_a_mistake_is_refused_before_any_game(run, command, words):
    result = run(*command.split())
    assert result.exit_code != 0
    assert words in result.stderr
    assert not result.stdout


@pytest.mark.slow
@both_games
def test_the_packs_for_training_can_all_be_played(game):
    for seed in range(30):
        pack = plausible_pack(game, f"test {seed}")
        tally = simulate(pack, ["normal"] * game.player_counts[-1], seed, range(1))
        assert (tally.games, tally.unfinished) == (1, 0)


@pytest.mark.slow
@both_games
def test_self_play_repeats_from_its_seed(game):
    weights = shipped(f"deckhands.bots.{RECIPES[game.id].folder}").weights
    one, other = (play(game.id, weights, "seed", 2) for _ in range(2))
    assert all(map(np.array_equal, one, other))


def taught(teacher, marks):
    """The odds of two options, and a position's values, after lessons that are all the same."""
    rng, options = np.random.default_rng(1), [move_features(NOTHING, 0), move_features(NOTHING, 1)]
    learner = Learner(first_weights(3, 2, rng), rng)
    for _ in range(300):
        odds = odds_of(Network(learner.weights).scores([1, 0, 1], options))
        batch = batch_of([[1, 0, 1]], np.array([[0.8, -1]]), [([1, 0, 1], options, marks(odds))])
        learner.learn(batch, 2e-3, teacher, policy_ages=True)
    assert Network(learner.weights).values([[1, 0, 1]])[0] == pytest.approx([0.8, -1], abs=0.02)
    return odds


def test_imitation_learns_the_mix_that_it_is_shown():
    odds = taught(solved_play.teacher(thrift=1), lambda _: np.array([[0.3, 0], [0.7, 0]]))
    assert odds == pytest.approx([0.3, 0.7], abs=0.02)


@pytest.mark.parametrize("gain", [1, -1])
@pytest.mark.parametrize("only_wins", [True, False])
def test_trial_and_error_does_more_of_what_paid(gain, only_wins):
    lead = -9 * gain * only_wins  # which would outweigh the win, if it counted
    odds = taught(
        trial_and_error.teacher(0, only_wins),
        lambda odds: np.array([[odds[0], 0.5, gain, lead], [0] * 4]),
    )
    assert odds[0] == pytest.approx(float(gain > 0), abs=0.05)


@pytest.mark.slow
def test_one_bot_alone_plays_every_other_level(run):
    result = run("ladder", "lies", "--bots", "easy", "--games", 1, "--players", 3, "--json")
    rungs = json.loads(result.stdout)["rungs"]
    assert [rung["against"] for rung in rungs] == ["random", "normal", "hard"]
