"""The compiled build and the pure one play the same games, and behave alike at the edges."""

import copy
import hashlib
import os
import pickle
import subprocess
import sys

import numpy as np
import pytest
from support.fingerprint import fingerprint
from support.paths import TESTS

import deckhands
from deckhands.core.build import COMPILED
from deckhands.games import GAMES

MUST_BE_COMPILED = os.environ.get("DECKHANDS_PURE") == "0"
both_games = pytest.mark.parametrize("game", GAMES)


def test_the_version_names_the_build(run):
    wanted = "compiled" if MUST_BE_COMPILED else "pure Python"
    assert run("--version").stdout.endswith(f" ({wanted})\n")
    assert (wanted == "compiled") == COMPILED


@both_games
def test_every_level_plays_as_it_does_from_the_source_with_another_hash_seed(game):
    folders = TESTS.parent / "src", TESTS, TESTS.parent / "scripts"
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders)), "PYTHONHASHSEED": "9"}
    code = f"from support.fingerprint import *; print(COMPILED, fingerprint({game!r}))"
    source = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert source.stdout.split() == ["False", fingerprint(game)], source.stderr


@pytest.mark.parametrize(
    ("game", "digest"), [("sea-of-lies", "da8242203690"), ("sunken-crown", "ff4f636f18d3")]
)
def test_a_seed_gives_the_same_match_everywhere(game, digest):
    pack = TESTS / "cases" / game / "pack.toml"
    match = deckhands.new_match(game, 3, pack=pack, seed=7)
    while match.waiting and len(match.moves) < 300:
        moves = match.legal_moves(match.waiting[0])
        match.play(moves[len(match.moves) % len(moves)])
    assert hashlib.sha256(repr(match.moves).encode()).hexdigest()[:12] == digest


@both_games
@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))])
def test_a_match_can_be_pickled_and_goes_on_alike(game, twin_of):
    match = deckhands.new_match(game, seed=1)
    for _ in range(30):
        twin = twin_of(match)
        for one in (match, twin):
            one.view(0), one.events(0)
            one.play(one.legal_moves(one.waiting[0])[0])
        assert (twin.state, twin.moves) == (match.state, match.moves)


@both_games
def test_numpys_integers_are_taken_for_numbers(game):
    match = deckhands.new_match(game, np.int64(4), seed=np.int32(5))
    seat = match.waiting[0]
    assert match.moves == deckhands.new_match(game, 4, seed=5).moves
    assert match.legal_moves(np.int64(seat)) == match.legal_moves(seat)
    assert match.view(np.uint8(seat)) == match.view(seat)
    assert match.events(np.int64(seat), np.int64(1)) == match.events(seat, 1)
