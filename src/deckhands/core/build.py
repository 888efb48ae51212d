"""Which build runs. setup.py compiles this module together with the engine."""

from typing import Final

COMPILED: Final = not __file__.endswith(".py")
BUILD: Final = "compiled" if COMPILED else "pure Python"
