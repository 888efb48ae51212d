"""Environments for training: a batched one, and those for PettingZoo, Gymnasium and OpenSpiel.

Each library's adapter is the module of its name. Importing this package needs none of them.
"""

from deckhands.bots.policy import Policy
from deckhands.encodings import new_encoding
from deckhands.encodings.encoding import Encoding

__all__ = ["Encoding", "Policy", "new_encoding"]
