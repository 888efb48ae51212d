"""Runs nginx and PostgreSQL on loopback, and picks random moves, for the tests and benchmarks."""
