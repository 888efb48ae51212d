"""Many games at once, as numpy arrays that are written in place. It needs no other library."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from operator import index
from os import PathLike

import numpy as np
from numpy.typing import ArrayLike, NDArray

from deckhands.adapters import rows
from deckhands.adapters.base_env import Rival, barred_action, new_episodes
from deckhands.adapters.turns import MAX_STEPS
from deckhands.adapters.writers import WRITERS
from deckhands.api import pack_for
from deckhands.core.errors import IllegalMoveError, SetupError
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.encodings.encoding import Features, Mask
from deckhands.games import find_game

__all__ = ["Batch", "BatchEnv", "env"]


@dataclass(frozen=True)
class Batch:
    """A row for each game. Every step writes over these same arrays, so copy what you keep.

    Where a game has just ended, `rewards` and the two flags are of that game, and the rest are of
    the one that has been dealt in its place.
    """

    observation: Features
    action_mask: Mask
    player: NDArray[np.int64]  # the seat to act
    rewards: NDArray[np.float32]  # by seat
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class BatchEnv:
    """`size` games, in each of which one seat acts at every step.

    A list of `players` is given to the rows in turn, and needs `padded`. With `bots`, as for
    Gymnasium, only one seat of each game is asked.
    """

    def __init__(
        self,
        game: str,
        size: int,
        players: int | Sequence[int] | None = None,
        *,
        pack: Pack | str | PathLike[str] | None = None,
        seats: Sequence[str | None] | None = None,
        max_steps: int = MAX_STEPS,
        padded: bool = False,
        bots: Rival | Sequence[Rival] | None = None,
        learner: int | None = None,
    ) -> None:
        if index(size) < 1:
            raise SetupError(f"size must be 1 or more, not {size}")
        counts = list(players) if isinstance(players, Sequence | np.ndarray) else [players]
        if not counts or (len(set(counts)) > 1 and not padded):
            raise SetupError("players is one number, or with padded=True a list of them")
        cards = pack_for(find_game(game), pack)  # so that a file is read once
        tables = [
            new_episodes(game, count, cards, seats, max_steps, padded, bots, learner)
            for count in islice(cycle(counts), index(size))
        ]
        self.size, self.encoding = len(tables), tables[0][0]
        most = max(encoding.players for encoding, _ in tables)
        self._batch = batch = Batch(
            observation=np.zeros((size, len(self.encoding.features)), np.float32),
            action_mask=np.zeros((size, len(self.encoding.actions)), np.int8),
            player=np.zeros(size, np.int64),
            rewards=np.zeros((size, most), np.float32),
            terminated=np.zeros(size, np.bool_),
            truncated=np.zeros(size, np.bool_),
        )
        writer = WRITERS[cards.game]
        self._rows = [
            rows.Row(episodes, writer(encoding, batch.observation[at], batch.action_mask[at]))
            for at, (encoding, episodes) in enumerate(tables)
        ]

    @property
    def matches(self) -> list[Match]:
        """Each row's match, hidden cards included. Read or save them, but do not play in them."""
        self._check_begun()
        return [row.episodes.turns.match for row in self._rows]

    def reset(self, seed: int | None = None) -> Batch:
        """Row `n` then plays the games that PettingZoo's environment does from `seed + n`."""
        self._clear()
        for number, row in enumerate(self._rows):
            if seed is not None:
                row.dice = Rng(index(seed) + number, "episodes")
            self._batch.player[number] = row.begin(row.dice.fork())
        return self._batch

    def step(self, actions: ArrayLike) -> Batch:
        """Raises `IllegalMoveError`, with no game changed, for an action that its mask bars."""
        self._check_begun()
        batch, given = self._batch, np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            found = f"{given.dtype} of shape {given.shape}"
            raise IllegalMoveError(f"the actions must be {self.size} integers, not {found}")
        if (barred := rows.choose(self._rows, given.tolist())) >= 0:
            legal = batch.action_mask[barred].nonzero()[0].tolist()
            raise IllegalMoveError(f"in row {barred}, {barred_action(given[barred].item(), legal)}")
        self._clear()
        for number in rows.play(self._rows, batch.player.data):
            row = self._rows[number]
            turns = row.episodes.turns
            batch.rewards[number, : len(turns.match.seats)] = turns.rewards()
            (batch.truncated if turns.is_cut_off else batch.terminated)[number] = True
            batch.player[number] = row.begin(row.dice.fork())
        return batch

    def _check_begun(self) -> None:
        if not self._rows[-1].episodes.has_begun:
            raise SetupError("call reset() first")

    def _clear(self) -> None:
        batch = self._batch
        for array in (batch.action_mask, batch.rewards, batch.terminated, batch.truncated):
            array.fill(0)


env = BatchEnv
