"""Matches away from any table: replays, summaries, and the guided first games."""
