"""Plays many bot matches: simulations, bot comparisons and balance reports."""
