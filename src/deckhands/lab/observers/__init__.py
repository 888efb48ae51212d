"""The registry of each game's `Observer`. A new game adds its module, and a line here."""

from collections.abc import Mapping
from typing import Final

from deckhands.lab.metrics import Observer
from deckhands.lab.observers import sea_of_lies, sunken_crown

OBSERVERS: Final[Mapping[str, Observer]] = {
    "sea-of-lies": sea_of_lies.OBSERVER,
    "sunken-crown": sunken_crown.OBSERVER,
}
