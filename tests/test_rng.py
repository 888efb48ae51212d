"""Seeded streams are the same on every platform and Python version."""

import pickle
from collections import Counter

import pytest

from deckhands.core.rng import Rng


def test_a_seed_gives_known_numbers():
    rng = Rng(7, "deal")
    assert [rng.below(1000), rng.weighted([5, 0, 5]), rng.shuffled(range(5))] == [
        497,
        2,
        [4, 3, 0, 1, 2],
    ]


def test_streams_of_one_seed_differ():
    assert Rng(7, "deal").fraction() != Rng(7, "order").fraction()


def test_a_stream_without_a_seed_stays_unpredictable_when_copied():
    rng = Rng()
    assert pickle.loads(pickle.dumps(rng)).fraction() != pickle.loads(pickle.dumps(rng)).fraction()


def test_a_fork_of_a_stream_without_a_seed_has_none_either():
    assert Rng().fork().fraction() != Rng().fork().fraction()


def in_a_row(rng):
    return rng.below(8), rng.below(8), rng.below(8)


def across_forks(rng):
    return rng.fork().below(8), int(rng.fork().fraction() * 8), rng.below(8)


@pytest.mark.parametrize("draw", [in_a_row, across_forks])
@pytest.mark.parametrize("is_fresh", [False, True])
def test_draws_are_even_and_independent(draw, is_fresh):
    rng = Rng(1)
    counts = Counter(draw(Rng(1, f"deal {at}") if is_fresh else rng) for at in range(51_200))
    chi_squared = sum((count - 100) ** 2 / 100 for count in counts.values())
    assert len(counts) == 512
    assert 511 - 110 < chi_squared < 511 + 110


@pytest.mark.parametrize("nothing", [[], ()])
def test_choosing_from_nothing_says_so(nothing):
    with pytest.raises(ValueError, match="nothing to choose from"):
        Rng(1).choice(nothing)
