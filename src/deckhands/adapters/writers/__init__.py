"""Writes observations and masks straight from a state into a batch's arrays.

Each game's writer gives the same numbers as its encoding does from a view. A test holds it to that.
"""

from collections.abc import Callable
from typing import Final

from deckhands.adapters.writers.sea_of_lies import LiesWriter
from deckhands.adapters.writers.sunken_crown import CrownWriter
from deckhands.adapters.writers.writer import Writer
from deckhands.encodings.encoding import Encoding, Features, Mask

WRITERS: Final[dict[str, Callable[[Encoding, Features, Mask], Writer]]] = {
    "sea-of-lies": LiesWriter,
    "sunken-crown": CrownWriter,
}
