"""Baselines: random play in other libraries' card games, counting the decisions in a batch."""

import random
from functools import cache
from typing import Any

import pyspiel

GAMES_PER_BATCH = 20
HEARTS = pyspiel.load_game("hearts")
HEARTS_CHANCE_NODES = 53  # the direction of the pass, and the deal


def hearts(seed: int) -> int:
    rng, decisions = random.Random(seed), 0
    for _ in range(GAMES_PER_BATCH):
        state = HEARTS.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        decisions += state.move_number() - HEARTS_CHANCE_NODES
    return decisions


def hearts_half_way(seed: int) -> Any:
    rng, state = random.Random(seed), HEARTS.new_initial_state()
    while state.move_number() < HEARTS_CHANCE_NODES + 30:
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def uno(seed: int) -> int:
    rng, env, decisions = random.Random(seed), _uno(), 0
    for _ in range(GAMES_PER_BATCH // 4):
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            decisions += 1
    return decisions


def leduc(seed: int) -> int:
    return steps_in(_leduc(), seed)


def steps_in(env: Any, seed: int) -> int:
    """Counts the steps of live agents in a PettingZoo environment, observing before each."""
    rng, decisions = random.Random(seed), 0
    for _ in range(GAMES_PER_BATCH):
        env.reset()
        for _ in env.agent_iter():
            seen, _, is_over, *_ = env.last()
            env.step(None if is_over else rng.choice(seen["action_mask"].nonzero()[0].tolist()))
            decisions += not is_over
    return decisions


@cache
def _uno() -> Any:
    import rlcard

    return rlcard.make("uno", config={"seed": 1})


@cache
def _leduc() -> Any:
    import pettingzoo

    env = pettingzoo.make("aec", "classic/leduc_holdem-v4")
    env.reset(seed=1)
    return env
