"""Shares the cases of one test between `make test` and `make test-all`."""

import pytest


def mostly_slow(cases, quick=1):
    """For `parametrize` with one name. `quick` is how many of the first stay quick, or which."""
    cases = list(cases)
    kept = cases[:quick] if isinstance(quick, int) else quick
    assert all(case in cases for case in kept), "a quick case is not among the cases"
    return [case if case in kept else pytest.param(case, marks=pytest.mark.slow) for case in cases]
