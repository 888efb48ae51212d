"""Seeded streams are the same on every platform and Python version."""

import pickle
from collections import Counter

import numpy as np
import pytest

from deckhands.core.rng import Rng


def test_a_seed_gives_known_numbers():
    rng = Rng(7, "deal")
    assert [rng.below(1000), rng.weighted([5, 0, 5]), rng.shuffled(range(5))] == [
        497,
        2,
        [4, 3, 0, 1, 2],
    ]


def test_small_limits_and_a_bots_seed_give_what_they_did_in_release_1_0_0():
    rng = Rng(7)
    assert sum(rng.below(1 + at % 200) * at for at in range(20_000)) == 10074797525
    assert rng.below(2**30) == 1707634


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


@pytest.mark.parametrize("seed", [1, None])
def test_a_large_limit_is_reached(seed):
    rng = Rng(seed)
    assert 2**199 < max(rng.below(2**200) for _ in range(200)) < 2**200


@pytest.mark.parametrize(
    "limit", [3 * 2**28, 10**9, 2**30, 2**30 + 1, 2**32, 3 * 2**58, 2**63, 2**64 + 1, 10**100]
)
def test_any_limit_is_even_in_its_high_and_low_digits(limit):
    rng = Rng(1)
    numbers = [rng.below(limit) for _ in range(8_000)]
    for parts in ([one * 16 // limit for one in numbers], [one % 16 for one in numbers]):
        counts = Counter(parts)
        assert sorted(counts) == list(range(16))
        assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 45


def test_large_weights_and_long_sequences_are_even():
    rng = Rng(1)
    assert 900 < sum(rng.weighted([2**70, 2**70]) for _ in range(2_000)) < 1_100
    assert 900 < sum(rng.choice(range(2**40)) >> 39 for _ in range(2_000)) < 1_100


@pytest.mark.parametrize("kind", [np.int8, np.int32, np.int64, np.uint64])
def test_a_numpy_integer_is_a_limit_like_any_other(kind):
    number = Rng(7).below(kind(100))
    assert (type(number), number) == (int, Rng(7).below(100))


@pytest.mark.parametrize(("limit", "error"), [(0, ValueError), (-5, ValueError), (2.5, TypeError)])
def test_a_limit_is_whole_and_positive(limit, error):
    with pytest.raises(error):
        Rng(1).below(limit)


@pytest.mark.parametrize("nothing", [[], ()])
def test_choosing_from_nothing_says_so(nothing):
    with pytest.raises(ValueError, match="nothing to choose from"):
        Rng(1).choice(nothing)
