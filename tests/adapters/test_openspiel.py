"""The OpenSpiel games, by its own tests and bots and by ours."""

import copy
import pickle
import random
import shutil

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from support.scenes import CASES

import deckhands.adapters.openspiel
from deckhands.lab.variants import changed
from deckhands.packs.exporting import exported

LIES, CROWN = NAMES = "deckhands_sea_of_lies", "deckhands_sunken_crown"
both_games = pytest.mark.parametrize("name", NAMES)


def move_at_random(state, rng):
    if state.is_chance_node():
        state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
    else:
        state.apply_action(rng.choice(state.legal_actions()))


def positions(game, seed):
    state, rng = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        yield state
        move_at_random(state, rng)
    yield state


def resampled(state, player, rng):
    """Checked against all that the player knows."""
    other = state.resample_from_infostate(player, rng.random)
    assert other.information_state_string(player) == state.information_state_string(player)
    assert other.observation_tensor(player) == state.observation_tensor(player)
    assert (other.current_player(), len(other.history())) == (
        state.current_player(),
        len(state.history()),
    )
    return other


@pytest.mark.parametrize(("name", "players"), [(LIES, 3), (LIES, 7), (CROWN, 2)])
def test_openspiels_own_test_passes(name, players):
    game = pyspiel.load_game(name, {"players": players})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@both_games
def test_each_player_recalls_all_that_it_saw_and_did(name):
    before, asked = [""] * 4, set()
    for state in positions(pyspiel.load_game(name, {"players": 4}), 1):
        now = [state.information_state_string(player) for player in range(4)]
        assert all(map(str.startswith, now, before))
        if (player := state.current_player()) >= 0:
            assert now[player] not in asked
            asked.add(now[player])
        before = now
    assert sum(state.returns()) == pytest.approx(0)
    assert max(state.returns()) > 0


def test_an_answer_is_hidden_until_the_window_closes_and_chance_picks_the_contest():
    state = next(one for one in positions(pyspiel.load_game(LIES), 1) if one.current_player() == 1)
    passed, contested = state.child(0), state.child(1)
    assert passed.information_state_string(2) == contested.information_state_string(2)
    assert passed.information_state_string(1) != contested.information_state_string(1)
    draw = contested.child(0).child(1)
    outcomes = {draw.action_to_string(one): odds for one, odds in draw.chance_outcomes()}
    assert outcomes == {"B contests": 0.5, "D contests": 0.5}
    rng = random.Random(1)
    assert {resampled(contested, 2, rng).history()[-1] for _ in range(20)} == {0, 1}
    answers = {tuple(resampled(draw, 0, rng).history()[-3:]) for _ in range(40)}
    assert answers == {(0, 1, 1), (1, 0, 1), (1, 1, 0), (1, 1, 1)}


@pytest.mark.parametrize(
    ("name", "games", "share"), [(LIES, 8, 0.15), (CROWN, 2, 0.02)], ids=["lies", "crown"]
)
def test_a_resampled_history_is_legal_and_looks_the_same(name, games, share):
    pack = CASES / name.removeprefix("deckhands_").replace("_", "-") / "pack.toml"
    game, rng = pyspiel.load_game(name, {"players": 5, "pack": str(pack)}), random.Random(1)
    tries = [
        resampled(state, rng.randrange(5), rng).history() != state.history()
        for seed in range(games)
        for state in positions(game, seed)
        if rng.random() < share
    ]
    assert len(tries) > 10
    if name == LIES:  # The Sunken Crown's few secrets have a test of their own
        assert any(tries)


def test_resampling_depends_on_what_the_player_knows_and_on_nothing_else():
    states = (one.clone() for one in positions(pyspiel.load_game(LIES), 2))
    state = [one for one in states if one.current_player() == 2][-1]
    twin = resampled(state, 2, random.Random(1))
    assert twin.information_state_string(0) != state.information_state_string(0)
    for seed in range(5):
        one, other = (resampled(world, 2, random.Random(seed)) for world in (state, twin))
        assert one.history() == other.history()


def test_the_tops_that_another_has_looked_at_are_redrawn():
    def unseen_by(state):
        turns = state.game_history.turns
        lookers = [one.lookers for one in turns.match.view(None).islands] if turns else []
        return [seat for seat in range(3) if any(one and seat not in one for one in lookers)]

    game, rng = pyspiel.load_game(CROWN, {"players": 3}), random.Random(1)
    state = next(one for seed in range(20) for one in positions(game, seed) if unseen_by(one))
    others = [resampled(state, unseen_by(state)[0], rng) for _ in range(3)]
    assert len({tuple(one.game_history.turns.match.state.tops) for one in [state, *others]}) == 4


@both_games
def test_its_own_ismcts_bot_plays_a_whole_game(name, tmp_path):
    house = deckhands.new_match(name.removeprefix("deckhands_")).pack
    short = changed(house, ["goal=8" if name == LIES else "sunsets=1"])
    (pack := tmp_path / "short.toml").write_bytes(exported(short.data, "toml"))
    game = pyspiel.load_game(name, {"players": 3, "pack": str(pack)})
    dice, rng = np.random.RandomState(1), random.Random(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, dice), 2, 4, random_state=dice)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.random))
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.current_player() == 0:
            state.apply_action(bot.step(state))
            decisions += 1
        else:
            move_at_random(state, rng)
    assert decisions > 2
    assert not state.is_truncated()


def test_a_cut_off_game_has_no_winner():
    *_, state = positions(pyspiel.load_game(LIES, {"max_steps": 30}), 1)
    assert (state.is_truncated(), state.returns(), state.move_number()) == (True, [0] * 4, 30)


@pytest.mark.parametrize("name", ["a,b=c.toml", "a (1.toml", "b) %2C é.toml", "[a]|b.toml", "12"])
def test_a_game_is_copied_whatever_its_pack_is_called(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    shutil.copy(CASES / "sea-of-lies" / "pack.toml", name)
    game = pyspiel.load_game(LIES, {"pack": name, "players": 3})
    state = game.new_initial_state().child(0)
    for twin in (
        pickle.loads(pickle.dumps(game)),
        copy.deepcopy(game),
        pyspiel.load_game(str(game)),
    ):
        assert (twin.encoding.pack.name, twin.num_players()) == ("Cases", 3)
    _, restored = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    for twin in (pickle.loads(pickle.dumps(state)), copy.deepcopy(state), restored):
        assert (twin.history(), twin.legal_actions()) == ([0], state.legal_actions())


def test_seats_can_be_chosen_and_games_pickled():
    game = pickle.loads(
        pickle.dumps(pyspiel.load_game(f"{LIES}(players=3,seats=parrot+?+gambler)"))
    )
    state = game.new_initial_state()
    assert pickle.loads(pickle.dumps(state.child(0))).child(0).history() == [0, 0]
    assert "deal parrot" not in map(state.action_to_string, state.legal_actions())
    assert state.child(0).game_history.turns.match.seats == ("parrot", "pillager", "gambler")
    with pytest.raises(deckhands.DeckhandsError, match='no character "parot"'):
        pyspiel.load_game(f"{LIES}(players=3,seats=parot+?+?)")
