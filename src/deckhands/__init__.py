"""Deckhands: play, learn and study Sea of Lies and The Sunken Crown.

The names below are the library's public surface. They load on first use, so that the command line
starts without the engine.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deckhands.api import (
        DeckhandsError,
        IllegalMoveError,
        MalformedMoveError,
        Match,
        load_match,
        load_pack,
        new_match,
        save_match,
    )

__all__ = [
    "DeckhandsError",
    "IllegalMoveError",
    "MalformedMoveError",
    "Match",
    "load_match",
    "load_pack",
    "new_match",
    "save_match",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'deckhands' has no attribute {name!r}")
    return getattr(import_module("deckhands.api"), name)
