"""The speeds that a player can choose for the bots."""

from typing import Final

SPEEDS: Final = {"slow": 2.0, "normal": 1.0, "fast": 0.4, "instant": 0.0}
"""Seconds before a bot's move."""
