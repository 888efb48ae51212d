"""Seeded streams are the same on every platform and Python version."""

import pickle

from deckhands.core.rng import Rng


def test_a_seed_gives_known_numbers():
    rng = Rng(7, "deal")
    assert [rng.below(1000), rng.weighted([5, 0, 5]), rng.shuffled(range(5))] == [
        501,
        0,
        [1, 2, 4, 0, 3],
    ]


def test_streams_of_one_seed_differ():
    assert Rng(7, "deal").fraction() != Rng(7, "order").fraction()


def test_a_stream_without_a_seed_stays_unpredictable_when_copied():
    rng = Rng()
    assert pickle.loads(pickle.dumps(rng)).fraction() != pickle.loads(pickle.dumps(rng)).fraction()
