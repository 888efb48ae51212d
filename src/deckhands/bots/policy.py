"""A trained network that plays from an encoding, and the file of plain numbers that holds it."""

import io
import zipfile
from collections.abc import Sequence
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Final, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from deckhands.bots.network import Array, Layer, drawn, odds_of
from deckhands.bots.seat import Seat
from deckhands.core.errors import DeckhandsError, FileError, SetupError
from deckhands.core.moves import Move
from deckhands.encodings import new_encoding
from deckhands.encodings.encoding import Encoding
from deckhands.files import read_bytes, replace_file
from deckhands.games import GAMES
from deckhands.text.user_text import printable, quoted

POLICY_FORMAT: Final = 1
LARGEST_POLICY: Final = 128 * 2**20  # bytes, packed or unpacked
_UNTRAINED: Final = -1e9  # the score of an action that it has no output for


class _Fit(NamedTuple):
    """For one encoding: a first matrix for its features, and the output of each of its actions."""

    first: Array
    outputs: NDArray[np.int64]


class Policy:
    """Layers with a ReLU between each two, from named features to a score for each named action.

    It is a bot, which draws its move from the softmax of the legal actions' scores. It goes by
    the names, so it plays any table and pack: features that it lacks are left out.
    """

    def __init__(
        self,
        game: str,
        features: Sequence[str],
        actions: Sequence[str],
        layers: Sequence[tuple[ArrayLike, ArrayLike]],
    ) -> None:
        if game not in GAMES:
            raise SetupError(f"there is no game {quoted(game)}")
        self.game, self.features, self.actions = game, tuple(features), tuple(actions)
        self.layers: list[Layer] = [
            (np.array(matrix, np.float32), np.array(bias, np.float32)) for matrix, bias in layers
        ]
        width = len(self.features)
        for number, (matrix, bias) in enumerate(self.layers):
            if bias.ndim != 1 or matrix.shape != (width, len(bias)):
                shapes = f"{matrix.shape} and {bias.shape}"
                raise SetupError(
                    f"layer {number} has {width} inputs, so its shapes cannot be {shapes}"
                )
            if not (np.isfinite(matrix).all() and np.isfinite(bias).all()):
                raise SetupError(f"layer {number} has a number that is not finite")
            width = len(bias)
        if not self.layers or width != len(self.actions):
            raise SetupError(f"the last layer needs an output for each of {len(actions)} actions")

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        if seat.game.id != self.game:
            raise SetupError(f"this policy plays {self.game}, and not {seat.game.id}")
        if len(moves) == 1:
            return moves[0]
        view = seat.view()
        encoding = new_encoding(self.game, len(view.seats), pack=seat.pack)
        numbered, fit = encoding.numbered(view, moves), _fit(self, encoding)
        hidden = encoding.observe(view) @ fit.first + self.layers[0][1]
        for matrix, bias in self.layers[1:]:
            hidden = np.maximum(hidden, 0) @ matrix + bias
        scores = np.append(hidden, _UNTRAINED)[fit.outputs[list(numbered)]]
        return list(numbered.values())[drawn(odds_of(scores), seat.rng.fraction())]

    def save(self, path: str | PathLike[str]) -> None:
        """As numpy's `.npz`. A file that is there is replaced only once the new one is whole."""
        arrays: dict[str, ArrayLike] = {"format": POLICY_FORMAT, "game": self.game}
        arrays |= {"features": self.features, "actions": self.actions}
        for number, (matrix, bias) in enumerate(self.layers):
            arrays |= {f"matrix_{number}": matrix, f"bias_{number}": bias}
        np.savez_compressed(content := io.BytesIO(), allow_pickle=False, **arrays)
        replace_file(Path(path), content.getvalue())

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Only numbers and names are read, so nothing in the file is ever run."""
        name = printable(str(path))
        try:
            arrays = _arrays_in(read_bytes(Path(path), LARGEST_POLICY))
            if arrays["format"].item() != POLICY_FORMAT:
                raise FileError("a newer Deckhands wrote it")
            count = sum(key.startswith("matrix_") for key in arrays)
            layers = [(arrays[f"matrix_{at}"], arrays[f"bias_{at}"]) for at in range(count)]
            features, actions = (list(map(str, arrays[key])) for key in ("features", "actions"))
            return cls(str(arrays["game"]), features, actions, layers)
        except KeyError as error:
            why = f"it has no array {error}"
        except DeckhandsError as error:
            why = str(error)
        except Exception:  # zipfile, zlib and numpy each have their own
            why = "it is not a whole .npz file of numbers and names"
        raise FileError(f"the policy {name} cannot be loaded: {why}")


def saved_policy(path: str) -> Policy:
    """A file is read once, however many matches it plays, until it changes."""
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return Policy.load(path)  # which says why
    return _saved(path, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=8)
def _saved(path: str, version: tuple[int, ...]) -> Policy:
    return Policy.load(path)


def _arrays_in(content: bytes) -> dict[str, NDArray[np.generic]]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > LARGEST_POLICY:
            raise FileError(f"it unpacks to more than {LARGEST_POLICY // 2**20} MB")
    with np.load(io.BytesIO(content), allow_pickle=False) as stored:
        return {key: stored[key] for key in stored.files}


@lru_cache(maxsize=32)
def _fit(policy: Policy, encoding: Encoding) -> _Fit:
    inputs = {name: place for place, name in enumerate(policy.features)}
    outputs = {name: place for place, name in enumerate(policy.actions)}
    with_zeros = np.pad(policy.layers[0][0], ((0, 1), (0, 0)))
    return _Fit(
        with_zeros[[inputs.get(name, -1) for name in encoding.features]],
        np.array([outputs.get(name, -1) for name in encoding.actions]),
    )
