"""Tells whether the compiled or the pure Python build is running. setup.py compiles this too."""

from typing import Final

COMPILED: Final = not __file__.endswith(".py")
BUILD: Final = "compiled" if COMPILED else "pure Python"
