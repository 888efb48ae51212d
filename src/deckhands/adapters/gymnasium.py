"""Both games as Gymnasium environments, in which one learner plays against bots.

Importing this registers `deckhands/SeaOfLies-v0` and `deckhands/SunkenCrown-v0`.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from operator import index
from os import PathLike
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from deckhands.adapters.base_env import RENDER_MODES, BaseEnv, Rival, new_episodes, registered_name
from deckhands.adapters.episodes import Episodes
from deckhands.adapters.rows import Row
from deckhands.adapters.turns import MAX_STEPS
from deckhands.adapters.writers import WRITERS
from deckhands.core.errors import IllegalMoveError, SetupError
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.encodings.encoding import BOUND, Features, Mask
from deckhands.games import GAMES

try:
    import gymnasium
    from gymnasium import spaces
    from gymnasium.utils import seeding
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
except ImportError as error:
    raise ImportError('this adapter needs Gymnasium: pip install "deckhands[gymnasium]"') from error

__all__ = ["DeckhandsEnv", "env"]

_MOST_ILLEGAL: Final = 100  # in a row, before an episode is cut off. They cost more than a loss.


class DeckhandsEnv(gymnasium.Env[Features, np.int64]):
    """A Gymnasium environment in which one learner plays against bots.

    `bots` is a level or a bot's class, or a list of one for each rival from the learner on. The
    learner has the seat that `learner` gives, or else a random one in each episode.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        players: int | None = None,
        *,
        bots: Rival | Sequence[Rival] = "normal",
        learner: int | None = None,
        pack: Pack | str | PathLike[str] | None = None,
        seats: Sequence[str | None] | None = None,
        max_steps: int = MAX_STEPS,
        render_mode: str | None = None,
        padded: bool = False,
    ) -> None:
        settings = game, players, pack, seats, max_steps, padded, bots, learner
        encoding, episodes = new_episodes(*settings)
        self.encoding, self._base_env = encoding, BaseEnv(encoding, episodes, render_mode)
        self._illegal = 0
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(len(encoding.actions))
        self.observation_space = spaces.Box(-BOUND, BOUND, (len(encoding.features),), np.float32)

    @property
    def seat(self) -> int:
        """The learner's, in this episode."""
        return self._base_env.episodes.learner

    @property
    def match(self) -> Match:
        """This episode's match, hidden cards included. Read or save it, but do not play in it."""
        return self._base_env.turns.match

    def action_masks(self) -> Mask:
        """1 for each legal action. It is what sb3-contrib's `MaskablePPO` asks for."""
        return self._base_env.mask(self.seat)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Features, dict[str, Any]]:
        super().reset(seed=seed)
        self._illegal = 0
        self._base_env.begin(_episode_rng(self.np_random))
        return self._show(), {"action_mask": self.action_masks()}

    def step(self, action: np.int64 | int) -> tuple[Features, float, bool, bool, dict[str, Any]]:
        """A masked action changes nothing, costs a little, and is marked in the info."""
        base, turns = self._base_env, self._base_env.turns
        if turns.seat is None or self._illegal >= _MOST_ILLEGAL:
            raise SetupError("this episode has ended: call reset()")
        if action not in self.action_space:
            most = len(self.encoding.actions) - 1
            raise IllegalMoveError(f"an action is one integer from 0 to {most}, not {action!r}")
        try:
            base.take(base.move_for(action))
        except IllegalMoveError:
            self._illegal += 1
        else:
            self._illegal = 0
        reward, terminated, truncated, info = _outcome(base.episodes, self._illegal)
        info = {"action_mask": self.action_masks(), **info}
        return self._show(), reward, terminated, truncated, info

    def render(self) -> Any:
        """The table as the learner sees it."""
        return self._base_env.render(self.match.view(self.seat))

    def _show(self) -> Features:
        if self.render_mode == "human":
            self.render()
        return self._base_env.observe(self.seat)


class DeckhandsVectorEnv(VectorEnv[Features, NDArray[np.int64], NDArray[Any]]):
    """What `gymnasium.make_vec` gives. It plays as so many `DeckhandsEnv` in a `SyncVectorEnv`.

    It is quicker, since it writes each observation straight from the game's state.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(self, game: str, num_envs: int = 1, **settings: Any) -> None:
        if settings.get("render_mode") is not None:
            raise SetupError('to render, give make_vec vectorization_mode="sync"')
        if index(num_envs) < 1:
            raise SetupError(f"num_envs must be 1 or more, not {num_envs}")
        envs = [DeckhandsEnv(game, **settings) for _ in range(num_envs)]
        self.num_envs, self.encoding = num_envs, envs[0].encoding
        self.single_action_space = envs[0].action_space
        self.single_observation_space = envs[0].observation_space
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self._observations = np.zeros((num_envs, len(self.encoding.features)), np.float32)
        self._masks = np.zeros((num_envs, len(self.encoding.actions)), np.int8)
        writer = partial(WRITERS[self.encoding.game.id], self.encoding)
        self._rows = [
            Row(one._base_env.episodes, writer(self._observations[at], self._masks[at]))
            for at, one in enumerate(envs)
        ]
        self._dice = [seeding.np_random()[0] for _ in envs]
        self._illegal = [0] * num_envs
        self._has_ended = np.zeros(num_envs, np.bool_)

    def action_masks(self) -> Mask:
        return self._masks.copy()

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Features, dict[str, Any]]:
        """`seed` is one for each game, or the first of a run of numbers.

        With the option `reset_mask`, only the games that it marks begin again.
        """
        count = self.num_envs
        seeds = np.array([None] * count if seed is None else seed, object)
        seeds = seeds if seeds.ndim else seeds + np.arange(count)
        chosen = np.asarray((options or {}).get("reset_mask", [True] * count), np.bool_)
        if not seeds.shape == chosen.shape == (count,):
            raise SetupError(f"a list of seeds or a reset_mask needs {count} items")
        if not (chosen.all() or self._rows[-1].episodes.has_begun):
            raise SetupError("the first reset is of every game")
        for at in np.flatnonzero(chosen).tolist():
            if seeds[at] is not None:
                self._dice[at] = seeding.np_random(int(seeds[at]))[0]
            self._begin(at)
        self._has_ended = self._has_ended & ~chosen
        return self._observations.copy(), self._with_masks({})

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Features, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """A game that ended at the last step ignores its action, and begins again."""
        if not self._rows[-1].episodes.has_begun:
            raise SetupError("call reset() first")
        if np.asarray(actions) not in self.action_space:
            most = len(self.encoding.actions) - 1
            raise IllegalMoveError(f"the actions are {self.num_envs} integers from 0 to {most}")
        rewards, infos = np.zeros(self.num_envs), dict[str, Any]()
        terminated, truncated = np.zeros((2, self.num_envs), np.bool_)
        for at, (row, action) in enumerate(zip(self._rows, map(int, actions), strict=True)):
            if self._has_ended[at]:
                self._begin(at)
                continue
            move = row.writer.move_for(action)
            self._illegal[at] = self._illegal[at] + 1 if move is None else 0
            if move is not None:
                row.episodes.take(move)
                self._masks[at] = 0
                row.show()
            outcome = _outcome(row.episodes, self._illegal[at])
            rewards[at], terminated[at], truncated[at], info = outcome
            self._add_info(infos, info, at)
        self._has_ended = terminated | truncated
        return self._observations.copy(), rewards, terminated, truncated, self._with_masks(infos)

    def _begin(self, at: int) -> None:
        self._illegal[at] = self._masks[at] = 0
        self._rows[at].begin(_episode_rng(self._dice[at]))

    def _with_masks(self, infos: dict[str, Any]) -> dict[str, Any]:
        everyone = np.ones(self.num_envs, np.bool_)
        return {"action_mask": self.action_masks(), "_action_mask": everyone, **infos}


def _episode_rng(dice: np.random.Generator) -> Rng:
    return Rng(int(dice.integers(2**62)), "episode")


def _outcome(episodes: Episodes, illegal: int) -> tuple[float, bool, bool, dict[str, Any]]:
    """A step's reward, whether it terminated or was truncated, and its info but for the mask."""
    turns, seat = episodes.turns, episodes.learner
    info: dict[str, Any] = {"illegal": illegal > 0}
    if turns.match.over:
        info |= {"winners": turns.match.winners, "is_success": seat in turns.match.winners}
    reward = -1 / _MOST_ILLEGAL if illegal else turns.rewards()[seat]
    return reward, turns.match.over, turns.is_cut_off or illegal >= _MOST_ILLEGAL, info


def env(
    game: str,
    players: int | None = None,
    *,
    bots: Rival | Sequence[Rival] = "normal",
    learner: int | None = None,
    pack: Pack | str | PathLike[str] | None = None,
    seats: Sequence[str | None] | None = None,
    max_steps: int = MAX_STEPS,
    render_mode: str | None = None,
    padded: bool = False,
) -> DeckhandsEnv:
    """A `DeckhandsEnv` with its `spec`, and without the wrappers that `gymnasium.make` adds."""
    settings = dict(locals())
    made = DeckhandsEnv(**settings)
    made.spec = replace(gymnasium.spec(registered_name(made.encoding.game.id)), kwargs=settings)
    return made


for _game in GAMES:
    gymnasium.register(
        registered_name(_game),
        entry_point=f"{__name__}:DeckhandsEnv",
        vector_entry_point=f"{__name__}:DeckhandsVectorEnv",
        kwargs={"game": _game},
    )
